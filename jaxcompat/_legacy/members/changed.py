"""Old forms of the methods that arrays, `.at[]` and `ShapeDtypeStruct` still have."""

from __future__ import annotations

import operator
from typing import Any

import jax

from jaxcompat._legacy.call_forms.arguments import Function
from jaxcompat._runtime.shortcut import idle_when

_idle_without_container = idle_when(
    lambda *args, **_: not any(isinstance(each, list | tuple | dict | set) for each in args)
)


def clip(real: Function, array: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 3 and kwargs.keys().isdisjoint(("a_min", "a_max", "out")):
        return NotImplemented
    if kwargs.pop("out", args[2] if len(args) > 2 else None) is not None:
        raise NotImplementedError("JAX arrays are immutable, so `clip` cannot write to `out`")
    return real(array, *args[:2], **{name.removeprefix("a_"): kwargs[name] for name in kwargs})


def sort(real: Function, array: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Every kind was the stable sort that is still the default."""
    if len(args) < 2 and kwargs.get("kind") is None:
        return NotImplemented
    kwargs.pop("kind", None)
    return real(array, *args[:1], **dict(zip(["order"], args[2:], strict=False)), **kwargs)


def _naming_options_after(count: int) -> Function:
    def handler(real: Function, /, *args: Any, **kwargs: Any) -> Any:
        if len(args) <= count:
            return NotImplemented
        names = ("indices_are_sorted", "unique_indices", "mode", "fill_value")
        return real(*args[:count], **dict(zip(names, args[count:], strict=False)), **kwargs)

    return handler


indexed_get = _naming_options_after(1)
indexed_update = _naming_options_after(2)


@_idle_without_container
def equals_container(real: Function, array: Any, other: Any) -> Any:
    return False if isinstance(other, list | tuple | dict | set) else NotImplemented


@_idle_without_container
def differs_from_container(real: Function, array: Any, other: Any) -> Any:
    return True if isinstance(other, list | tuple | dict | set) else NotImplemented


def struct_with_named_shape(real: Function, struct: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 3 and "named_shape" not in kwargs:
        return NotImplemented
    kwargs.update(zip(("named_shape", "sharding"), args[2:], strict=False))
    named_shape = dict(kwargs.pop("named_shape") or {})
    if any(isinstance(size, int) for size in named_shape.values()):
        raise NotImplementedError("JAX no longer has named shapes, so `named_shape` takes no axes")
    real(struct, *args[:2], **kwargs)
    if named_shape:
        # Libraries kept their own notes there. The instance has no room, so a subclass holds them.
        members = {"__slots__": (), "named_shape": named_shape}
        object.__setattr__(
            struct, "__class__", type(type(struct).__name__, (type(struct),), members)
        )
    return None


def assign_to_struct(real: Function, struct: Any, name: str, value: Any) -> Any:
    if name not in ("shape", "dtype", "weak_type", "sharding"):
        return NotImplemented
    is_computed = isinstance(getattr(type(struct), name), property)
    return object.__setattr__(struct, f"_{name}" if is_computed else name, value)


def struct_with_unknown_sizes(real: Function, struct: Any, /, *args: Any, **kwargs: Any) -> Any:
    shape = args[0] if args else kwargs.get("shape")
    if not isinstance(shape, list | tuple) or not any(size is None for size in shape):
        return NotImplemented
    kwargs.pop("shape", None)
    real(struct, [0 if size is None else size for size in shape], *args[1:], **kwargs)
    return object.__setattr__(struct, "shape", tuple(shape))


def struct_with_varying_axes(real: Function, struct: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "vma" not in kwargs:
        return NotImplemented
    if (axes := kwargs.pop("vma")) is not None:
        kwargs["manual_axis_type"] = jax.sharding.ManualAxisType(varying=frozenset(axes))
    return real(struct, *args, **kwargs)


def as_python_prints_it(real: Function, scalar: Any) -> str:
    builtin = type(scalar).__mro__[-2]
    return repr(builtin(scalar))


@_idle_without_container
def repeat_sequence(real: Function, array: Any, other: Any) -> Any:
    """The array declined, and Python went on to repeat the sequence."""
    return other * operator.index(array) if isinstance(other, list | tuple) else NotImplemented


def view_as_default_float(real: Function, array: Any, /, dtype: Any = None, **kwargs: Any) -> Any:
    return real(array, float, **kwargs) if dtype is None else NotImplemented


def absent_if_none(instance: Any, todays: Any) -> Any:
    if todays is None:
        raise AttributeError
    return todays
