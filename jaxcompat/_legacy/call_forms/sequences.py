"""Lists, tuples and iterators where JAX now wants arrays."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.call_forms.arguments import converting, each


def as_array(sequence: Sequence[Any]) -> Any:
    """Constants stay on the host, because under `jit` some functions need their values."""
    leaves = jax.tree_util.tree_leaves(sequence)
    if any(isinstance(leaf, jax.Array) for leaf in leaves):
        return jnp.asarray(sequence)
    with jax.ensure_compile_time_eval():
        return jnp.asarray(sequence)


def _array_if_sequence(value: Any) -> Any:
    return as_array(value) if isinstance(value, list | tuple | range) else value


def _list_if_iterator(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) else value


stack_of_lists = converting("tup", 0, each(_array_if_sequence))
stack_of_iterator = converting("tup", 0, _list_if_iterator)


def as_index(index: Any) -> Any:
    """A list was one index per axis if it held anything but scalars, and otherwise an array."""
    if not isinstance(index, list | range):
        return index
    if any(_indexes_an_axis(item) for item in index):
        return tuple(index)
    return as_array(index) if index else np.zeros(0, int)


def _indexes_an_axis(item: Any) -> bool:
    is_basic = item is None or item is Ellipsis or isinstance(item, slice)
    return is_basic or isinstance(item, Sequence) or np.ndim(item) > 0


list_index = converting("index", 1, as_index, (list, range))
list_argument = converting("indices", 1, _array_if_sequence, (list, tuple, range))


def _edges_for_each_axis(bins: Any) -> Any:
    is_nested = isinstance(bins, list | tuple) and any(isinstance(b, list | tuple) for b in bins)
    return list(map(_array_if_sequence, bins)) if is_nested else bins


edges_of_two_axes = converting("bins", 2, _edges_for_each_axis)
edges_of_all_axes = converting("bins", 1, _edges_for_each_axis)
