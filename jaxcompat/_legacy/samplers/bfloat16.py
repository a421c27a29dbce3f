"""Before 0.4.7, a bfloat16 uniform took the top of 16 random bits. Now it draws 8.

Every sampler is built on that uniform. Rather than rebuild them all, they are given a key whose
generator answers a request for 8 bits with the top half of 16.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.samplers.generators import drawing_by


def _widely(generator: Any, key: jax.Array, bit_width: int, shape: Any) -> jax.Array:
    if bit_width != 8:
        return generator.random_bits(key, bit_width, shape)
    return (generator.random_bits(key, 16, shape) >> 8).astype("uint8")


def _is_bfloat16(argument: Any) -> bool:
    """Whether this is the dtype, in any spelling, or an array of it."""
    if isinstance(argument, str):
        return argument == "bfloat16"
    dtype = argument if isinstance(argument, type | np.dtype) else getattr(argument, "dtype", None)
    return dtype is not None and dtype == jnp.bfloat16


def _any_bfloat16(args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    return any(map(_is_bfloat16, (*args, *kwargs.values())))


def key_for(dtype: Any, key: Any) -> Any:
    """The key with which today's samplers give the old stream in that dtype."""
    return drawing_by(_widely, key) if _is_bfloat16(dtype) else key


def sampler(real: Callable[..., Any], key: Any, *args: Any, **kwargs: Any) -> Any:
    if not _any_bfloat16(args, kwargs):
        return NotImplemented
    return real(drawing_by(_widely, key), *args, **kwargs)


def initializer(real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    initialize = real(*args, **kwargs)
    by_default = _any_bfloat16(args, kwargs)

    @wraps(initialize)
    def init(key: Any, *args: Any, **kwargs: Any) -> Any:
        wide = by_default or _any_bfloat16(args, kwargs)
        return initialize(drawing_by(_widely, key) if wide else key, *args, **kwargs)

    return init
