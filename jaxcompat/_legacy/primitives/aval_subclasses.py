"""Subclasses of `ShapedArray`, which libraries gave their own primitives' values.

`ShapedArray` is now interned and immutable, and JAX calls methods that old subclasses do not
override. A subclass that old code defines gets a base class in between, which bridges the two.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from jaxcompat._jax import core
from jaxcompat._legacy.class_views import view_of_class
from jaxcompat._runtime import scope
from jaxcompat._runtime.view import had_at


class _Bridge(core.ShapedArray):
    __slots__ = ()
    __setattr__ = object.__setattr__

    def __new__(cls, *args: Any, **kwargs: Any) -> _Bridge:
        return object.__new__(cls)

    def __init__(
        self,
        shape: Any,
        dtype: Any,
        weak_type: bool = False,
        named_shape: Any = None,
        **fields: Any,
    ) -> None:
        if named_shape:
            raise NotImplementedError("Abstract values no longer have named axes.")
        plain = core.ShapedArray(shape, dtype, weak_type, **fields)
        slots = (name for base in type(plain).__mro__ for name in vars(base).get("__slots__", ()))
        for name in slots:
            if name != "__weakref__" and hasattr(plain, name):
                setattr(self, name, getattr(plain, name))

    def _key(self) -> tuple[Any, ...]:
        return type(self), self.shape, self.dtype, self.weak_type

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Bridge) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def update_weak_type(self, weak_type: bool) -> Any:
        return self if weak_type == self.weak_type else self.update(weak_type=weak_type)

    def at_least_vspace(self) -> Any:
        return super().to_tangent_aval()

    def to_tangent_aval(self) -> Any:
        is_overridden = type(self).at_least_vspace is not _Bridge.at_least_vspace
        return self.at_least_vspace() if is_overridden else super().to_tangent_aval()

    def to_ct_aval(self) -> Any:
        return self.to_tangent_aval()


def _ignoring_newer_arguments(method: Callable[..., Any]) -> Callable[..., Any]:
    """JAX also passes shardings and options for printing them, which these values do not have."""
    parameters = inspect.signature(method).parameters
    if any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in parameters.values()):
        return method

    @wraps(method)
    def call(*args: Any, **kwargs: Any) -> Any:
        if scope.calling_module().partition(".")[0] in scope.INTERNAL:
            args = args[: len(parameters)]
            kwargs = {name: value for name, value in kwargs.items() if name in parameters}
        return method(*args, **kwargs)

    return call


def _bridge(cls: Any, **options: Any) -> None:
    super(core.ShapedArray, cls).__init_subclass__(**options)
    if not had_at(view_of_class(cls), "jax.core.ShapedArray.__init_subclass__"):
        return
    cls.__bases__ = tuple(_Bridge if base is core.ShapedArray else base for base in cls.__bases__)
    _shield_overrides(cls)


def _shield_overrides(cls: type) -> None:
    for name in {"update", "str_short"} & vars(cls).keys():
        setattr(cls, name, _ignoring_newer_arguments(vars(cls)[name]))


class _Base(_Bridge):
    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super(core.ShapedArray, cls).__init_subclass__(**options)
        _shield_overrides(cls)


def bridged(real: type) -> type:
    return _Base


def bridge_subclasses() -> None:
    core.ShapedArray.__init_subclass__ = classmethod(_bridge)  # type: ignore[assignment]


def _with_weak_type(aval: Any, weak_type: bool) -> Any:
    return core.ShapedArray(aval.shape, aval.dtype, weak_type)


raise_to_shaped_mappings: dict[type, Callable[[Any, bool], Any]] = {
    core.ShapedArray: _with_weak_type,
    core.AbstractToken: lambda aval, weak_type: aval,
}
