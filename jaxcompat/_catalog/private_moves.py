"""Entries for the private names that only moved, made when one is asked for.

There are too many to load at start-up. `python -m tools.census moves` writes their table.
"""

from __future__ import annotations

import os
from functools import cache
from itertools import zip_longest

from jaxcompat._catalog.model import APPROXIMATE, Home, Removed

TABLE = os.path.join(os.path.dirname(__file__), "private_moves.txt")  # noqa: PTH118, PTH120

_DIFFERENCE = "It is today's definition of that name, which takes the same arguments"


@cache
def _blocks() -> dict[str, str]:
    with open(TABLE, encoding="utf-8") as file:  # noqa: PTH123
        _, *blocks = file.read().split("\n[")
    return {module: rows for module, _, rows in (block.partition("]\n") for block in blocks)}


def touches(module: str) -> bool:
    """Whether a name has left `module`, or a module below it."""
    return module.startswith("jax._src") and module in _with_parents()


@cache
def _with_parents() -> set[str]:
    return {each.rsplit(".", up)[0] for each in _blocks() for up in range(each.count("."))}


@cache
def _rows(module: str) -> dict[str, str]:
    rows = (row.partition(" ") for row in _blocks().get(module, "").splitlines())
    return {name: rest for name, _, rest in rows}


@cache
def at(path: str) -> tuple[Removed, ...]:
    module, _, name = path.rpartition(".")
    if name not in _rows(module):
        return ()
    since, release, *places = _rows(module)[name].split()
    steps = [place.split(":") for place in places]
    ends = zip_longest(steps, (start for _, start in steps[1:]))
    homes = tuple(Home(home, start, until) for (home, start), until in ends)
    entry = Removed(
        path,
        release,
        homes,
        since=since,
        module=not homes,
        fidelity=APPROXIMATE,
        difference=_DIFFERENCE if homes else "It has the names that only moved",
    )
    return (entry,)


def paths() -> list[str]:
    return [f"{module}.{name}" for module in _blocks() for name in _rows(module)]
