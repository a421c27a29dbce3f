"""Comparing trees of arrays, within tolerances that depend on the dtype."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.test_util.devices import device_under_test

_Table = dict[np.dtype[Any], float]


def _table(**by_name: float) -> _Table:
    return {np.dtype(getattr(jnp, name)): value for name, value in by_name.items()}


_EIGHT_BIT_TOLERANCE = 1e-1
_WHOLE = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]

_default_tolerance = _table(
    **dict.fromkeys(["bool_", *_WHOLE], 0),
    bfloat16=1e-2,
    float16=1e-3,
    float32=1e-6,
    float64=1e-15,
    complex64=1e-6,
    complex128=1e-15,
)
default_gradient_tolerance = _table(
    bfloat16=1e-1, float16=1e-2, float32=2e-3, float64=1e-5, complex64=1e-3, complex128=1e-5
)


def dtype_of(value: Any) -> np.dtype[Any]:
    return value.dtype if hasattr(value, "dtype") else np.asarray(value).dtype


def num_float_bits(dtype: Any) -> int:
    return jnp.finfo(jax.dtypes.canonicalize_dtype(dtype)).bits


def is_sequence(x: Any) -> bool:
    return np.iterable(x)


def default_tolerance() -> _Table:
    if device_under_test() == "tpu":
        return _default_tolerance | _table(float32=1e-3, complex64=1e-3)
    return _default_tolerance


def _by_dtype(tol: Any) -> _Table:
    if isinstance(tol, dict):
        return {np.dtype(dtype): value for dtype, value in tol.items()}
    return dict.fromkeys(_default_tolerance, tol or 0)


def tolerance(dtype: Any, tol: Any = None) -> float:
    """`tol` is a number, or a table that overrides the defaults for some dtypes."""
    if tol is not None and not isinstance(tol, dict):
        return tol
    table = default_tolerance() | _by_dtype(tol or {})
    dtype = jax.dtypes.canonicalize_dtype(dtype)
    if dtype not in table and jnp.issubdtype(dtype, jnp.floating):
        return _EIGHT_BIT_TOLERANCE
    return table.get(dtype, 0)


def join_tolerance(tol1: Any, tol2: Any) -> _Table:
    first, second = _by_dtype(tol1), _by_dtype(tol2)
    return {dtype: max(first.get(dtype, 0), second.get(dtype, 0)) for dtype in first | second}


def loosest(values: Iterable[Any], tol: Any) -> float:
    return max(tolerance(dtype_of(value), tol) for value in values)


def _is_custom_float(dtype: np.dtype[Any]) -> bool:
    return jnp.issubdtype(dtype, jnp.floating) and not np.issubdtype(dtype, np.floating)


def assert_within(x: Any, y: Any, atol: float = 0, rtol: float = 0, err_msg: str = "") -> None:
    """An `rtol` of zero stands for NumPy's default."""
    x, y = (np.asarray(a, np.float32 if _is_custom_float(dtype_of(a)) else None) for a in (x, y))
    if x.dtype == y.dtype == jax.dtypes.float0:
        return
    with np.errstate(invalid="ignore"):
        np.testing.assert_allclose(x, y, rtol=rtol or 1e-7, atol=atol, err_msg=err_msg)


def check_eq(xs: Any, ys: Any, err_msg: str = "") -> None:
    jax.tree_util.tree_map(lambda x, y: assert_within(x, y, err_msg=err_msg), xs, ys)


def check_close(xs: Any, ys: Any, atol: Any = None, rtol: Any = None, err_msg: str = "") -> None:
    """The tolerances grow with the number of elements."""

    def check(x: Any, y: Any) -> None:
        if np.shape(x) != np.shape(y):
            raise AssertionError(f"shapes {np.shape(x)} and {np.shape(y)} differ. {err_msg}")
        absolute, relative = (loosest((x, y), tol) * np.size(x) for tol in (atol, rtol))
        assert_within(x, y, absolute, relative, err_msg)

    jax.tree_util.tree_map(check, xs, ys)
