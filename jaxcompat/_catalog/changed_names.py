"""The names that have entries, by module, so that a start need not load the entries themselves.

`python -m tools.generate` writes the table, and a test fails while it is stale. Each row is a
module and its names. A name whose calls changed ends with `()`.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from jaxcompat._catalog.model import Backport, CallChange, Entry, NewForm

TABLE = os.path.join(os.path.dirname(__file__), "changed_names.txt")  # noqa: PTH118, PTH120
_CALL = "()"


def in_module(module: str) -> set[str]:
    """The names that differ for old code. What is only for the mirror is left out."""
    return {word.removesuffix(_CALL) for word in _rows().get(module, "").split()}


def calls_in(module: str) -> set[str]:
    """The names whose arguments or results differ for old code."""
    words = _rows().get(module, "").split()
    return {word.removesuffix(_CALL) for word in words if word.endswith(_CALL)}


@cache
def _rows() -> dict[str, str]:
    with open(TABLE, encoding="utf-8") as file:  # noqa: PTH123
        return {module: names for module, _, names in (row.partition(" ") for row in file)}


def rows_for(entries: Iterable[Entry]) -> dict[str, str]:
    """The rows of the table that these entries would give."""
    is_call = defaultdict[str, dict[str, bool]](dict)
    for entry in entries:
        if entry.owner and not isinstance(entry, Backport | NewForm):
            names = is_call[entry.owner]
            names[entry.name] = names.get(entry.name, False) or isinstance(entry, CallChange)
    return {
        module: " ".join(name + _CALL * names[name] for name in sorted(names))
        for module, names in sorted(is_call.items())
    }
