"""Sorting floats by their bits, which tells the two zeros apart and puts a negative NaN first."""

from __future__ import annotations

import operator
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._legacy.old_results.handlers import Function, kind_of


@partial(jax.jit, inline=True)
def _keys(values: jax.Array) -> jax.Array:
    whole = jnp.dtype(f"int{8 * values.dtype.itemsize}")
    bits = jax.lax.bitcast_convert_type(jax.lax.stop_gradient(values), whole)
    # The magnitudes of negative numbers must run the other way.
    return jnp.where(bits < 0, bits ^ jnp.iinfo(whole).max, bits)


def argsort(real: Function, /, a: Any, axis: int | None = -1, *args: Any, **kwargs: Any) -> Any:
    if kind_of(a) != "f":
        return NotImplemented
    return real(_keys(jnp.asarray(a)), axis, *args, **kwargs)


def sort(real: Function, /, a: Any, axis: int | None = -1, *args: Any, **kwargs: Any) -> Any:
    if kind_of(a) != "f" or kwargs.keys() - {"kind", "order"}:
        return NotImplemented
    return _sorted(a, axis if axis is None else operator.index(axis))


@partial(jax.jit, static_argnums=1, inline=True)
def _sorted(a: Any, axis: int | None) -> jax.Array:
    """An eager call is one dispatch, where the steps would take eight."""
    values = jnp.ravel(a) if axis is None else jnp.asarray(a)
    return jax.lax.sort_key_val(_keys(values), values, axis or 0)[1]
