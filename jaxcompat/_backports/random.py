"""Additions to `jax.random`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax import Array, lax, random
from jax.typing import ArrayLike

from jaxcompat._backports._modern import modern
from jaxcompat._jax import prng

Function = Callable[..., Any]
Shape = Sequence[int] | None


def _float(dtype: Any) -> Any:
    return jax.dtypes.canonicalize_dtype(float if dtype is None else dtype)


def _shape(shape: Shape, *parameters: ArrayLike) -> tuple[int, ...]:
    return tuple(jnp.broadcast_shapes(*map(jnp.shape, parameters)) if shape is None else shape)


def _implementation(name: Any) -> Any:
    if name is None:
        return prng.default_prng_impl()
    return prng.PRNG_IMPLS[name] if isinstance(name, str) else name


def key_impl(keys: Array) -> Any:
    found = getattr(keys, "impl", None) or _implementation(None)
    return next(name for name, each in prng.PRNG_IMPLS.items() if each is found)


def wrap_key_data(key_bits_array: Array, *, impl: Any = None) -> Array:
    return prng.random_wrap(key_bits_array, impl=_implementation(impl))  # type: ignore[no-any-return]


def key_with_impl(real: Function, seed: ArrayLike, **kwargs: Any) -> Any:
    if "impl" not in kwargs:
        return NotImplemented
    with jax.default_prng_impl(kwargs["impl"] or jax.config.jax_default_prng_impl):
        return real(seed)


def clone(key: Array) -> Array:
    """Only the checker of key reuse, which came with it, tells a clone from its key."""
    return key


def lognormal(key: Array, sigma: ArrayLike = 1.0, shape: Shape = None, dtype: Any = None) -> Array:
    dtype = _float(dtype)
    return jnp.exp(random.normal(key, _shape(shape, sigma), dtype) * jnp.asarray(sigma, dtype))


def triangular(
    key: Array, left: Any, mode: Any, right: Any, shape: Shape = None, dtype: Any = None
) -> Array:
    chance, width = (
        random.uniform(key, _shape(shape, left, mode, right), _float(dtype)),
        right - left,
    )
    rising = left + jnp.sqrt(chance * width * (mode - left))
    falling = right - jnp.sqrt((1 - chance) * width * (right - mode))
    return jnp.where(chance < (mode - left) / width, rising, falling)


def binomial(
    key: Array, n: ArrayLike, p: ArrayLike, shape: Shape = None, dtype: Any = None
) -> Array:
    """Counts the uniforms below p by drawing their median, which is beta, and halving the rest."""
    dtype, shape = _float(dtype), _shape(shape, n, p)
    wide = jnp.promote_types(dtype, jnp.float32)
    trials, chance = (jnp.broadcast_to(jnp.asarray(each, wide), shape) for each in (n, p))
    is_valid = (trials >= 0) & jnp.isfinite(trials) & (chance >= 0) & (chance <= 1)

    def halve(state: tuple[Array, Array, Array, Array]) -> tuple[Array, Array, Array, Array]:
        key, count, left, chance = state
        key, draw_key = random.split(key)
        rank = jnp.ceil(left / 2)
        median = random.beta(draw_key, jnp.maximum(rank, 1), left + 1 - rank, dtype=wide)
        is_below = (median < chance) | (chance >= 1)
        left = jnp.maximum(jnp.where(is_below, left - rank, rank - 1), 0)
        rescaled = jnp.where(is_below, (chance - median) / (1 - median), chance / median)
        chance = jnp.where((chance <= 0) | (chance >= 1), chance, rescaled)
        return key, count + is_below * rank, left, chance

    start = (key, jnp.zeros(shape, wide), jnp.where(is_valid, jnp.floor(trials), 0), chance)
    count = lax.while_loop(lambda state: (state[2] > 0).any(), halve, start)[1]
    return jnp.where(is_valid, count, jnp.nan).astype(dtype)


def multinomial(
    key: Array,
    n: ArrayLike,
    p: ArrayLike,
    *,
    shape: Shape = None,
    dtype: Any = None,
    unroll: Any = 1,
) -> Array:
    """Each outcome takes a binomial share of the trials that the ones before it left."""
    dtype = _float(dtype)
    p = jnp.asarray(p, dtype)
    batch = p.shape[:-1] if shape is None else tuple(shape)
    chances = jnp.moveaxis(jnp.broadcast_to(p, (*batch, p.shape[-1])), -1, 0)
    remaining = lax.cumsum(chances, reverse=True)
    shares = jnp.clip(chances / jnp.where(remaining == 0, 1, remaining), 0, 1)

    def take(left: Array, step: tuple[Array, Array]) -> tuple[Array, Array]:
        count = modern("jax.random.binomial")(step[0], left, step[1], dtype=dtype)
        return left - count, count

    trials = jnp.broadcast_to(jnp.asarray(n, dtype), batch)
    counts = lax.scan(take, trials, (random.split(key, len(shares)), shares), unroll=unroll)[1]
    return jnp.moveaxis(counts, 0, -1)
