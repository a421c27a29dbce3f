"""What a reader of one format is given, and what it gives back."""

from __future__ import annotations

import json
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jaxcompat._project.files import Unreadable

if TYPE_CHECKING:
    from packaging.markers import Marker
    from packaging.specifiers import SpecifierSet


class Declared(NamedTuple):
    name: str
    """Canonical, as in `dm-haiku`."""
    specifier: SpecifierSet
    """In pip's syntax, whatever the file's, and without the local part of a version."""
    file: Path
    line: int
    extras: frozenset[str] = frozenset()
    marker: Marker | None = None
    url: str | None = None
    local: str = ""
    """The `cuda11` of `0.3.15+cuda11`."""
    is_lock: bool = False
    is_optional: bool = False
    """An extra, or part of a group or file for tests, docs or examples."""
    is_constraint: bool = False
    """Limits the version, and does not ask for the package."""
    is_conda: bool = False
    """The name is conda's, and may mean something else, or nothing, to pip."""

    @property
    def pin(self) -> str | None:
        """The one version that the specifier allows, if it names one."""
        exact = (clause for clause in self.specifier if clause.operator in ("==", "==="))
        return next((clause.version for clause in exact if "*" not in clause.version), None)


class Included(NamedTuple):
    """A requirements file that another file names, with `-r` or `-c`."""

    file: Path
    is_constraint: bool


Found = Iterator[Declared | Unreadable | Included]


class Source:
    """The text of a file, which can find the line of a value that a parser took from it."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        self.path = path
        self.text = TextIOWrapper(BytesIO(data), json.detect_encoding(data), "replace").read()
        self._offset, self._line = 0, 1

    def line_of(self, *spellings: str) -> int:
        """Searches on from the last find, so that values in the file's order take linear time."""
        for start, line in ((self._offset, self._line), (0, 1)):
            for spelling in spellings:
                if (offset := self.text.find(spelling, start)) >= 0:
                    self._offset = offset + 1
                    self._line = line + self.text.count("\n", start, self._offset)
                    return self._line
        return self._line
