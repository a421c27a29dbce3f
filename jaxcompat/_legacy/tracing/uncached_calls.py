"""Transformations that ran their function anew, where JAX now has a cached trace of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial, wraps
from typing import Any

import jax

from jaxcompat._jax import binding, config
from jaxcompat._legacy.config import removed_flags
from jaxcompat._legacy.tracing.visible_tracers import staged_unless_it_asks

Function = Callable[..., Any]


def _copy_of(fun: Function) -> Function:
    """Returns the same function under another identity, for which JAX has no cached trace."""
    return wraps(fun)(lambda *args, **kwargs: fun(*args, **kwargs))


def checkpoint(real: Function, fun: Function | None = None, *rest: Any, **options: Any) -> Any:
    if fun is None:
        return NotImplemented

    @wraps(fun)
    def checkpointed(*args: Any, **kwargs: Any) -> Any:
        staged = partial(real(_copy_of(fun), *rest, **options), *args, **kwargs)
        return staged_unless_it_asks(fun, staged, partial(fun, *args, **kwargs))

    return checkpointed


def named_call(real: Function, fun: Function, *, name: str | None = None) -> Function:
    names_a_scope = removed_flags.settings()["jax_experimental_name_stack"]
    if names_a_scope.is_set and names_a_scope.value:
        return NotImplemented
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


@cache
def _is_checkifying() -> Any:
    """A setting that JAX keys its cached traces on."""
    return config.make_user_context(False)


def checkify(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if not config.HAS_USER_CONTEXTS:
        return NotImplemented
    checked = real(*args, **kwargs)

    @wraps(checked)
    def traced_apart(*args: Any, **kwargs: Any) -> Any:
        with _is_checkifying()(True):
            return checked(*args, **kwargs)

    return traced_apart
