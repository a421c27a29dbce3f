"""The abstract values above and below `ShapedArray`, and the functions that moved among them."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

import numpy as np

from jaxcompat._jax import core
from jaxcompat._legacy.tracing.callers import calling_frame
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
        same_type = isinstance(other, ConcreteArray) and self.shaped == other.shaped
        return same_type and np.array_equal(self.val, other.val)  # type: ignore[attr-defined]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return id(self.val)

    def __reduce__(self) -> tuple[object, ...]:
        return ConcreteArray, (self.val, self.weak_type)

    def __repr__(self) -> str:
        weak = ", weak_type=True" if self.weak_type else ""
        return f"ConcreteArray({self.val}, dtype={self.dtype.name}{weak})"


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


def concrete_aval(x: Any) -> Any:
    value = x.__jax_array__() if getattr(x, "__jax_array__", None) else x
    aval = core.typeof(value)
    is_plain = type(aval) is core.ShapedArray and isinstance(aval.dtype, np.dtype)
    has_value = hasattr(value, "__array__") or np.isscalar(value)
    is_concrete = is_plain and has_value and not isinstance(value, core.Tracer)
    return ConcreteArray(value) if is_concrete else aval


class _Concreteness(threading.local):
    is_wanted = False


_concreteness = _Concreteness()


def always_concrete(real: Function, x: Any) -> Any:
    return concrete_aval(x)


def get_concrete_aval(real: Function, x: Any) -> Any:
    """Only code that looks for a `ConcreteArray` is given one.

    JAX compares avals by identity and caches on them, so it would reject one, or worse, hand its
    value to another call. A plain aval is shared by all arrays of its type, and cannot hold it.
    """
    is_wanted = _concreteness.is_wanted or any(map(_names_concrete_array, _callers()))
    return concrete_aval(x) if is_wanted else NotImplemented


def _callers() -> Iterator[FrameType]:
    """The calling function, and the one that it may be a helper of."""
    frame = calling_frame()
    yield frame
    if frame.f_back is not None and not scope.is_internal(frame.f_back):
        yield frame.f_back


def _names_concrete_array(frame: FrameType) -> bool:
    names = frame.f_code.co_names
    return "ConcreteArray" in names or any(frame.f_globals.get(n) is ConcreteArray for n in names)


def value_in_aval(tracer: Any) -> Any:
    """An old tracer's value, which Python's `if` could use when its `aval` was concrete."""
    before, _concreteness.is_wanted = _concreteness.is_wanted, True
    try:
        aval = tracer.aval
    finally:
        _concreteness.is_wanted = before
    return aval.val if isinstance(aval, ConcreteArray) else None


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
