"""The old random stream, for code that draws without calling `jax.random`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._runtime import flags


def drawing(real: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    for flag in flags.changed_defaults():
        real = flags.under_default(flag, real)
    return real(*args, **kwargs)


def binding(real: Callable[..., Any], primitive: Any, /, *args: Any, **params: Any) -> Any:
    """An interpreter of jaxprs binds what `jax.random` traced, long after that call returned."""
    draws = primitive.name.startswith("random_")
    return drawing(real, primitive, *args, **params) if draws else NotImplemented
