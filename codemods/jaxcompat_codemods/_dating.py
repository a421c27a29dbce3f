"""Which JAX each file was written for, where neither an option nor a setting says."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from jaxcompat._era import Contradiction, Distribution, Era, Eras, era_of
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._model import Options
from jaxcompat_codemods._results import Dated

_AFTER_MIGRATING = "If you have migrated the code by hand, update the requirement instead."


class Dating:
    """Code counts as old beside the newest release of its target, whatever JAX is installed."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = list(paths)
        self._eras: dict[object, Eras] = {}
        self._verdicts: dict[Path, Era | Contradiction] = {}

    def applied(self, options: Options, file: Path, code: bytes | None = None) -> Options:
        """Raises FileError if the user has to choose. `code` stands in for a file that is not."""
        newest = options.target[-1]
        eras = self._eras.get(newest) or self._eras.setdefault(
            newest, Eras(self._paths, installed=newest)
        )
        subject = eras.subject_of(file)
        place = subject.info if isinstance(subject, Distribution) else subject
        if place not in self._verdicts:
            try:
                self._verdicts[place] = (
                    eras.of(file)
                    if code is None or file.is_file()
                    else era_of(file.parent, None, newest, code.decode(errors="replace"))
                )
            except Contradiction as error:
                self._verdicts[place] = error
        verdict = self._verdicts[place]
        if isinstance(verdict, Contradiction):
            raise FileError(f"{verdict} {_AFTER_MIGRATING}")
        return options._replace(as_of=verdict.release)

    @property
    def old(self) -> list[Dated]:
        return [
            Dated(place, era.release, era.reason, era.hinges)
            for place, era in self._verdicts.items()
            if isinstance(era, Era) and era.release
        ]
