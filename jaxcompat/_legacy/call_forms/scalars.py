"""Floats, arrays of one element and oversized integers where JAX now wants something stricter."""

from __future__ import annotations

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function, converting, each

_ARRAYS = (jax.Array, np.ndarray)


def without_axes(value: Any) -> Any:
    has_axes = isinstance(value, _ARRAYS) and value.ndim > 0 and value.size == 1
    return value.reshape(()) if has_axes else value


def _static_int(value: Any) -> Any:
    """A tracer is left for JAX to explain."""
    if isinstance(value, float | np.floating):
        return int(value)
    if isinstance(value, _ARRAYS) and not isinstance(value, jax.core.Tracer) and value.size == 1:
        return int(value.item())
    return value


def _split_points(points: Any) -> Any:
    if isinstance(points, _ARRAYS) and points.ndim == 1 and points.dtype.kind == "f":
        return [int(point) for point in points]
    return each(_whole)(points)


def _is_float(value: Any) -> bool:
    return isinstance(value, float) or (
        isinstance(value, (*_ARRAYS, np.generic)) and value.dtype.kind == "f"
    )


def _integer_indices(indices: Any) -> Any:
    is_old = isinstance(indices, _ARRAYS) and indices.dtype.kind in "fb"
    return indices.astype(np.int32) if is_old else indices


def _boolean(mask: Any) -> Any:
    is_numeric = isinstance(mask, (*_ARRAYS, np.number, int, float))
    return jnp.asarray(mask, bool) if is_numeric and jnp.result_type(mask).kind != "b" else mask


def _inexact(value: Any) -> Any:
    is_numeric = isinstance(value, (*_ARRAYS, np.number, int))
    return (
        value * 1.0 if is_numeric and jnp.issubdtype(jnp.result_type(value), jnp.integer) else value
    )


def _low_32_bits(data: Any) -> Any:
    return data % 2**32 if isinstance(data, int) and not 0 <= data < 2**32 else data


def _only_key(key: Any) -> Any:
    is_raw = getattr(key, "dtype", None) == np.uint32
    return key[0] if getattr(key, "shape", None) == ((1, 2) if is_raw else (1,)) else key


def _whole(size: Any) -> Any:
    return int(size) if _is_float(size) else size


def _with_an_axis(value: Any) -> Any:
    is_scalar = isinstance(value, (*_ARRAYS, np.generic, int, float)) and np.ndim(value) == 0
    return jnp.atleast_1d(value) if is_scalar else value


size_one_receiver = converting("self", 0, without_axes)
integer_mask = converting("where", None, _boolean)
integer_softmax_mask = converting("where", 2, _boolean)
float_split_points = converting("indices_or_sections", 1, _split_points)
float_indices = converting("indices", 1, _integer_indices)
loose_num_classes = converting("num_classes", 1, _static_int)
loose_num_segments = converting("num_segments", 2, _static_int)
loose_k = converting("k", 1, _static_int)
loose_decimals = converting("decimals", 1, _static_int)
loose_axis = converting("axis", 1, _static_int)
size_one_start = converting("start_index", 1, without_axes)
size_one_starts = converting("start_indices", 1, each(without_axes))
size_one_update_starts = converting("start_indices", 2, each(without_axes))
integer_input = converting("x", 0, _inexact)
integer_quantile = converting("q", 1, _inexact)
wide_fold_in_data = converting("data", 1, _low_32_bits)
batch_of_one_key = converting("key", 0, _only_key)
float_shape = converting("shape", 1, each(_whole))
float_dimensions = converting("dimensions", 0, each(_whole))
float_dims = converting("dims", 1, each(_whole))
float_split_axis = converting("axis", 2, _whole)
float_k = converting("k", 1, _whole)
scalar_nonzero = converting("a", 0, _with_an_axis)


def scalar_where(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return scalar_nonzero(real, *args, **kwargs) if len(args) == 1 else NotImplemented


def _size_one_bounds(count: int, real: Function, /, *args: Any, **kwargs: Any) -> Any:
    bounds = args[:count]
    scalars = each(without_axes)(bounds)
    return NotImplemented if scalars is bounds else real(*scalars, *args[count:], **kwargs)


size_one_range = partial(_size_one_bounds, 3)
size_one_loop_bounds = partial(_size_one_bounds, 2)


def complex_clip(real: Function, x: Any = None, /, *args: Any, **kwargs: Any) -> Any:
    if getattr(x, "dtype", None) not in (np.complex64, np.complex128):
        return NotImplemented
    bounds = {**dict(zip(("min", "max"), args, strict=False)), **kwargs}
    for name, limit in (("min", jnp.maximum), ("max", jnp.minimum)):
        bound = bounds.get(name, bounds.get(f"a_{name}"))
        x = x if bound is None else limit(x, bound)
    return x


def empty_is_false(real: Function, array: jax.Array) -> Any:
    return False if array.size == 0 else NotImplemented


def unused_interpolation(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Wrappers pass on `interpolation=None` beside `method`."""
    if kwargs.pop("interpolation", "") is None:
        return real(*args, **kwargs)
    return NotImplemented
