"""Functions that were a call of their own in a jaxpr, which profilers show as a group."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import jax

from jaxcompat._runtime.shortcut import idle_on_concrete_arrays

Function = Callable[..., Any]


def _as_a_call(name: str) -> Function:
    @cache
    def jitted(real: Function) -> Function:
        def function(x: Any) -> Any:
            return real(x)

        function.__name__ = name
        return jax.jit(function)

    @idle_on_concrete_arrays
    def handler(real: Function, /, *args: Any, **kwargs: Any) -> Any:
        is_traced = len(args) == 1 and not kwargs and isinstance(args[0], jax.core.Tracer)
        return jitted(real)(*args) if is_traced else NotImplemented

    return handler


isfinite, isnan, sign = map(_as_a_call, ("isfinite", "isnan", "sign"))
