"""How much of the code a piece of evidence speaks for."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from jaxcompat._era.model import Evidence, Source
from jaxcompat._project.once import remembered

SUBSTANTIAL = 100
"""In operations: about forty lines."""
ALIKE = 0.7
"""The likeness from which a file counts as a copy of another."""


def outweighs(new: int, old: int) -> bool:
    """Whether so much new code makes the old a leftover."""
    return new >= max(SUBSTANTIAL, 2 * old)


class Weights:
    """`entry` is the script or notebook that was asked about, which is never a stray file."""

    def __init__(self, sources: list[Source], entry: str | None) -> None:
        self._sources, self._entry = sources, entry
        self._sizes = {each.file: max(each.size, 1) for each in sources if each.uses_jax}
        self._is_called: dict[tuple[str | None, str], bool] = {}

    def of(self, evidence: Iterable[Evidence]) -> int:
        return sum(self._sizes.get(str(file), 0) for file in {each.file for each in evidence})

    def live(self, evidence: Iterable[Evidence]) -> list[Evidence]:
        """One piece of evidence from each file. Annotations and uncalled code are left out."""
        used = (each for each in evidence if each.role not in ("dead", "annotation"))
        by_file: dict[str | None, Evidence] = {}
        for each in sorted(used, key=lambda each: each.holder is not None):
            if each.file not in by_file and (each.holder is None or self._is_named(each)):
                by_file[each.file] = each
        return list(by_file.values())

    def are_leftovers(self, evidence: Iterable[Evidence]) -> bool:
        """Whether it all comes from dead code, or from stray files that nobody may run."""
        live = self.live(evidence)
        files = {str(each.file) for each in live}
        if not files:
            return True
        if self._entry in files:
            return False
        has_modules = any(not file.endswith(".ipynb") for file in self._sizes)
        if has_modules and all(file.endswith(".ipynb") for file in files):
            return True
        return 4 * len(files) <= len(self._sizes) or 4 * self.of(live) <= sum(self._sizes.values())

    def are_repairs(self, needs: Collection[Evidence]) -> bool:
        """Whether a later sweep can have brought all these new names into older code."""
        return self.are_leftovers(each for each in needs if each.role == "needed")

    def _is_named(self, evidence: Evidence) -> bool:
        """Whether another file spells the name of the definition that holds the evidence."""
        key = evidence.file, str(evidence.holder)
        if key not in self._is_called:
            others = (each.file for each in self._sources if each.file != evidence.file)
            self._is_called[key] = any(_spells((file, key[1])) for file in others)
        return self._is_called[key]


@remembered
def _spells(file_and_name: tuple[str, str]) -> bool:
    file, name = file_and_name[0], re.escape(file_and_name[1].encode())
    # With `\b` in front, the search would take thirty times as long.
    return bool(re.search(rb"%s\b(?<!\w%s)" % (name, name), _contents(file)))


@remembered
def _contents(file: str) -> bytes:
    try:
        return Path(file).read_bytes()
    except OSError:
        return b""
