"""Removed parts of `jax.random`."""

from __future__ import annotations

import warnings
from typing import Any

import jax
from jax.typing import ArrayLike

from jaxcompat._jax import prng


class _IsTypedKey(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, jax.Array) and jax.dtypes.issubdtype(
            instance.dtype, jax.dtypes.prng_key
        )

    def __subclasscheck__(cls, subclass: type) -> bool:
        return issubclass(subclass, prng.PRNGKeyArray) or super().__subclasscheck__(subclass)


class PRNGKeyArray(metaclass=_IsTypedKey):
    """The type of typed keys, traced or not. Raw `uint32` keys never were instances."""

    def __new__(cls, impl: Any = None, key_data: jax.Array | None = None) -> Any:
        if key_data is None:  # `pickle` makes an empty one, and then sets its state.
            return object.__new__(prng.PRNGKeyArray)
        return jax.random.wrap_key_data(key_data, impl=impl)


def including_traced_keys(untraced: type) -> type:
    return PRNGKeyArray


def threefry2x32_key(seed: ArrayLike) -> jax.Array:
    return _key_of("threefry2x32", seed)


def rbg_key(seed: ArrayLike) -> jax.Array:
    return _key_of("rbg", seed)


def unsafe_rbg_key(seed: ArrayLike) -> jax.Array:
    return _key_of("unsafe_rbg", seed)


def _key_of(impl: str, seed: ArrayLike) -> jax.Array:
    """Samplers read a raw key with the default generator, so any other must be typed."""
    is_default = jax.config.values["jax_default_prng_impl"] == impl
    return (jax.random.PRNGKey if is_default else jax.random.key)(seed, impl=impl)


def shuffle(key: jax.Array, x: ArrayLike, axis: int = 0) -> jax.Array:
    warnings.warn("`shuffle` is deprecated: see `permutation`", FutureWarning, stacklevel=1)
    return jax.random.permutation(key, x, axis, independent=True)
