"""What changed in the libraries that are built on JAX. The runtime never loads this.

A library is a folder: its record in `__init__.py`, files of entries, and the table that the
census writes. An entry that is written by hand takes the place of the census's.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from jaxcompat._catalog.libraries.model import Change, Gone, Library, LostKeyword, Reordered
from jaxcompat._catalog.paths import COMPANIONS, package, prefixes


@cache
def library(name: str) -> Library:
    """By the name that code imports."""
    record: Library = import_module(f"{__name__}.{name}").LIBRARY
    return record


def libraries() -> list[Library]:
    return [library(name) for name in COMPANIONS]


def at(path: str) -> tuple[Change, ...]:
    """The changes to one name. Empty for a path outside the libraries."""
    return _by_path(package(path)).get(path, ()) if package(path) in COMPANIONS else ()


def removal_of(path: str) -> Gone | None:
    """The removal of this name, or else of the nearest module or class around it."""
    found = (each for prefix in prefixes(path) for each in at(prefix) if isinstance(each, Gone))
    return next(found, None)


def raising(message: str) -> list[Change]:
    """The changes that an error's text shows, where it does not name a path."""
    changes = (each for name in COMPANIONS for each in written_by_hand(name))
    return [each for each in changes if any(re.search(error, message) for error in each.errors)]


def changes_in(name: str) -> list[Change]:
    return [each for found in _by_path(name).values() for each in found]


@cache
def written_by_hand(name: str) -> tuple[Change, ...]:
    topics = (each.name for each in iter_modules([str(census_table(name).parent)]))
    modules = (import_module(f"{__name__}.{name}.{topic}") for topic in topics)
    return tuple(entry for module in modules for entry in module.ENTRIES)


def census_table(name: str) -> Path:
    return Path(__file__).with_name(name) / "census.txt"


def from_census(name: str) -> Iterator[Change]:
    for row in census_table(name).read_text("ascii").splitlines():
        match row.split():
            case ["gone", path, version, *home]:
                yield Gone(path, version, *home)
            case ["keyword", path, version, keyword]:
                yield LostKeyword(path, version, keyword)
            case ["order", path, since, version, kept, most, *names]:
                yield Reordered(path, version, tuple(names), int(kept), int(most), since=since)


@cache
def _by_path(name: str) -> Mapping[str, tuple[Change, ...]]:
    by_hand = written_by_hand(name)
    replaced = set(map(_subject, by_hand))
    found: dict[str, tuple[Change, ...]] = defaultdict(tuple)
    for each in (*by_hand, *(row for row in from_census(name) if _subject(row) not in replaced)):
        found[each.path] += (each,)
    return found


def _subject(change: Change) -> tuple[type, str, str]:
    return type(change), change.path, change.keyword if isinstance(change, LostKeyword) else ""
