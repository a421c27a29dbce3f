"""The leaves of a `defaultdict` in the order of insertion."""

from __future__ import annotations

import sys
from collections import defaultdict
from types import FrameType
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._jax import trees
from jaxcompat._runtime import scope


def _sorted_unless_defaultdict(items: Any, /, **options: Any) -> list[Any]:
    is_kept = type(items) is defaultdict and _is_for_old_code()
    return list(items) if is_kept else sorted(items, **options)


def _is_for_old_code() -> bool:
    """Any caller counts: a new library must flatten a tree as the old code that passed it did."""
    (entry,) = index.process_wide("jax.tree_util.defaultdict.keys")
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if (view := scope.view_of(frame)) and view.had(entry):
            return True
        frame = frame.f_back
    return False


def keep_insertion_order() -> None:
    """A class cannot be registered twice, so this shadows the `sorted` that its rule calls."""
    vars(trees.module)["sorted"] = _sorted_unless_defaultdict
