"""Functions whose derivative changed, mostly at points where it is a matter of convention."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._legacy.old_results.handlers import (
    Function,
    for_old_signature,
    is_numeric,
    may_be_differentiated,
)
from jaxcompat._runtime.shortcut import idle_on_concrete_arrays


@idle_on_concrete_arrays
@for_old_signature
def power(real: Function, x: Any, y: Any) -> Any:
    """The slope of `x ** 0.0` at zero was 0, and is NaN."""
    known_to_be_safe = isinstance(y, int) or (isinstance(y, float) and y != 0)
    if known_to_be_safe or not is_numeric(y) or not may_be_differentiated(x):
        return NotImplemented
    return real(jnp.where((x == 0) & (y == 0), 1, x), y)


@for_old_signature
def vander(real: Function, x: Any, N: int | None = None, increasing: bool = False) -> Any:
    if not may_be_differentiated(x) or x.ndim != 1 or (N is not None and N < 1):
        return NotImplemented
    degrees = jnp.arange(len(x) if N is None else N, dtype=x.dtype)
    return power(jnp.power, x[:, None], (degrees if increasing else degrees[::-1])[None])


@for_old_signature
def hypot(real: Function, x1: Any, x2: Any) -> Any:
    """At the origin, each side had the slope 1/2."""
    if not may_be_differentiated(x1, x2):
        return NotImplemented
    at_origin = (x1 == 0) & (x2 == 0)
    away = real(jnp.where(at_origin, jnp.ones_like(x1), x1), x2)
    return jnp.where(at_origin, jnp.where(at_origin, x1 + x2, 0) / 2, away)


def _relu6(x: Any) -> jax.Array:
    """`maximum` and `minimum` share the slope between their sides at a tie."""
    return jnp.minimum(jnp.maximum(x, 0), 6.0)


@for_old_signature
def relu6(real: Function, x: Any) -> Any:
    return _relu6(x) if may_be_differentiated(x) else NotImplemented


@for_old_signature
def hard_sigmoid(real: Function, x: Any) -> Any:
    return _relu6(x + 3.0) / 6.0 if may_be_differentiated(x) else NotImplemented


@for_old_signature
def hard_silu(real: Function, x: Any) -> Any:
    return x * _relu6(x + 3.0) / 6.0 if may_be_differentiated(x) else NotImplemented


@for_old_signature
def product_with_logarithm(real: Function, x: Any, y: Any) -> Any:
    """Where `x` is zero, `xlogy` and `xlog1py` had no slope."""
    if not may_be_differentiated(x, y):
        return NotImplemented
    is_zero = x == 0
    return real(jnp.where(is_zero, 0, x), jnp.where(is_zero, 1, y))


@for_old_signature
def entr(real: Function, x: Any) -> Any:
    # The entropy term is zero at one as well as at zero.
    return real(jnp.where(x == 0, 1, x)) if may_be_differentiated(x) else NotImplemented


@jax.custom_jvp
def _lower_cholesky(a: jax.Array) -> jax.Array:
    return jax.lax.linalg.cholesky(a, symmetrize_input=False)


@_lower_cholesky.defjvp
def _lower_cholesky_jvp(primals: Any, tangents: Any) -> tuple[jax.Array, jax.Array]:
    """Murray's formula ("Differentiation of the Cholesky decomposition", 2016).

    It is applied to the whole tangent. JAX now mirrors the tangent's lower triangle first.
    """
    factor = _lower_cholesky(*primals)

    def solve(b: jax.Array) -> jax.Array:
        return jax.lax.linalg.triangular_solve(factor, b, left_side=True, lower=True)

    whitened = _adjoint(solve(_adjoint(solve(*tangents))))
    size = factor.shape[-1]
    weights = jnp.tri(size, dtype=factor.dtype) - jnp.eye(size, dtype=factor.dtype) / 2
    weighted = whitened * jnp.broadcast_to(weights, whitened.shape)
    return factor, jnp.matmul(factor, weighted, precision="highest")


def _adjoint(matrices: jax.Array) -> jax.Array:
    return jnp.swapaxes(matrices, -1, -2).conj()


@for_old_signature
def lax_cholesky(real: Function, x: Any, *, symmetrize_input: bool = True) -> Any:
    if symmetrize_input or not may_be_differentiated(x):
        return NotImplemented
    return _lower_cholesky(x)


def cholesky(real: Function, /, a: Any, lower: bool = False, *args: Any, **kwargs: Any) -> Any:
    if not may_be_differentiated(a):
        return NotImplemented
    return _lower_cholesky(a) if lower else _adjoint(_lower_cholesky(_adjoint(a)))


def cho_factor(real: Function, /, a: Any, lower: bool = False, *args: Any, **kwargs: Any) -> Any:
    return (cholesky(real, a, lower), lower) if may_be_differentiated(a) else NotImplemented
