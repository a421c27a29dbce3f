"""`jnp.vectorize`, from before it heeded `jax_numpy_rank_promotion`."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

import jax

Function = Callable[..., Any]


def promoting_any_rank(real: Function, pyfunc: Function, /, **options: Any) -> Function:
    vectorized = real(pyfunc, **options)

    @wraps(vectorized)
    def call(*args: Any, **kwargs: Any) -> Any:
        setting = jax.numpy_rank_promotion.value
        if setting == "allow":
            return vectorized(*args, **kwargs)

        def strict(*args: Any, **kwargs: Any) -> Any:
            with jax.numpy_rank_promotion(setting):
                return pyfunc(*args, **kwargs)

        with jax.numpy_rank_promotion("allow"):
            return real(strict, **options)(*args, **kwargs)

    return call


def allowing_rank_promotion(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Allows rank promotion in those of JAX's own functions that are made with `vectorize`."""
    if jax.numpy_rank_promotion.value == "allow":
        return NotImplemented
    with jax.numpy_rank_promotion("allow"):
        return real(*args, **kwargs)
