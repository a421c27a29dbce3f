"""Additions to `jax.nn` and its initializers."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax import Array
from jax.typing import ArrayLike

from jaxcompat._backports._modern import modern
from jaxcompat._backports._shared import inexact


def identity(x: ArrayLike) -> Array:
    return jnp.asarray(x)


def squareplus(x: ArrayLike, b: ArrayLike = 4) -> Array:
    return (x + jnp.sqrt(jnp.square(x) + b)) / 2


def sparse_plus(x: ArrayLike) -> Array:
    x = jnp.asarray(x)
    return jnp.where(x <= -1.0, 0.0, jnp.where(x >= 1.0, x, jnp.square(x + 1.0) / 4))


def sparse_sigmoid(x: ArrayLike) -> Array:
    return jnp.clip(jnp.add(x, 1.0), 0.0, 2.0) / 2


def mish(x: ArrayLike) -> Array:
    return jnp.tanh(jax.nn.softplus(x)) * x


@jax.custom_jvp
def log1mexp(x: ArrayLike) -> Array:
    """log(1 - exp(-x)), by whichever formula keeps its precision there (Mächler, 2012)."""
    [x] = inexact(x)
    return jnp.where(x < math.log(2), jnp.log(-jnp.expm1(-x)), jnp.log1p(-jnp.exp(-x)))


log1mexp.defjvps(lambda tangent, _, x: tangent / jnp.expm1(x))


def logmeanexp(
    x: ArrayLike, axis: Any = None, where: ArrayLike | None = None, keepdims: bool = False
) -> Array:
    total = modern("jax.nn.logsumexp")(x, axis=axis, where=where, keepdims=keepdims)
    count = jnp.sum(jnp.ones_like(x, total.dtype), axis, where=where, keepdims=keepdims)
    return total - jnp.log(count)  # type: ignore[no-any-return]


def truncated_normal(
    stddev: float = 0.01, dtype: Any = None, lower: float = -2.0, upper: float = 2.0
) -> Callable[..., Array]:
    def init(key: Array, shape: Sequence[int], dtype: Any = dtype) -> Array:
        dtype = jax.dtypes.canonicalize_dtype(float if dtype is None else dtype)
        return jax.random.truncated_normal(key, lower, upper, shape, dtype) * jnp.array(
            stddev, dtype
        )

    return init
