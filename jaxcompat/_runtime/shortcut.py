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
    from jaxcompat._jax import arrays  # It imports JAX.

    try:
        concrete = arrays.ArrayImpl
    except homes.MissingHomeError:
        return outermost
    entrances: dict[object, Function] = {}

    def call(*args: Any, **kwargs: Any) -> Any:
        if not args or type(args[0]) is not concrete:
            return outermost(*args, **kwargs)
        # Nesting tuples is quicker than unpacking into a flat one, and two arguments need no loop.
        form = args[0].aval.dtype
        if len(args) == 2:
            form = form, type(args[1])
        elif len(args) > 2:
            for value in args[1:]:
                form = form, type(value)
        if kwargs:
            for name in kwargs:
                form = form, name, type(kwargs[name])
        try:
            entrance = entrances[form]
        except (KeyError, TypeError):  # A class with a metaclass of its own may have no hash.
            entrance = None
        if entrance is None:
            entrance = first_busy(form, args, kwargs)
        return entrance(*args, **kwargs) if kwargs else entrance(*args)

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
