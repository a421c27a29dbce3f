"""Variables of a jaxpr were numbered as they were made, and sorted by that number."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

from jaxcompat._jax import core, patching

# A `Var` takes no attribute and no weak reference. A later one at its address replaces its entry.
_counts_by_address: dict[int, int] = {}
_counter = itertools.count()


def order_variables() -> None:
    """Orders variables for every module, since JAX sorts the keys of a dictionary it flattens."""
    if not core.VAR_HAS_COUNT:
        patching.wrap(core.Var, "__new__", _numbering)
    core.Var.__lt__ = _precedes


def count_of(var: Any) -> int:
    """Returns a variable's number. One that was made before numbering began gets its own too."""
    return int(var.count) if core.VAR_HAS_COUNT else _counts_by_address.get(id(var), -id(var))


def _numbering(allocate: Callable[..., Any]) -> Callable[..., Any]:
    def new(cls: type, /, *args: Any, **kwargs: Any) -> Any:
        var = allocate(cls)
        _counts_by_address[id(var)] = next(_counter)
        return var

    return new


def _precedes(var: Any, other: Any) -> Any:
    return count_of(var) < count_of(other) if isinstance(other, core.Var) else NotImplemented
