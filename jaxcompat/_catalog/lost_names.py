"""Entries for every lost name that has none written by hand, made when one is asked for.

There are too many to load at start-up. `python -m tools.census lost` writes their table. Its second
line lists the modules. Each module then has `[path]`, and rows of `name since release nature
home...`, where a home is `path:since:until`.
"""

from __future__ import annotations

import os
from functools import cache
from typing import NamedTuple

from jaxcompat._catalog.model import APPROXIMATE, PLACEHOLDER, Home, Removed
from jaxcompat._catalog.releases import OLDEST_KNOWN

TABLE = os.path.join(os.path.dirname(__file__), "lost_names.txt")  # noqa: PTH118, PTH120

WORKING, MODULE, EMPTY_MODULE = "=", "module", "empty"
"""The natures of rows that are not a placeholder for one name."""

_NO_SUCCESSOR = "JAX has nothing that is known to do the same"
_DIFFERENCES = {
    WORKING: "It is what that name has become, which may have changed since",
    MODULE: "Those of its names that have no successor are placeholders",
    "primitive": "It takes rules, and no function of JAX's binds it",
}


class Nature(NamedTuple):
    """What a name was, which decides what its placeholder allows."""

    kind: str
    """class, type (an alias), typevar, function, factory (of functions), primitive or value."""
    members: tuple[str, ...] = ()


def touches(module: str) -> bool:
    """Whether a name has left `module`, or a module below it."""
    return module in _modules()


@cache
def _modules() -> frozenset[str]:
    with open(TABLE, encoding="utf-8") as file:  # noqa: PTH123
        file.readline()
        return frozenset(file.readline().split())


@cache
def _text() -> str:
    with open(TABLE, encoding="utf-8") as file:  # noqa: PTH123
        return file.read()


@cache
def _rows(module: str) -> dict[str, str]:
    heading = f"\n[{module}]\n"
    start = _text().find(heading) if touches(module) else -1
    if start < 0:
        return {}
    block = _text()[start + len(heading) : _text().find("\n[", start + 1)]
    return {name: rest for name, _, rest in (row.partition(" ") for row in block.splitlines())}


def names_in(module: str) -> list[str]:
    return list(_rows(module))


def paths() -> list[str]:
    return [f"{module}.{name}" for module in sorted(_modules()) for name in _rows(module)]


def _row(path: str) -> list[str]:
    module, _, name = path.rpartition(".")
    return _rows(module).get(name, "").split()


@cache
def at(path: str) -> tuple[Removed, ...]:
    if not (row := _row(path)):
        return ()
    since, release, nature, *places = row
    entry = Removed(
        path,
        release,
        tuple(Home(*(part or None for part in place.split(":"))) for place in places),  # type: ignore[arg-type]
        since=None if since == str(OLDEST_KNOWN) else since,
        module=nature in (MODULE, EMPTY_MODULE),
        fidelity=APPROXIMATE if nature in (WORKING, MODULE) else PLACEHOLDER,
        difference=_DIFFERENCES.get(nature, _NO_SUCCESSOR),
    )
    return (entry,)


def nature_of(path: str) -> Nature | None:
    """Known for the placeholders that are written by hand too, unless they came from jaxlib."""
    row = _row(path)
    if not row or row[2] in (WORKING, MODULE, EMPTY_MODULE):
        return None
    kind, *members = row[2].split(",")
    return Nature(kind, tuple(members))
