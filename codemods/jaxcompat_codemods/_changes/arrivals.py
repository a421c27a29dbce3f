"""When names, keywords and attributes of arrays came, if after the oldest supported release."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from pathlib import Path

from jaxcompat._catalog.releases import Release, release
from jaxcompat_codemods._engine.paths import last_part, owner, prefixes

_ITSELF = ""


@cache
def _table() -> dict[str, dict[str, Release]]:
    table = defaultdict[str, dict[str, Release]](dict)
    for row in Path(__file__).with_suffix(".txt").read_text().splitlines()[1:]:
        version, path, *keywords = row.split()
        table[path].update(dict.fromkeys(keywords or [_ITSELF], release(version)))
    return dict(table)


def concern(path: str) -> bool:
    return any(prefix in _table() for prefix in prefixes(path))


@cache
def of_name(path: str) -> tuple[Release, str] | None:
    """The release that the path needs, and the part of it that does."""
    rows = ((_table().get(prefix, {}), prefix) for prefix in prefixes(path))
    return max(((row[_ITSELF], prefix) for row, prefix in rows if _ITSELF in row), default=None)


@cache
def of_keywords(path: str) -> dict[str, Release]:
    return {name: since for name, since in _table().get(path, {}).items() if name != _ITSELF}


@cache
def of_array_attributes() -> dict[str, Release]:
    rows = _table().items()
    return {last_part(path): row[_ITSELF] for path, row in rows if owner(path) == "jax.Array"}
