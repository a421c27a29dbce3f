"""Additions to `jax.scipy.special` that follow from the functions it had."""

from __future__ import annotations

import math
from typing import Any

import jax
import jax.numpy as jnp
import scipy.special
from jax import Array
from jax.scipy import special
from jax.typing import ArrayLike

from jaxcompat._backports._shared import inexact


def softmax(x: ArrayLike, /, *, axis: Any = None) -> Array:
    return jax.nn.softmax(x, axis=axis)


def log_softmax(x: ArrayLike, /, *, axis: Any = None) -> Array:
    return jax.nn.log_softmax(x, axis=axis)


def bernoulli(n: int) -> Array:
    return jnp.asarray(scipy.special.bernoulli(n))


def gammasgn(x: ArrayLike) -> Array:
    [x] = inexact(x)
    is_undefined = jnp.isnan(x) | ((x < 0) & (x == jnp.floor(x)))
    is_negative = jnp.signbit(x) & ((x == 0) | (jnp.floor(x) % 2 == 1))
    return jnp.where(is_undefined, jnp.nan, jnp.where(is_negative, -1, 1).astype(x.dtype))


def beta(a: ArrayLike, b: ArrayLike) -> Array:
    a, b = inexact(a, b)
    return gammasgn(a) * gammasgn(b) * gammasgn(a + b) * jnp.exp(special.betaln(a, b))


def factorial(n: ArrayLike, exact: bool = False) -> Array:
    if exact:
        raise NotImplementedError("factorial does not support exact=True")
    [n] = inexact(n)
    return jnp.where(n < 0, 0, jnp.exp(special.gammaln(n + 1)))


def comb(N: ArrayLike, k: ArrayLike, *, repetition: bool = False) -> Array:
    total, k = inexact(N, k)
    if repetition:
        return jnp.where((k == 0) & (total >= 0), 1, comb(total + k - 1, k))
    log = special.gammaln(total + 1) - special.gammaln(k + 1) - special.gammaln(total - k + 1)
    return jnp.where((k < 0) | (k > total), 0, jnp.exp(log))


def poch(z: ArrayLike, m: ArrayLike) -> Array:
    z, m = inexact(z, m)
    size = jnp.exp(special.gammaln(z + m) - special.gammaln(z))
    return jnp.where(m == 0, 1, gammasgn(z + m) * gammasgn(z) * size)


def rel_entr(p: ArrayLike, q: ArrayLike) -> Array:
    p, q = inexact(p, q)
    are_positive = (p > 0) & (q > 0)
    safe_p, safe_q = jnp.where(are_positive, p, 1), jnp.where(are_positive, q, 1)
    at_edge = jnp.where((p == 0) & (q >= 0), 0, jnp.inf)
    return jnp.where(are_positive, safe_p * (jnp.log(safe_p) - jnp.log(safe_q)), at_edge)


def kl_div(p: ArrayLike, q: ArrayLike) -> Array:
    return rel_entr(p, q) - p + q


def _box_cox(log: Array, power: Array) -> Array:
    safe = jnp.where(power == 0, 1, power)
    # At 0, the term in `power` adds nothing to the value, and gives the right derivative.
    limit = log + power * jnp.where(jnp.isfinite(log), log, 0) ** 2 / 2
    return jnp.where(power == 0, limit, jnp.expm1(safe * log) / safe)


def boxcox(x: ArrayLike, lmbda: ArrayLike) -> Array:
    x, lmbda = inexact(x, lmbda)
    return _box_cox(jnp.log(x), lmbda)


def boxcox1p(x: ArrayLike, lmbda: ArrayLike) -> Array:
    x, lmbda = inexact(x, lmbda)
    return _box_cox(jnp.log1p(x), lmbda)


def erfcinv(y: ArrayLike) -> Array:
    return -special.ndtri(inexact(y)[0] / 2) / math.sqrt(2)


def sph_harm_y(
    n: Array, m: Array, theta: Array, phi: Array, diff_n: None = None, n_max: int | None = None
) -> Array:
    if diff_n is not None:
        raise NotImplementedError("sph_harm_y does not support diff_n")
    return special.sph_harm(m, n, phi, theta, n_max=n_max)  # type: ignore[attr-defined, no-any-return]


def cosm1(x: ArrayLike) -> Array:
    (x,) = inexact(x)
    return -2 * jnp.sin(x / 2) ** 2
