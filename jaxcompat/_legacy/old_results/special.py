"""Special functions and statistics at the edges of their domains."""

from __future__ import annotations

import math
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._legacy.old_results.complex_numbers import sign_of_leading_part
from jaxcompat._legacy.old_results.handlers import (
    Function,
    for_old_signature,
    may_be_differentiated,
    promote_to_inexact,
)


@for_old_signature
def zero_times_nan(real: Function, x: Any, y: Any) -> jax.Array:
    return real(x, jnp.where(jnp.equal(x, 0) & jnp.isnan(y), 1, y))


@for_old_signature
def nan_to_finite(
    real: Function,
    /,
    x: Any,
    copy: bool = True,
    nan: Any = 0.0,
    posinf: Any = None,
    neginf: Any = None,
) -> Any:
    """NaN and each infinity were replaced in turn, and so also where a step before had put one."""
    stand_ins = nan, 0 if posinf is None else posinf
    if all(isinstance(each, int | float) and math.isfinite(each) for each in stand_ins):
        return NotImplemented
    without_nan = real(x, copy, nan, math.inf, -math.inf)
    return real(real(without_nan, copy, nan, posinf, -math.inf), copy, nan, math.inf, neginf)


def _is_pole(x: Any) -> jax.Array:
    return jnp.less_equal(x, 0) & (jnp.floor(x) == x)


@for_old_signature
def gamma(real: Function, x: Any) -> Any:
    return NotImplemented if jnp.iscomplexobj(x) else jnp.where(_is_pole(x), jnp.inf, real(x))


@for_old_signature
def gammasgn(real: Function, x: Any) -> jax.Array:
    return jnp.where(_is_pole(x), 1, real(x))


def quantile_of_clipped(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """A probability outside [0, 1] gave the nearer infinity."""
    if not args:
        return NotImplemented
    (p,) = promote_to_inexact(args[0])
    return real(jnp.where(p < 0, 0, jnp.where(p > 1, 1, p)), *args[1:], **kwargs)


def quantile_with_flat_ends(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if not may_be_differentiated(*args[:1]):
        return NotImplemented
    p = args[0]
    return real(jnp.where((p == 0) | (p == 1), jax.lax.stop_gradient(p), p), *args[1:], **kwargs)


@for_old_signature
def logsumexp(
    real: Function,
    a: Any,
    axis: Any = None,
    b: Any = None,
    keepdims: bool = False,
    return_sign: bool = False,
) -> Any:
    if not return_sign or not (jnp.iscomplexobj(a) or (b is not None and jnp.iscomplexobj(b))):
        return NotImplemented
    log_size, direction = real(a, axis, b, keepdims, return_sign)
    sign = jnp.ones_like(direction) if b is None else sign_of_leading_part(direction)
    return log_size + jnp.log(direction * sign), sign


def rankdata(real: Function, /, a: Any, *args: Any, **kwargs: Any) -> Any:
    """Each NaN ranked last, and on its own."""
    if not jnp.issubdtype(jnp.result_type(a), jnp.floating):
        return NotImplemented
    axis = kwargs.get("axis")
    values = jnp.ravel(a) if axis is None else jnp.asarray(a)
    along = 0 if axis is None else axis
    places = jnp.argsort(jnp.argsort(values, along), along)
    ties = jnp.take_along_axis(_dense_ranks(jnp.sort(values, along), along), places, along)
    return real(ties, *args, **kwargs)


def _dense_ranks(ordered: jax.Array, axis: int) -> jax.Array:
    """Integers that order and tie as the sorted values do."""
    return jnp.cumsum(ordered != jnp.roll(ordered, 1, axis), axis)
