"""Results of NumPy 1 that old JAX code relies on."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np


def solve_batched_vectors(real: Callable[..., Any], a: Any, b: Any) -> Any:
    if not 1 < np.ndim(b) == np.ndim(a) - 1:
        return NotImplemented
    return real(a, np.expand_dims(b, -1)).squeeze(-1)


def planar_cross(
    real: Callable[..., Any],
    a: Any,
    b: Any,
    axisa: int = -1,
    axisb: int = -1,
    axisc: int = -1,
    axis: int | None = None,
) -> Any:
    """A vector of two components lies in the plane z = 0."""
    if axis is not None:
        axisa = axisb = axisc = axis
    has_own_cross = any(
        hasattr(each, "__array_function__") and not isinstance(each, np.ndarray) for each in (a, b)
    )
    if has_own_cross or not np.ndim(a) or not np.ndim(b):
        return NotImplemented
    a, b = np.moveaxis(a, axisa, -1), np.moveaxis(b, axisb, -1)
    lengths = {a.shape[-1], b.shape[-1]}
    if lengths == {2}:
        return np.asarray(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])
    if lengths != {2, 3}:
        return NotImplemented
    a, b = (np.pad(x, [(0, 0)] * (x.ndim - 1) + [(0, 3 - x.shape[-1])]) for x in (a, b))
    return real(a, b, axisc=axisc)


class _WideningScalar(np.ndarray[Any, Any]):
    """An array of no dimensions that a Python number widens to 64 bits."""

    def __array_ufunc__(self, ufunc: Any, method: str, /, *inputs: Any, **options: Any) -> Any:
        are_scalars = not any(map(np.ndim, inputs))
        if "out" in options:
            options["out"] = tuple(map(_plain, options["out"]))
        elif are_scalars:
            inputs = tuple(np.asarray(x) if type(x) in (int, float) else x for x in inputs)
        return getattr(ufunc, method)(*map(_plain, inputs), **options)

    def __repr__(self) -> str:
        return repr(_plain(self))

    def __reduce_ex__(self, protocol: Any, /) -> Any:
        return _plain(self).__reduce_ex__(protocol)


def _plain(value: Any) -> Any:
    return value.view(np.ndarray) if isinstance(value, _WideningScalar) else value


def tap_widening_scalars(
    real: Callable[..., Any], tap_func: Callable[..., Any], arg: Any, **options: Any
) -> Any:
    """Taps hand `x - 1` to code such as `timedelta`, which takes float64 and not float32."""
    from jax.tree_util import tree_map

    def widening(value: Any) -> Any:
        is_scalar = isinstance(value, np.ndarray) and value.ndim == 0
        return value.view(_WideningScalar) if is_scalar else value

    def tap(value: Any, *args: Any, **kwargs: Any) -> Any:
        return tap_func(tree_map(widening, value), *args, **kwargs)

    return real(tap, arg, **options) if callable(tap_func) else NotImplemented
