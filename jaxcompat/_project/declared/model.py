"""What a reader of one format is given, and what it gives back."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from jaxcompat._project.files import Unreadable, text_of

if TYPE_CHECKING:
    from packaging.markers import Marker
    from packaging.specifiers import SpecifierSet

_NEAR = 20_000
_JAX = re.compile(r"(?<![a-z0-9_-])jax(lib)?(?![a-z0-9-])", re.IGNORECASE)
_PYPI = re.compile(r"(https?://)?pypi(\.org|\.python\.org)?(/|$)", re.IGNORECASE)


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
    """Where to get it, as pip spells that: `git+https://...@rev`, an archive, or `file://...`."""
    local: str = ""
    """The `cuda11` of `0.3.15+cuda11`."""
    is_lock: bool = False
    is_optional: bool = False
    """An extra, or part of a group or file for tests, docs or examples."""
    is_extra: bool = False
    """Optional for the project's users, as `[cuda]` is, and not just for its developers."""
    is_constraint: bool = False
    """Limits the version, and does not ask for the package."""
    is_conda: bool = False
    """The name is conda's, and may mean something else, or nothing, to pip."""
    is_stray: bool = False
    """From a Dockerfile, a notebook or a side folder, and not from the project's own lists."""
    index_url: str | None = None
    """The index that it must come from, if not PyPI. Only a name if the project gives no URL."""
    more_indexes: tuple[str, ...] = ()
    """The URLs of indexes that are searched as well."""
    groups: frozenset[str] = frozenset()
    """The dependency groups that install it."""

    @property
    def path(self) -> Path | None:
        """The folder or archive that it comes from, if `url` names one. It may not exist."""
        if not (self.url or "").startswith("file:"):
            return None
        from urllib.parse import urlsplit
        from urllib.request import url2pathname

        return Path(url2pathname(urlsplit(self.url or "").path))

    @property
    def pin(self) -> str | None:
        """The one version that the specifier allows, if it names one."""
        exact = (clause for clause in self.specifier if clause.operator in ("==", "==="))
        return next((clause.version for clause in exact if "*" not in clause.version), None)


class Included(NamedTuple):
    """A requirements file that another file names, with `-r` or `-c`."""

    file: Path
    is_constraint: bool = False
    is_optional: bool = False


class Index(NamedTuple):
    """One that serves all the requirements of a file."""

    url: str
    is_default: bool
    """It takes the place of PyPI."""


class Pythons(NamedTuple):
    specifier: SpecifierSet
    file: Path


class Extra(NamedTuple):
    name: str


class Cutoff(NamedTuple):
    """Nothing that came out after this day is installed."""

    day: date
    file: Path
    line: int


class Declarations(NamedTuple):
    requirements: list[Declared]
    """For every platform and Python; `in_force` chooses among them."""
    pythons: list[Pythons]
    extras: list[str]
    cutoffs: list[Cutoff]
    files: list[Path]
    """All that were read, or that one of them includes in vain."""


Finding = Declared | Unreadable | Included | Index | Pythons | Extra | Cutoff
Found = Iterator[Finding]


def marked(found: Found, **marks: Any) -> Found:
    for each in found:
        yield each._replace(**marks) if isinstance(each, Declared) else each


def with_indexes(found: Found) -> Found:
    """Gives the indexes to the requirements, wherever among them they stand."""
    everything = list(found)
    indexes = [each for each in everything if isinstance(each, Index)]
    default = next((each.url for each in indexes if each.is_default), None)
    more = tuple(dict.fromkeys(each.url for each in indexes if each.url != default))
    more = tuple(url for url in more if not _PYPI.match(url))
    for each in everything:
        if isinstance(each, Declared) and not each.is_conda:
            index = each.index_url or default
            yield each._replace(
                index_url=None if not index or _PYPI.match(index) else index,
                more_indexes=each.more_indexes or (() if each.index_url else more),
            )
        elif not isinstance(each, Index):
            yield each


def names_jax(text: str) -> bool:
    return bool(_JAX.search(text))


def unreadable(text: str, fault: str, file: Path, line: int) -> Unreadable:
    """Quotes the text, without the password that a URL may hold."""
    shown = re.sub(r"(?<=://)[^/@\s]+@", "", text)
    return Unreadable(file, f"{shown[:120]!r} {fault}", line)


class Source:
    """The text of a file, which can find the line of a value that a parser took from it."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        self.path, self.text = path, text_of(path) if text is None else text
        self._offset, self._line = 0, 1

    def line_of(self, *spellings: str) -> int:
        """The likeliest spelling comes first, and the last is only a fallback.

        It searches on from the last find, so that values in the file's order take linear time.
        """
        end = len(self.text)
        searches = [
            *((each, self._offset, self._line, self._offset + _NEAR) for each in spellings[:-1]),
            *((each, self._offset, self._line, end) for each in spellings),
            *((each, 0, 1, end) for each in spellings),
        ]
        for spelling, start, line, stop in searches:
            if (offset := self.text.find(spelling, start, stop)) >= 0:
                self._offset = offset + 1
                self._line = line + self.text.count("\n", start, self._offset)
                break
        return self._line
