"""When names, keywords and attributes of arrays came. `tools.arrivals` writes the table."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from pathlib import Path

from jaxcompat._catalog.paths import last_part, owner, prefixes
from jaxcompat._catalog.releases import OLDEST_KNOWN, OLDEST_SUPPORTED, Release, release

TABLE = Path(__file__).with_suffix(".txt")
ITSELF = ""
"""Stands among a name's keywords for the name."""


@cache
def after(oldest: Release = OLDEST_KNOWN) -> dict[str, dict[str, Release]]:
    """What came later than a release, by path and then by keyword."""
    table = defaultdict[str, dict[str, Release]](dict)
    for row in TABLE.read_text("ascii").splitlines()[1:]:
        version, path, *keywords = row.split()
        if release(version) > oldest:
            table[path].update(dict.fromkeys(keywords or [ITSELF], release(version)))
    return dict(table)


def _since_supported() -> dict[str, dict[str, Release]]:
    return after(OLDEST_SUPPORTED)


@cache
def concern(path: str) -> bool:
    return any(prefix in _since_supported() for prefix in prefixes(path))


@cache
def of_name(path: str) -> tuple[Release, str] | None:
    """The release that the path needs, and the part of it that does."""
    rows = ((_since_supported().get(prefix, {}), prefix) for prefix in prefixes(path))
    return max(((row[ITSELF], prefix) for row, prefix in rows if ITSELF in row), default=None)


@cache
def first_with(path: str) -> Release:
    """The oldest known release that has the path. It may be older than any that we run on."""
    rows = (after().get(prefix, {}) for prefix in prefixes(path))
    return max((row[ITSELF] for row in rows if ITSELF in row), default=OLDEST_KNOWN)


@cache
def of_keywords(path: str) -> dict[str, Release]:
    return {
        name: since for name, since in _since_supported().get(path, {}).items() if name != ITSELF
    }


@cache
def of_array_attributes() -> dict[str, Release]:
    rows = _since_supported().items()
    return {last_part(path): row[ITSELF] for path, row in rows if owner(path) == "jax.Array"}
