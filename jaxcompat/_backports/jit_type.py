"""The type of the mirror's `jit`. Only type checkers read this.

Before JAX 0.8.1 the signature of `jit` requires the function, which would make them reject
`@jit(static_argnames=...)`. On later releases they see JAX's own signature.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, overload

import jax

_Jitted = TypeVar("_Jitted", covariant=True)


class _Factory(Protocol):
    def __call__(self, *, static_argnames: str) -> object: ...


class _Older(Protocol[_Jitted]):
    """mypy needs the two cases to exclude each other. This argument went in JAX 0.8.2."""

    def __call__(self, fun: Callable[[], None], /, *, abstracted_axes: None) -> _Jitted: ...


class _EitherForm(Protocol[_Jitted]):
    @overload
    def __call__(self, fun: Callable[..., Any], *args: Any, **options: Any) -> _Jitted: ...
    @overload
    def __call__(self, **options: Any) -> Callable[[Callable[..., Any]], _Jitted]: ...


_Modern = TypeVar("_Modern", bound=_Factory)


@overload
def _in_either_form(function: _Modern) -> _Modern: ...
@overload
def _in_either_form(function: _Older[_Jitted]) -> _EitherForm[_Jitted]: ...
def _in_either_form(function: Any) -> Any:
    return function


jit = _in_either_form(jax.jit)
