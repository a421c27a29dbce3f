"""The leaves of a `defaultdict` in the order of insertion."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from jaxcompat._jax import trees


def _sorted_unless_defaultdict(items: Any, /, **options: Any) -> list[Any]:
    return list(items) if type(items) is defaultdict else sorted(items, **options)


def keep_insertion_order() -> None:
    """A class cannot be registered twice, so this shadows the `sorted` that its rule calls."""
    vars(trees.module)["sorted"] = _sorted_unless_defaultdict
