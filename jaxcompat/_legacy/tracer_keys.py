"""Tracers as keys. From 0.4.9 until 0.4.36 they were hashed by identity."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import jax

from jaxcompat._catalog import index
from jaxcompat._legacy.parallel.static_arguments import ByIdentity
from jaxcompat._runtime import usage

Function = Callable[..., Any]


def make_tracers_hashable() -> None:
    """This patch holds for JAX's own code too, which hashes the static arguments of `jit`."""
    (entry,) = index.process_wide("jax.core.Tracer.__hash__")

    def by_identity(tracer: object) -> int:
        usage.note(entry)
        return object.__hash__(tracer)

    jax.core.Tracer.__hash__ = by_identity  # type: ignore[assignment]


def _as_key(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_as_key, value))
    return ByIdentity(value) if isinstance(value, jax.core.Tracer) else value


def _as_value(key: Any) -> Any:
    if type(key) is tuple:
        return tuple(map(_as_value, key))
    return key.value if isinstance(key, ByIdentity) else key


def _converting(convert: Function, function: Function) -> Any:
    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*map(convert, args), **{k: convert(v) for k, v in kwargs.items()})

    return call


def lru_cache(maxsize: Any, typed: bool) -> Any:
    if callable(maxsize):  # Used as a decorator, without parentheses.
        return lru_cache(128, typed)(maxsize)

    def decorate(function: Function) -> Function:
        cached = functools.lru_cache(maxsize, typed)(_converting(_as_value, function))
        call = functools.wraps(function)(_converting(_as_key, cached))
        for name in ("cache_clear", "cache_info", "cache_parameters"):
            setattr(call, name, getattr(cached, name))
        return call

    return decorate
