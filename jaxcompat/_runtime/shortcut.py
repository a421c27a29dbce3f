"""Lets an eager call skip the wrappers that would only pass it on.

JAX dispatches a small operation in a few microseconds, and each wrapper adds one or two.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from jaxcompat._jax import homes

Function = Callable[..., Any]
Handler = TypeVar("Handler", bound=Function)

IdleTest = Callable[..., bool]
"""Takes the arguments of a call that starts with a concrete JAX array, and tells whether a wrapper
would pass them on unchanged. The answer is remembered, so it must hold for every call with the same
first dtype, the same keywords and the same types of arguments."""

_ON_ARRAYS = ("jax.Array.", "jax.lax.", "jax.nn.", "jax.numpy.", "jax.scipy.")
_MOST_FORMS = 256
_NOTHING = object()


class Layer(NamedTuple):
    inside: Function
    """The function that the wrapper passes a call on to."""
    is_idle: IdleTest


def idle_when(test: IdleTest) -> Callable[[Handler], Handler]:
    """Marks a handler as one that returns `NotImplemented` for the calls that pass the test."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["is_idle"] = test
        return handler

    return mark


def never(*args: Any, **kwargs: Any) -> bool:
    return False


idle_on_floats = idle_when(lambda array, /, *_, **__: array.dtype.kind == "f")
idle_on_concrete_arrays = idle_when(lambda *_, **__: True)


def past_idle(path: str, outermost: Function, layers: Sequence[Layer]) -> Function:
    """A function that does what `outermost` does. `layers` are its wrappers, innermost first."""
    if not layers or layers[-1].is_idle is never or not path.startswith(_ON_ARRAYS):
        return outermost
    try:
        concrete = homes.load("jaxcompat._jax.arrays.ArrayImpl")  # Its module imports JAX.
    except homes.MissingHomeError:
        return outermost
    entrances: dict[object, Function] = {}

    def call(first: Any = _NOTHING, /, *rest: Any, **kwargs: Any) -> Any:
        if type(first) is not concrete:
            return outermost(**kwargs) if first is _NOTHING else outermost(first, *rest, **kwargs)
        # Nesting tuples in a loop is quicker than unpacking into a flat one.
        form = first.aval.dtype
        if rest or kwargs:
            for value in rest:
                form = form, type(value)
            for name in kwargs:
                form = form, name, type(kwargs[name])
        try:
            entrance = entrances[form]
        except (KeyError, TypeError):  # A class with a metaclass of its own may have no hash.
            entrance = None
        entrance = entrance or first_busy(form, (first, *rest), kwargs)
        return entrance(first, *rest, **kwargs) if rest or kwargs else entrance(first)

    def first_busy(form: object, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Function:
        entrance = outermost
        for layer in reversed(layers):
            if not layer.is_idle(*args, **kwargs):
                break
            entrance = layer.inside
        if len(entrances) < _MOST_FORMS:
            with suppress(TypeError):
                entrances[form] = entrance
        return entrance

    return call
