"""`checkpoint` and `named_call` as call primitives, which ran their function on every call."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

import jax

from jaxcompat._jax import binding

Function = Callable[..., Any]


def _copy_of(fun: Function) -> Function:
    """The same function under another identity, for which JAX has no cached trace."""
    return wraps(fun)(lambda *args, **kwargs: fun(*args, **kwargs))


def checkpoint(real: Function, fun: Function | None = None, *rest: Any, **options: Any) -> Any:
    if fun is None:
        return NotImplemented

    @wraps(fun)
    def checkpointed(*args: Any, **kwargs: Any) -> Any:
        return real(_copy_of(fun), *rest, **options)(*args, **kwargs)

    return checkpointed


def named_call(real: Function, fun: Function, *, name: str | None = None) -> Function:
    scoped = real(fun, name=name)

    @wraps(fun)
    def called(*args: Any, **kwargs: Any) -> Any:
        def computation() -> Any:
            return scoped(*args, **kwargs)

        if not binding.is_staging():
            return computation()
        computation.__name__ = name or fun.__name__
        return jax.jit(computation)()

    return called
