"""Handlers for the arguments that functions of `jax.numpy` gained."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from jax import Array
from jax.typing import ArrayLike

from jaxcompat._backports._modern import modern
from jaxcompat._backports._shared import inexact

Function = Callable[..., Any]


def device(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "device" not in kwargs:
        return NotImplemented
    where = kwargs.pop("device")
    made = real(*args, **kwargs)
    return made if where is None else jax.device_put(made, where)


def copy(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "copy" not in kwargs:
        return NotImplemented
    wanted = kwargs.pop("copy")
    made = real(*args, **kwargs)
    return jnp.copy(made) if wanted else made


def preferred_element_type(real: Function, a: Any, b: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "preferred_element_type" not in kwargs:
        return NotImplemented
    dtype = kwargs.pop("preferred_element_type")
    if dtype is None:
        return real(a, b, *args, **kwargs)
    wide = jnp.result_type(a, b, dtype)
    return real(jnp.asarray(a, wide), jnp.asarray(b, wide), *args, **kwargs).astype(dtype)


def correction(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "correction" not in kwargs:
        return NotImplemented
    degrees = kwargs.pop("correction")
    return real(*args, **kwargs, **({} if degrees is None else {"ddof": degrees}))


def sort(real: Function, a: ArrayLike, axis: int | None = -1, *args: Any, **kwargs: Any) -> Any:
    if not kwargs.keys() & {"stable", "descending"}:
        return NotImplemented
    ascending = real(a, axis)
    return jnp.flip(ascending, axis) if kwargs.get("descending") else ascending


def argsort(real: Function, a: ArrayLike, axis: int | None = -1, *args: Any, **kwargs: Any) -> Any:
    if not kwargs.keys() & {"stable", "descending"}:
        return NotImplemented
    if not kwargs.get("descending"):
        return real(a, axis)
    # Reversed before as well as after, so that equal elements keep their order.
    backwards = jnp.flip(real(jnp.flip(a, axis), axis), axis)
    return backwards.shape[axis or 0] - 1 - backwards


def top_k(
    a: ArrayLike, k: int, /, *, axis: int = -1, mode: str = "largest", sorted: bool = True
) -> tuple[Array, Array]:
    if mode not in ("largest", "smallest"):
        raise ValueError(f"mode must be 'largest' or 'smallest', not {mode!r}")
    if not 0 <= k <= jnp.shape(a)[axis]:
        raise ValueError(f"k={k} is out of range for an axis of length {jnp.shape(a)[axis]}")
    order = modern("jax.numpy.argsort")(a, axis, descending=mode == "largest")
    indices = jax.lax.slice_in_dim(order, 0, k, axis=axis)
    return jnp.take_along_axis(jnp.asarray(a), indices, axis), indices


def take_along_axis(
    real: Function, arr: Any, indices: Any, axis: Any, *args: Any, **kwargs: Any
) -> Any:
    if "fill_value" not in kwargs:
        return NotImplemented
    fill_value = kwargs.pop("fill_value")
    taken = real(arr, indices, axis, *args, **kwargs)
    if fill_value is None:
        return taken
    # Booleans are filled with True, which marks exactly the places that were filled.
    filled = real(jnp.zeros(jnp.shape(arr), bool), indices, axis, *args, **kwargs)
    return jnp.where(filled, jnp.asarray(fill_value, taken.dtype), taken)


def cholesky(real: Function, a: ArrayLike, **kwargs: Any) -> Any:
    if not kwargs:
        return NotImplemented
    upper, symmetrize = kwargs.pop("upper", False), kwargs.pop("symmetrize_input", True)
    lower = jax.lax.linalg.cholesky(*inexact(a), symmetrize_input=symmetrize, **kwargs)
    return jnp.swapaxes(lower, -1, -2).conj() if upper else lower


def logsumexp(real: Function, a: ArrayLike, /, *args: Any, **kwargs: Any) -> Any:
    if "where" not in kwargs:
        return NotImplemented
    where = kwargs.pop("where")
    return real(a if where is None else jnp.where(where, inexact(a)[0], -jnp.inf), *args, **kwargs)
