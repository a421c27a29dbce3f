"""The leaves of a `defaultdict` in the order of insertion."""

from __future__ import annotations

from collections import defaultdict
from itertools import chain
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._jax import trees
from jaxcompat._runtime import scope


def _sorted_unless_defaultdict(items: Any, /, **options: Any) -> list[Any]:
    is_kept = type(items) is defaultdict and _is_for_old_code()
    return list(items) if is_kept else sorted(items, **options)


def _is_for_old_code() -> bool:
    """A new library must flatten a tree as the old program or caller that passed it did."""
    (entry,) = index.process_wide("jax.tree_util.defaultdict.keys")
    return any(view and view.had(entry) for view in chain([scope.program()], scope.callers()))


def keep_insertion_order() -> None:
    """A class cannot be registered twice, so this shadows the `sorted` that its rule calls."""
    vars(trees.module)["sorted"] = _sorted_unless_defaultdict
