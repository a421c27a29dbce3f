"""Arrays of one element, or of none, where JAX now wants a scalar; and the reverse."""

from __future__ import annotations

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function, converting, each
from jaxcompat._runtime.shortcut import idle_when

_ARRAYS = (jax.Array, np.ndarray)


def without_axes(value: Any) -> Any:
    has_axes = isinstance(value, _ARRAYS) and value.ndim > 0 and value.size == 1
    return value.reshape(()) if has_axes else value


def _only_key(key: Any) -> Any:
    is_raw = getattr(key, "dtype", None) == np.uint32
    return key[0] if getattr(key, "shape", None) == ((1, 2) if is_raw else (1,)) else key


def _with_an_axis(value: Any) -> Any:
    is_scalar = isinstance(value, (*_ARRAYS, np.generic, int, float)) and np.ndim(value) == 0
    return jnp.atleast_1d(value) if is_scalar else value


size_one_receiver = converting("self", 0, without_axes)
size_one_start = converting("start_index", 1, without_axes)
size_one_starts = converting("start_indices", 1, each(without_axes))
size_one_update_starts = converting("start_indices", 2, each(without_axes))
batch_of_one_key = converting("key", 0, _only_key)
scalar_nonzero = converting("a", 0, _with_an_axis)


@idle_when(lambda *args, **_: len(args) != 1)
def scalar_where(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    has_choices = len(args) != 1 or kwargs.get("x") is not None
    return NotImplemented if has_choices else scalar_nonzero(real, *args, **kwargs)


def _size_one_bounds(count: int, real: Function, /, *args: Any, **kwargs: Any) -> Any:
    bounds = args[:count]
    scalars = each(without_axes)(bounds)
    return NotImplemented if scalars is bounds else real(*scalars, *args[count:], **kwargs)


size_one_range = partial(_size_one_bounds, 3)
size_one_loop_bounds = partial(_size_one_bounds, 2)


def empty_is_false(real: Function, array: jax.Array) -> Any:
    return False if array.size == 0 else NotImplemented
