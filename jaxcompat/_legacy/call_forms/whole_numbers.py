"""Floats, arrays and oversized integers where JAX now wants a plain integer."""

from __future__ import annotations

from typing import Any

import jax
import numpy as np

from jaxcompat._legacy.call_forms.arguments import converting, each

_ARRAYS = (jax.Array, np.ndarray)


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


def _low_32_bits(data: Any) -> Any:
    return data % 2**32 if isinstance(data, int) and not 0 <= data < 2**32 else data


def _whole(size: Any) -> Any:
    return int(size) if _is_float(size) else size


float_split_points = converting("indices_or_sections", 1, _split_points)
float_indices = converting("indices", 1, _integer_indices)
loose_num_classes = converting("num_classes", 1, _static_int)
loose_num_segments = converting("num_segments", 2, _static_int)
loose_num = converting("num", 1, _static_int)
loose_k = converting("k", 1, _static_int)
loose_decimals = converting("decimals", 1, _static_int)
loose_axis = converting("axis", 1, _static_int, (float, np.floating, *_ARRAYS))
wide_fold_in_data = converting("data", 1, _low_32_bits)
float_shape = converting("shape", 1, each(_whole))
float_dimensions = converting("dimensions", 0, each(_whole))
float_dims = converting("dims", 1, each(_whole))
float_split_axis = converting("axis", 2, _whole)
float_k = converting("k", 1, _whole)
