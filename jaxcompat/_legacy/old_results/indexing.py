"""What indices outside an array used to do."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jaxcompat._jax import arrays
from jaxcompat._legacy.old_results.handlers import (
    Function,
    for_old_signature,
    kind_of,
    may_be_differentiated,
)
from jaxcompat._runtime.shortcut import idle_on_concrete_arrays


def _counted_from_the_start(a: Any, indices: Any, axis: int | None) -> tuple[jax.Array, int]:
    length = np.size(a) if axis is None else np.shape(a)[axis]
    indices = jnp.asarray(indices)
    if indices.dtype.itemsize < 4:
        indices = indices.astype("int32")
    return jnp.where(indices < 0, indices + length, indices), length


@for_old_signature
def take_nearest(
    real: Function, a: Any, indices: Any, axis: Any = None, out: None = None, mode: Any = None
) -> Any:
    if mode is not None:
        return NotImplemented
    if (
        out is None
        and type(a) is type(indices) is arrays.ArrayImpl
        and indices.dtype.kind == "i"
        and (axis is None or type(axis) is int)
    ):
        return _take_nearest_at_once(a, indices, axis)
    return _take_nearest(real, a, indices, axis, out)


def _take_nearest(take: Function, a: Any, indices: Any, axis: Any, out: None = None) -> Any:
    # `mode="clip"` alone would send every negative index to the first element.
    return take(a, _counted_from_the_start(a, indices, axis)[0], axis, out, "clip")


@partial(jax.jit, static_argnums=2, inline=True)
def _take_nearest_at_once(a: jax.Array, indices: jax.Array, axis: Any) -> Any:
    """An eager call of this function is one dispatch, where its steps would take five."""
    return _take_nearest(jnp.take, a, indices, axis)


def _without_gradient_outside(taken: jax.Array, inside: jax.Array) -> jax.Array:
    return lax.select(jnp.broadcast_to(inside, taken.shape), taken, lax.stop_gradient(taken))


@idle_on_concrete_arrays
@for_old_signature
def take_dropping_gradients(
    real: Function, a: Any, indices: Any, axis: Any = None, out: None = None, mode: Any = None
) -> Any:
    if type(a) is arrays.ArrayImpl or mode not in (None, "clip") or not may_be_differentiated(a):
        return NotImplemented
    taken = real(a, indices, axis, out, mode)
    places, length = _counted_from_the_start(a, indices, axis)
    inside = (places < length) & ((places if mode is None else jnp.asarray(indices)) >= 0)
    axes_after = 0 if axis is None else a.ndim - 1 - axis % a.ndim
    return _without_gradient_outside(taken, inside.reshape(inside.shape + (1,) * axes_after))


@idle_on_concrete_arrays
@for_old_signature
def take_along_axis_dropping_gradients(
    real: Function, arr: Any, indices: Any, axis: Any = -1, mode: Any = None
) -> Any:
    if mode != "clip" or not may_be_differentiated(arr):
        return NotImplemented
    taken = real(arr, indices, axis, mode)
    places, length = _counted_from_the_start(arr, indices, axis)
    return _without_gradient_outside(taken, (places >= 0) & (places < length))


def _is_scalar_index(item: Any) -> bool:
    return kind_of(item) in "iu" and np.ndim(item) == 0


def _gathering(is_affected: Callable[[Any, int, list[Any]], bool]) -> Function:
    """Scalar indices were once gathered, and the transpose of a gather drops what lies outside."""

    @idle_on_concrete_arrays
    def getitem(real: Function, array: Any, index: Any) -> Any:
        items = list(index) if type(index) is tuple else [index]
        places = [n for n, item in enumerate(items) if _is_scalar_index(item)]
        indexing = [n for n, item in enumerate(items) if n in places or type(item) is slice]
        fillers = [n for n, item in enumerate(items) if item is None or item is ...]
        if not places or len(indexing) + len(fillers) < len(items):
            return NotImplemented
        if not may_be_differentiated(array) or len(indexing) > array.ndim:
            return NotImplemented
        ellipsis = next((n for n in fillers if items[n] is ...), len(items))
        given = array
        for n in places:
            axis = indexing.index(n) + (array.ndim - len(indexing) if n > ellipsis else 0)
            if array.shape[axis] and is_affected(items[n], array.shape[axis], items):
                array = array[(*[slice(None)] * axis, jnp.reshape(items[n], 1))]
                items[n] = 0
        return NotImplemented if array is given else real(array, tuple(items))

    return getitem


def _is_static(item: Any) -> bool:
    return isinstance(item, int | np.integer)


def _could_not_be_sliced(item: Any, length: int, items: list[Any]) -> bool:
    """Until 0.9.1 a new axis or a step also sent the whole index to a gather."""
    if _is_static(item):
        return type(length) is int and not -length <= item < length
    return any(each is None or getattr(each, "step", None) not in (None, 1) for each in items)


static_index_dropping_gradient = _gathering(_could_not_be_sliced)
dynamic_index_dropping_gradient = _gathering(lambda item, length, items: not _is_static(item))
