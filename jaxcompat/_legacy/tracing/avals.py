"""The abstract values above and below `ShapedArray`, and the functions that moved among them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from jaxcompat._jax import aval_tables, core
from jaxcompat._runtime import scope

Function = Callable[..., Any]


class _EveryArrayType(type):
    """`ShapedArray` used to be a subclass of `UnshapedArray`."""

    def __instancecheck__(cls, instance: object) -> bool:
        return issubclass(type(instance), cls)

    def __subclasscheck__(cls, subclass: type) -> bool:
        inherited = cls is UnshapedArray and issubclass(subclass, core.ShapedArray)
        return inherited or super().__subclasscheck__(subclass)


class UnshapedArray(core.AbstractValue, metaclass=_EveryArrayType):
    array_abstraction_level = 4

    def __init__(self, dtype: Any, weak_type: bool = False) -> None:
        self.dtype, self.weak_type = core.ShapedArray((), dtype).dtype, weak_type

    def update(self, dtype: Any = None, weak_type: bool | None = None) -> UnshapedArray:
        weak_type = self.weak_type if weak_type is None else weak_type
        return UnshapedArray(self.dtype if dtype is None else dtype, weak_type)

    def update_weak_type(self, weak_type: bool) -> UnshapedArray:
        return self.update(weak_type=weak_type)

    def str_short(self, *args: Any, **kwargs: Any) -> str:
        return str(self.dtype.name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.dtype, self.weak_type))

    def __repr__(self) -> str:
        return f"UnshapedArray({self.dtype.name}{', weak_type=True' if self.weak_type else ''})"


_FIELDS = [
    name
    for base in core.ShapedArray.__mro__
    for name in vars(base).get("__slots__", ())
    if name != "__weakref__"
]


class ConcreteArray(core.ShapedArray):
    """The type of an array together with its value. Updating it gives a `ShapedArray`."""

    array_abstraction_level = 0
    val: Any
    shaped: Any

    def __new__(cls, *args: Any, **kwargs: Any) -> ConcreteArray:
        _make_known_to_jax()
        return object.__new__(cls)

    def __init__(self, *args: Any, weak_type: bool | None = None, **kwargs: Any) -> None:
        if "val" in kwargs:
            args = (*args, kwargs.pop("val"))
        # The leading dtype came in 0.2.26. It always had to be the value's own.
        if args and isinstance(args[0], np.dtype | type):
            args = args[1:]
        val, weak_type = args if len(args) == 2 else (*args, weak_type)
        shaped = (
            core.typeof(val) if weak_type is None else core.typeof(val).update(weak_type=weak_type)
        )
        fields = {name: getattr(shaped, name) for name in _FIELDS if hasattr(shaped, name)}
        for name, value in {**fields, "val": val, "shaped": shaped}.items():
            object.__setattr__(self, name, value)

    def strip_weak_type(self) -> ConcreteArray:
        return ConcreteArray(self.val, weak_type=False)

    def normalize(self) -> Any:
        return self.shaped.normalize()

    def __eq__(self, other: object) -> bool:
        return self._equals(other)

    def __ne__(self, other: object) -> bool:
        return not self._equals(other)

    def _equals(self, other: Any) -> bool:
        if isinstance(other, ConcreteArray):
            return self.shaped == other.shaped and np.array_equal(self.val, other.val)
        # JAX now checks types with `==`, where it used to drop the value first.
        return scope.calling_module(2).startswith("jax.") and bool(self.shaped == other)

    def __hash__(self) -> int:
        return id(self.val)

    def __reduce__(self) -> tuple[object, ...]:
        return ConcreteArray, (self.val, self.weak_type)

    def __repr__(self) -> str:
        weak = ", weak_type=True" if self.weak_type else ""
        return f"ConcreteArray({self.val}, dtype={self.dtype.name}{weak})"


@cache
def _make_known_to_jax() -> None:
    if core.IS_STACKLESS:
        aval_tables.share_rules_of_shaped_array(ConcreteArray)


def constructible_unshaped_array(real: type) -> type:
    return UnshapedArray


def raise_to_shaped(aval: Any, weak_type: bool | None = None) -> Any:
    if not core.IS_STACKLESS:
        return core.raise_to_shaped(aval, weak_type)
    shaped = aval.shaped if isinstance(aval, ConcreteArray) else aval
    keeps_weakness = weak_type is None or not hasattr(shaped, "weak_type")
    return shaped if keeps_weakness else shaped.update(weak_type=weak_type)


def raise_concrete_to_shaped(real: Function, aval: Any, weak_type: bool | None = None) -> Any:
    if weak_type is None and not isinstance(aval, ConcreteArray):
        return NotImplemented
    return raise_to_shaped(aval, weak_type)


def shaped_type(x: Any) -> Any:
    return raise_to_shaped(core.typeof(x))


def lattice_join(x: Any, y: Any) -> Any:
    """The most specific abstract value that covers both."""
    if x is None or y is None or x == y:
        return y if x is None else x
    if not all(hasattr(aval, "dtype") for aval in (x, y)) or x.dtype != y.dtype:
        raise TypeError(f"{x} and {y} have no common type")
    weak_type = x.weak_type and y.weak_type
    both_shaped = isinstance(x, core.ShapedArray) and isinstance(y, core.ShapedArray)
    if both_shaped and x.shape == y.shape:
        return raise_to_shaped(x, weak_type)
    return UnshapedArray(x.dtype, weak_type)


def join_unequal_avals(real: Function, x: Any, y: Any) -> Any:
    return lattice_join(x, y)


def is_opaque_dtype(dtype: Any) -> bool:
    return hasattr(dtype, "_rules")


def has_opaque_dtype(x: Any) -> bool:
    return is_opaque_dtype(core.typeof(x).dtype)


def check_valid_jaxtype(x: Any) -> None:
    if not core.valid_jaxtype(x):
        raise TypeError(f"{x!r}, of type {type(x)}, is not a valid JAX type")


def unmapped_aval_with_axis_name(real: Function, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 4 or not isinstance(args[3], core.AbstractValue):
        return NotImplemented
    size, _, axis, aval = args
    return real(size, axis, raise_to_shaped(aval), **kwargs)
