"""Wraps JAX's functions in the call forms and results of other releases."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial, update_wrapper
from types import MethodType
from typing import Any

from jaxcompat._catalog import index, wrapping
from jaxcompat._catalog.model import CallChange, Entry, NewForm
from jaxcompat._catalog.releases import release
from jaxcompat._jax import homes, patching, versions
from jaxcompat._runtime import arguments, flags, frames, shortcut, usage
from jaxcompat._runtime.view import View

Function = Callable[..., Any]

_adapted: dict[tuple[View, str], tuple[object, object]] = {}


class Adapted:
    """A wrapped function that keeps the original's attributes, such as `lower` and `reduce`.

    It is not equal to the original, or `jit` would give one the other's cached result.
    """

    # As a slot, `__call__` can be the instance's own function, which saves a frame on each call.
    __slots__ = ("__call__", "__dict__", "__weakref__")
    __wrapped__: Function

    def __init__(self, call: Function, original: Function, view: View, path: str) -> None:
        update_wrapper(self, original, updated=())
        self.__call__, self._recipe = call, (view, *path.rsplit(".", 1))

    def __get__(self, instance: object, owner: type | None = None) -> Function:
        binds = instance is not None and hasattr(type(self.__wrapped__), "__get__")
        return MethodType(self, instance) if binds else self

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__wrapped__, name)

    def __dir__(self) -> list[str]:
        return dir(self.__wrapped__)

    def __repr__(self) -> str:
        return repr(self.__wrapped__)


class AdaptedKey(Adapted):
    """This wrapper equals its original, because array libraries key tables by NumPy's functions."""

    def __eq__(self, other: object) -> bool:
        return self.__wrapped__ is (other.__wrapped__ if isinstance(other, Adapted) else other)

    def __hash__(self) -> int:
        return hash(self.__wrapped__)


class AdaptedClass(AdaptedKey):
    """Wraps a class's constructor. As a type, a base or a key, it acts as the original class."""

    __wrapped__: type

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self.__wrapped__)

    def __subclasscheck__(self, subclass: type) -> bool:
        return issubclass(subclass, self.__wrapped__)

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (self.__wrapped__,)

    def __or__(self, other: Any) -> Any:
        return self.__wrapped__ | getattr(other, "__wrapped__", other)

    __ror__ = __or__


def adapt(view: View, path: str, original: Any) -> Any:
    """Wraps `original` for the view, or returns it as it is if nothing about it changed."""
    known = _adapted.get((view, path))
    if known is not None and known[0] is original:
        return known[1]
    value = function = original
    layers: list[shortcut.Layer] = []
    for entry in _changes(view, path):
        if entry.handler:
            layers.append(layer_of_handler(entry, entry.handler, function))
            wrap = _handled_after_error if entry.after_error else handled
            function = wrap(entry, entry.handler, function)
        if entry.sequences:
            layers.append(shortcut.Layer(function, _has_no_sequence))
            function = _taking_sequences(entry, function)
        if arguments.has_work(entry):
            layers.append(shortcut.Layer(function, partial(_needs_no_translation, entry)))
            function = _translated(entry, function)
        if entry.replace:
            value = function = _replaced(entry, _dressed(function, value, view, path), view)
            layers = []
    function = shortcut.past_idle(path, function, layers)
    # Outermost, because the handlers of old samplers draw random numbers too.
    for flag in flags.governing(view, path):
        function = flags.under_default(flag, function, view.had(flag))
    if view.is_mirror and function is not value:
        function = frames.hidden(function)
    value = _dressed(function, value, view, path)
    _adapted[view, path] = original, value
    return value


def _dressed(function: Function, original: Any, view: View, path: str) -> Any:
    if function is original:
        return original
    if isinstance(original, type):
        return AdaptedClass(function, original, view, path)
    return (AdaptedKey if path.startswith("numpy.") else Adapted)(function, original, view, path)


@cache
def _changes(view: View, path: str) -> list[CallChange]:
    """Lists the changes to undo or to bring forward, from the installed release outwards."""
    entries = [entry for entry in index.at(path) if isinstance(entry, CallChange)]
    newer = [e for e in entries if isinstance(e, NewForm) and not versions.has_changed(e)]
    older = [e for e in entries if not isinstance(e, NewForm) and versions.has_changed(e)]
    if view.is_mirror and view.as_of is None and wrapping.needs_dated_mirror(path):
        older = []
    wanted = sorted(filter(view.wants, older), key=by_release, reverse=True)
    return wanted + sorted(newer, key=by_release) if view.is_mirror else wanted


def by_release(entry: Entry) -> tuple[int, ...]:
    return release(entry.release or "0")


_code: dict[str, Any] = {}


def code_of(entry: Entry, path: str) -> Any:
    """Loads the function that an entry names. A module that does not load is tried only once."""
    if path not in _code:
        try:
            _code[path] = homes.first(entry.path, path)
        except homes.MissingHomeError as error:
            _code[path] = error
    found = _code[path]
    if type(found) is homes.MissingHomeError:
        raise homes.missing(entry.path, found) from found.__cause__
    return found


def _replaced(entry: CallChange, real: Any, view: View) -> Any:
    try:
        replace = code_of(entry, entry.replace)
        return replace(real, view.as_of) if entry.takes_era else replace(real)
    except Exception as error:
        _raise_unless_dispensable(entry, error)
    return real


def _raise_unless_dispensable(entry: Entry, error: Exception) -> None:
    """Raises the error, unless JAX's own function can safely take the call.

    That is so for an old call form, which JAX rejects. It is not so for an old result, which would
    change in silence.
    """
    if not patching.is_our_failure(error):
        raise error
    if entry.changes_results or isinstance(entry, NewForm):
        if isinstance(error, homes.MissingHomeError):
            raise homes.missing(f"the old result of {entry.path}", error) from error
        raise error


def layer_of_handler(entry: Entry, handler: str, real: Function) -> shortcut.Layer:
    def is_idle(*args: Any, **kwargs: Any) -> bool:
        try:
            test = getattr(code_of(entry, handler), "is_idle", shortcut.never)
        except homes.MissingHomeError:  # The wrapper decides whether the call can do without it.
            return False
        return test(*args, **kwargs)

    # A handler that waits for an error is not loaded until there is one.
    return shortcut.Layer(real, shortcut.never if getattr(entry, "after_error", False) else is_idle)


def _has_no_sequence(*args: Any, **kwargs: Any) -> bool:
    return not any(isinstance(value, arguments.SEQUENCES) for value in (*args, *kwargs.values()))


def _needs_no_translation(entry: CallChange, /, *args: Any, **kwargs: Any) -> bool:
    return arguments.translate(entry, args, kwargs) is None


def handled(entry: Entry, handler: str, real: Function) -> Function:
    code: Any = None
    without_keywords: Any = None

    def call(*args: Any, **kwargs: Any) -> Any:
        nonlocal code, without_keywords
        try:
            if code is None:
                # In this order, since another thread may be here too.
                found = code_of(entry, handler)
                without_keywords = getattr(found, "without_keywords", found)
                code = found
            result = code(real, *args, **kwargs) if kwargs else without_keywords(real, *args)
        except Exception as error:
            _raise_unless_dispensable(entry, error)
            # If the call has the old form after all, the traceback shows why that was not taken.
            return real(*args, **kwargs)
        if result is NotImplemented:
            return real(*args, **kwargs)
        if usage.listeners:
            usage.note_result(entry, call, real, args, kwargs)
        return result

    return call


def _handled_after_error(entry: Entry, handler: str, real: Function) -> Function:
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return real(*args, **kwargs)
        except (TypeError, ValueError) as refusal:
            try:
                result = code_of(entry, handler)(real, *args, **kwargs)
            except Exception as error:
                _raise_unless_dispensable(entry, error)
                raise refusal from error
            if result is NotImplemented:
                raise
        usage.note(entry)
        return result

    return call


def _translated(entry: CallChange, real: Function) -> Function:
    def call(*args: Any, **kwargs: Any) -> Any:
        translation = arguments.translate(entry, args, kwargs)
        if translation is not None:
            args, kwargs = translation
            usage.note(entry)
        return real(*args, **kwargs)

    return call


def _taking_sequences(entry: CallChange, real: Function) -> Function:
    def call(*args: Any, **kwargs: Any) -> Any:
        for value in (*args, *kwargs.values()) if kwargs else args:
            if isinstance(value, arguments.SEQUENCES):
                if converted := arguments.with_arrays(entry, args, kwargs):
                    args, kwargs = converted
                    usage.note(entry)
                break
        return real(*args, **kwargs)

    return call
