"""The avals that held a value, as `get_aval` gave them, and what lets JAX take them back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from jaxcompat._jax import core
from jaxcompat._legacy.tracing.avals import ConcreteArray, raise_to_shaped
from jaxcompat._runtime import scope


def concrete_aval(x: Any) -> Any:
    value = x.__jax_array__() if getattr(x, "__jax_array__", None) else x
    # A tracer of `jvp` or `grad` knows its primal. JAX's caches may hand a staged tracer the aval
    # of another call, so the value is never taken from there.
    aval, known = raise_to_shaped(core.typeof(value)), core.to_concrete_value(value)
    is_plain = type(aval) is core.ShapedArray and isinstance(aval.dtype, np.dtype)
    if is_plain and isinstance(known, int | float | complex):
        known = np.asarray(known, aval.dtype)
    has_value = hasattr(known, "__array__")
    return ConcreteArray(known, weak_type=aval.weak_type) if is_plain and has_value else aval


def with_value(real: Callable[..., Any], x: Any) -> Any:
    return concrete_aval(x)


def value_in_aval(tracer: Any) -> Any:
    """An old tracer's value, which Python's `if` could use when its `aval` was concrete."""
    aval = tracer.aval
    return aval.val if isinstance(aval, ConcreteArray) else None


class _PlainForJax(property):
    """An old tracer's `aval`. Given a concrete one, `jit` would compile again for each value."""

    def __get__(self, tracer: Any, owner: type | None = None) -> Any:
        aval = super().__get__(tracer, owner)
        is_hidden = isinstance(aval, ConcreteArray) and scope.calling_module().startswith("jax.")
        return aval.shaped if is_hidden else aval


def adopt_old_tracers(base: Any = None) -> None:
    """Fit the subclasses of `Tracer` that have been defined so far to today's JAX."""
    kinds: list[Any] = (base or core.Tracer).__subclasses__()
    for kind in kinds:
        adopt(kind)
        adopt_old_tracers(kind)


def adopt(kind: Any) -> None:
    if kind.__module__.partition(".")[0] == "jax":
        return
    if kind.to_concrete_value is core.Tracer.to_concrete_value:
        kind.to_concrete_value = value_in_aval
    if type(aval := vars(kind).get("aval")) is property:
        kind.aval = _PlainForJax(aval.fget, aval.fset, aval.fdel)
