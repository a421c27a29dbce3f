"""Arguments and operands that only the first releases of 0.2 took."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.old_results.handlers import Function, kind_of
from jaxcompat._legacy.parallel.static_arguments import AnyStatics


def wide_integer_operand(real: Function, array: Any, other: Any) -> Any:
    """A wide Python integer was converted straight to the array's dtype, and not through int32."""
    is_wide = type(other) is int and not -(2**31) <= other < 2**31
    if not is_wide or not jnp.issubdtype(array.dtype, jnp.inexact):
        return NotImplemented
    return real(array, float(other))


def jit_with_unhashable(
    real: Function, fun: Function, static_argnums: Any = (), *more: Any, **options: Any
) -> Any:
    statics = (static_argnums,) if isinstance(static_argnums, int) else tuple(static_argnums)
    if not statics:
        return NotImplemented
    return AnyStatics(lambda each: real(each, statics, *more, **options), fun, statics)


def arccosh_on_other_branch(real: Function, /, x: Any) -> Any:
    if kind_of(x) != "c":
        return NotImplemented
    return jnp.where(jnp.real(x) < 0, -real(x), real(x))


def convert_none(real: Function, /, operand: Any, new_dtype: Any) -> Any:
    return real(np.asarray(None, new_dtype), new_dtype) if operand is None else NotImplemented
