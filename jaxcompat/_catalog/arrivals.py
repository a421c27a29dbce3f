"""When names, keywords and attributes of arrays came. `tools.arrivals` writes the table."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from pathlib import Path

from jaxcompat._catalog.releases import OLDEST_KNOWN, Release, release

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
