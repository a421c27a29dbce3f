"""Reads map.toml, which says what the catalog does about each item of JAX's changelogs."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import NamedTuple

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FILE = Path(__file__).with_name("map.toml")


class Verdict(NamedTuple):
    section: str
    digest: str
    entries: tuple[str, ...] = ()
    """The paths of the catalog's entries for the item."""
    reason: str = ""
    """Why it has none."""


def verdicts(text: str | None = None) -> list[Verdict]:
    """A key that is no reason's name is a digest."""
    table = tomllib.loads(FILE.read_text() if text is None else text)
    reasons = table.pop("reasons")
    found = []
    for section, rows in table.items():
        for key, words in rows.items():
            if key in reasons:
                found += [Verdict(section, each, reason=reasons[key]) for each in words.split()]
            else:
                found.append(Verdict(section, key, tuple(words.split())))
    return found
