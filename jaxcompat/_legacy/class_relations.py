"""Which of JAX's classes were subclasses of which, for `isinstance` and `singledispatch`."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import jax

from jaxcompat._jax import ad, core
from jaxcompat._runtime import scope


def count_tracers_as_arrays() -> None:
    """From 0.8.2 `jax.Array` has a metaclass of its own, which only answers for instances."""
    array_type: Any = type(jax.Array)
    todays = array_type.__subclasscheck__

    def is_subclass(cls: type, subclass: type) -> bool:
        if todays(cls, subclass):
            return True
        is_tracer = cls is jax.Array and issubclass(subclass, core.Tracer)
        return is_tracer and scope.calling_module().partition(".")[0] not in scope.INTERNAL

    array_type.__subclasscheck__ = is_subclass


class _StandIn(type):
    """A class that is the base of several, and otherwise the first of them.

    It inherits from none of them, or `singledispatch` could not put the bases in order.
    """

    _classes: tuple[type, ...]
    _build: Callable[..., Any]
    _excludes: Callable[[Any], bool]

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> Any:
        if "_classes" in body:
            return super().__new__(cls, name, bases, body)
        real = tuple(base._classes[0] if isinstance(base, _StandIn) else base for base in bases)
        return type(name, real, body)

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls._classes) and not cls._excludes(instance)

    def __subclasscheck__(cls, subclass: type) -> bool:
        return subclass is cls or issubclass(subclass, cls._classes)

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        return cls._build(*args, **kwargs)

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__") and name != "__match_args__":
            raise AttributeError(name)
        return getattr(cls._classes[0], name)

    def __setattr__(cls, name: str, value: object) -> None:
        # Libraries give JAX's traces the methods that their own primitives call.
        for each in cls._classes:
            setattr(each, name, value)

    def __eq__(cls, other: object) -> bool:
        # `singledispatch` orders classes in lists, and needs this one as the others' base.
        equals = cls._classes[:1] if scope.calling_module() == "functools" else cls._classes
        return other is cls or any(other is each for each in equals)

    def __hash__(cls) -> int:
        return hash(cls._classes[0])


@cache
def standing_for(
    real: type,
    *others: type,
    build: Callable[..., Any] | None = None,
    excluding: Callable[[Any], bool] = lambda instance: False,
) -> type:
    body: dict[str, Any] = {"_classes": (real, *others), "__module__": real.__module__}
    body |= {"_build": staticmethod(build or real), "_excludes": staticmethod(excluding)}
    # A subclass may call its base's initialiser by name.
    body["__init__"] = real.__init__  # type: ignore[misc]
    return _StandIn(real.__name__, (), body)


def including_linearize_tracers(real: type) -> type:
    return standing_for(real, ad.LinearizeTracer)


def including_linearize_traces(real: type) -> type:
    return standing_for(real, ad.LinearizeTrace)


def array_itself(alias: type) -> type:
    return jax.Array
