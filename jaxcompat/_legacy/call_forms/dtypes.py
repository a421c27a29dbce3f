"""Operands of a dtype that JAX no longer converts."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function, converting
from jaxcompat._legacy.old_results.handlers import (
    all_integers,
    may_be_differentiated,
    promote_to_inexact,
)
from jaxcompat._runtime.shortcut import idle_on_floats

_ARRAYS = (jax.Array, np.ndarray)


def _boolean(mask: Any) -> Any:
    is_numeric = isinstance(mask, (*_ARRAYS, np.number, int, float))
    return jnp.asarray(mask, bool) if is_numeric and jnp.result_type(mask).kind != "b" else mask


def _inexact(value: Any) -> Any:
    is_numeric = isinstance(value, (*_ARRAYS, np.number, int))
    return (
        value * 1.0 if is_numeric and jnp.issubdtype(jnp.result_type(value), jnp.integer) else value
    )


integer_mask = converting("where", None, _boolean)
integer_softmax_mask = converting("where", 2, _boolean)
integer_input = converting("x", 0, _inexact)
integer_quantile = converting("q", 1, _inexact)


def with_integers_as_floats(real: Function, /, x: Any, y: Any) -> Any:
    """For a function whose derivative rule sees the operands before they are promoted."""
    if may_be_differentiated(x, y) and (all_integers(x) or all_integers(y)):
        return real(*promote_to_inexact(x, y))
    return NotImplemented


def with_narrowed_operands(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """A 64-bit array that outlived `enable_x64` lost its width in the next function."""
    widths = [getattr(each, "dtype", None) for each in args]
    narrow = [None if dtype is None else jax.dtypes.canonicalize_dtype(dtype) for dtype in widths]
    if narrow == widths:
        return NotImplemented
    pairs = zip(args, narrow, strict=True)
    return real(*(each if dtype is None else each.astype(dtype) for each, dtype in pairs), **kwargs)


@idle_on_floats
def complex_clip(real: Function, x: Any = None, /, *args: Any, **kwargs: Any) -> Any:
    if getattr(x, "dtype", None) not in (np.complex64, np.complex128):
        return NotImplemented
    bounds = {**dict(zip(("min", "max"), args, strict=False)), **kwargs}
    for name, limit in (("min", jnp.maximum), ("max", jnp.minimum)):
        bound = bounds.get(name, bounds.get(f"a_{name}"))
        x = x if bound is None else limit(x, bound)
    return x
