"""Lets `functools.wraps` copy the compiled methods of an array, as wrappers of arrays do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._jax import arrays

Function = Callable[..., Any]


def give() -> None:
    for name, method in list(vars(arrays.ArrayImpl).items()):
        if not name.startswith("_") and getattr(method, "__qualname__", "") is None:
            setattr(arrays.ArrayImpl, name, _named(name, method))


def _named(name: str, method: Function) -> Function:
    def call(*args: Any, **kwargs: Any) -> Any:
        return method(*args, **kwargs)

    call.__name__, call.__qualname__ = name, f"ArrayImpl.{name}"
    return call
