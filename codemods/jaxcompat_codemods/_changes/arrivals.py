"""When names, keywords and attributes of arrays came, if after the oldest supported release."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog.arrivals import ITSELF, after
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release
from jaxcompat_codemods._engine.paths import last_part, owner, prefixes


def _table() -> dict[str, dict[str, Release]]:
    return after(OLDEST_SUPPORTED)


def concern(path: str) -> bool:
    return any(prefix in _table() for prefix in prefixes(path))


@cache
def of_name(path: str) -> tuple[Release, str] | None:
    """The release that the path needs, and the part of it that does."""
    rows = ((_table().get(prefix, {}), prefix) for prefix in prefixes(path))
    return max(((row[ITSELF], prefix) for row, prefix in rows if ITSELF in row), default=None)


@cache
def of_keywords(path: str) -> dict[str, Release]:
    return {name: since for name, since in _table().get(path, {}).items() if name != ITSELF}


@cache
def of_array_attributes() -> dict[str, Release]:
    rows = _table().items()
    return {last_part(path): row[ITSELF] for path, row in rows if owner(path) == "jax.Array"}
