"""The mirror of `jax.tree`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.tree import *
    from jax.tree_util import (
        tree_all as _all,
        tree_flatten as _flatten,
        tree_flatten_with_path as _flatten_with_path,
        tree_leaves as _leaves,
        tree_leaves_with_path as _leaves_with_path,
        tree_map as _map,
        tree_map_with_path as _map_with_path,
        tree_reduce as _reduce,
        tree_structure as _structure,
        tree_transpose as _transpose,
        tree_unflatten as _unflatten,
    )
    from jaxcompat._backports.tree_util import (
        tree_broadcast as _broadcast,
        tree_reduce_associative as _reduce_associative,
        static as static,
    )

    all = _all
    broadcast = _broadcast
    flatten = _flatten
    flatten_with_path = _flatten_with_path
    leaves = _leaves
    leaves_with_path = _leaves_with_path
    map = _map
    map_with_path = _map_with_path
    reduce = _reduce
    reduce_associative = _reduce_associative
    structure = _structure
    transpose = _transpose
    unflatten = _unflatten

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.tree import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
