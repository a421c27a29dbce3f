"""Earlier forms of the private functions behind `jax.random`, which libraries call."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from jaxcompat._jax import prng

Function = Callable[..., Any]


def check_unnamed_key(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 1 or kwargs:
        return NotImplemented
    return real("jax.random", args[0], allow_batched=True)


def bits_from_raw_key(real: Function, key: Any, /, *args: Any, **kwargs: Any) -> Any:
    if not isinstance(key.dtype, np.dtype):
        return NotImplemented
    return real(prng.random_wrap(key, impl=prng.default_prng_impl()), *args, **kwargs)


def only_stream(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    (bits,) = real(*args, **kwargs)
    return bits
