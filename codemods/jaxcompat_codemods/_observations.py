"""What a run under jaxcompat saw, sorted by the files that are to be migrated."""

from __future__ import annotations

import linecache
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from jaxcompat._catalog.paths import last_part
from jaxcompat_codemods._changes.sightings import entry_of
from jaxcompat_codemods._model import Seen, Sighting


class Use(NamedTuple):
    """Old behaviour that the run really gave to some code."""

    entry: str
    path: str
    package: str
    file: str
    line: int
    span: tuple[int, int, int] | None

    @property
    def is_spelled(self) -> bool:
        """Whether the line names what it used, which otherwise got there as a value."""
        text = linecache.getline(self.file, self.line).encode()
        name = re.escape(last_part(self.path)).encode()
        if self.span is None or self.entry.startswith("Removed"):
            return re.search(rb"\b%b\b" % name, text) is not None
        return re.match(rb"(\w*partial\()?[\w.]*\b%b\b" % name, text[self.span[0] :]) is not None


class Observations:
    def __init__(
        self, uses: Iterable[Use], lines: Mapping[str, set[int]], files: Iterable[Path]
    ) -> None:
        own = set(map(os.path.realpath, files))
        self._lines = lines
        self._by_file = defaultdict[str, list[Sighting]](list)
        self.dependencies: set[str] = set()
        """The other packages that used old JAX."""
        indirect = set()
        for use in uses:
            file, is_spelled = os.path.realpath(use.file), use.is_spelled
            if not is_spelled:
                indirect.add(use.entry)
            if file in own:
                sighting = Sighting(use.entry, use.path, use.line, use.span, is_spelled)
                self._by_file[file].append(sighting)
            elif not use.entry.startswith(("OldResult", "FlagDefault")) and is_spelled:
                self.dependencies.add(use.package)
        self._indirect = frozenset(indirect)
        sightings = (each for found in self._by_file.values() for each in found)
        self._harmless = {each.entry for each in sightings if _may_be_harmless(each)}

    @property
    def has_harmless(self) -> bool:
        return bool(self._harmless)

    def without_the_harmless(self, path: Path) -> Seen:
        sightings, lines, indirect = self.of(path)
        kept = tuple(each for each in sightings if each.entry not in self._harmless)
        return Seen(kept, lines, indirect - self._harmless)

    def of(self, path: Path) -> Seen:
        file = os.path.realpath(path)
        lines = frozenset(self._lines.get(file, ()))
        return Seen(tuple(self._by_file.get(file, ())), lines, self._indirect)


def _may_be_harmless(sighting: Sighting) -> bool:
    entry = entry_of(sighting)
    return entry is not None and entry.may_be_harmless
