"""Arrays of integers as shapes and axes under `jit`, as in `jnp.zeros(jnp.array([2, 3]))`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from jaxcompat._jax import arrays, binding, patching
from jaxcompat._runtime import scope
from jaxcompat._runtime.view import had_at

Function = Callable[..., Any]


def accept() -> None:
    patching.wrap(arrays.ArrayImpl, "_unstack", _into_known_integers)


def _into_known_integers(unstack: Function) -> Function:
    """JAX iterates over a shape, and iterating is now an operation that `jit` stages."""

    def elements(array: Any) -> Any:
        is_staged = array.ndim == 1 and array.dtype.kind in "iu" and binding.is_staging()
        if is_staged and had_at(next(scope.callers(), None), "jax.Array.shape_argument"):
            return list(np.asarray(array))
        return unstack(array)

    return elements
