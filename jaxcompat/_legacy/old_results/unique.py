"""The inverse indices and the NaNs of `unique`."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._jax import arrays
from jaxcompat._legacy.old_results.handlers import (
    Function,
)


def _with_inverse(
    reshape: Function,
    real: Function,
    ar: Any,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: int | None = None,
    **options: Any,
) -> Any:
    if not return_inverse or np.ndim(ar) == 1:
        return NotImplemented
    results = list(real(ar, return_index, return_inverse, return_counts, axis, **options))
    place = 2 if return_index else 1
    results[place] = reshape(results[place], np.ndim(ar), axis)
    return tuple(results)


def unique_with_flat_inverse(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return _with_inverse(lambda inverse, rank, axis: inverse.ravel(), real, *args, **kwargs)


def unique_with_full_rank_inverse(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    def along_axis(inverse: jax.Array, rank: int, axis: int | None) -> jax.Array:
        if axis is None:
            return inverse
        return jnp.moveaxis(inverse.reshape(-1, *[1] * (rank - 1)), 0, axis)

    return _with_inverse(along_axis, real, *args, **kwargs)


def unique_with_every_nan(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return (
        real(*args, **{"equal_nan": False, **kwargs})
        if arrays.UNIQUE_HAS_EQUAL_NAN
        else NotImplemented
    )
