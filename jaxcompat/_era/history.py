"""A repository's answers, kept until its next commit. Only a new question starts git."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from jaxcompat._era.model import Evidence, Source
from jaxcompat._project.cache import Cache, stamp_of

_MOST_FILES = 30
"""The largest files speak for a large project, which bounds the history that is read."""
_LATELY = timedelta(days=275)
_YEAR = timedelta(days=365)
_MONTHS_OF_UPKEEP = 6


class History:
    def __init__(self, top: Path, sources: Iterable[Source], kept: Cache) -> None:
        self._top, self._sources, self._kept = top, sources, kept
        self._exists = (top / ".git").exists()
        self._versions: dict[Evidence, list[Any]] = {}

    @cached_property
    def _paths(self) -> list[str]:
        largest = sorted(self._sources, key=lambda each: (-each.size, each.file))
        files = (Path(each.file) for each in largest if each.uses_jax and "\n" not in each.file)
        own = (file for file in files if file.is_relative_to(self._top) and file.is_file())
        return sorted(file.relative_to(self._top).as_posix() for file in islice(own, _MOST_FILES))

    def last_work(self, before: date | None) -> Evidence | None:
        """The last that was enough to date the code, before a day if one is given."""
        if not self._exists or not self._paths:
            return None
        try:
            # The answer also rests on the contents of files that git does not have yet.
            loose = self._ask("uncommitted", self._paths)
            found = self._ask("last_work", self._paths, before, reading=loose)
        except OSError as error:
            return Evidence("commit", f"git could not date the code: {error}", is_weak=True)
        if found is None:
            return None
        evidence = Evidence(*found[0])
        self._versions[evidence] = found[1:]
        return evidence

    def former_names(self, last: Evidence) -> list[Evidence]:
        """The old names that the code had then. A later clean-up must not erase what they say."""
        commit, paths = self._versions[last]
        return [Evidence(*each) for each in self._ask("former_names", commit, paths, reading=paths)]

    def is_kept_up(self, last: Evidence) -> bool:
        """Whether the work was done lately, and in most months of the year before."""
        day = date.fromisoformat(str(last.day))
        if not last.is_sustained or date.today() - day > _LATELY:
            return False
        return bool(self._ask("months_of_work", self._paths, day - _YEAR) >= _MONTHS_OF_UPKEEP)

    def lacks(self, file: str) -> bool:
        try:
            path = Path(file).relative_to(self._top).as_posix()
            return self._exists and bool(self._ask("uncommitted", [path]))
        except (OSError, ValueError):
            return self._exists

    def _ask(self, question: str, *arguments: object, reading: Iterable[str] = ()) -> Any:
        def ask_git() -> object:
            from jaxcompat._era import work

            return work.QUESTIONS[question](self._top, *arguments)

        key = f"{question} {zlib.crc32(ascii(arguments).encode())}"
        stamp = self._stamp + stamp_of(self._top / path for path in reading)
        return self._kept.get(key, stamp, ask_git)

    @cached_property
    def _stamp(self) -> str:
        folder = self._top / ".git"
        if folder.is_file():
            link = folder.read_text("utf-8", "replace")
            folder = self._top / link.removeprefix("gitdir:").strip()
        return stamp_of(folder / name for name in ("HEAD", "logs/HEAD", "index", "shallow"))
