"""Puts old methods and attributes on JAX's classes, where JAX's own code does not see them."""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType
from typing import Any

from jaxcompat._catalog.model import PLACEHOLDER, Member, as_homes
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import calls, scope, shortcut, usage
from jaxcompat._runtime.placeholders import placeholder
from jaxcompat._runtime.view import View

_ABSENT: Any = object()

Getter = Callable[[Any, type], Any]


class _Member(scope.Descriptor):
    def __init__(self, name: str, original: Any, entries: list[Member]) -> None:
        self.name, self.entries = name, entries
        self.getters = {}
        self.__doc__ = None if original is _ABSENT else original.__doc__
        self.stand_before(original)

    def stand_before(self, original: Any) -> None:
        self.original = original
        has_getter = hasattr(type(original), "__get__")
        self.getters.clear()
        self.todays = original.__get__ if has_getter else self._plain_value

    def first_getter(self, view: View | None) -> Getter:
        # Outside `only`, restored members are there, and old results are not.
        return getter_for(view or View(), self.entries, self.todays)

    def _plain_value(self, instance: Any, owner: type) -> Any:
        if self.original is not _ABSENT:
            return self.original
        # Tracers answer most members from `__getattr__`.
        if instance is not None and hasattr(owner, "__getattr__"):
            return instance.__getattr__(self.name)
        raise AttributeError(f"{owner.__name__!r} object has no attribute {self.name!r}")


class _SettableMember(_Member):
    def __set__(self, instance: Any, value: Any) -> None:
        self.original.__set__(instance, value)

    def __delete__(self, instance: Any) -> None:
        self.original.__delete__(instance)


def getter_for(view: View, entries: list[Member], todays: Getter) -> Getter:
    getter, method = todays, None
    layers: list[shortcut.Layer] = []
    for entry in sorted(entries, key=calls.by_release, reverse=True):
        if not (view.had(entry) if entry.fidelity is PLACEHOLDER else view.wants(entry)):
            continue
        if entry.handler:
            real = method or _as_function(getter, entry.name)
            layers.append(calls.layer_of_handler(entry, entry.handler, real))
            method = calls.handled(entry, entry.handler, real)
            getter = _as_getter(shortcut.past_idle(entry.path, method, tuple(layers)), entry.name)
        else:
            getter, method, layers = _with_entry(entry, getter), None, []
    return getter


def _as_function(getter: Getter, name: str) -> calls.Function:
    """Turns the method that a getter gives into a function that takes the instance first."""
    function = getattr(getter, "__self__", None)
    if type(function) is FunctionType:
        return function

    def static(owner: type, /, *args: Any, **kwargs: Any) -> Any:
        return getter(None, owner)(owner, *args, **kwargs)

    def real(instance: Any, /, *args: Any, **kwargs: Any) -> Any:
        return getter(instance, type(instance))(*args, **kwargs)

    return static if name == "__new__" else real


def _as_getter(method: calls.Function, name: str) -> Getter:
    method.__name__ = method.__qualname__ = name
    return method.__get__


def _bound(member: Any, instance: Any, owner: type) -> Any:
    bind = getattr(type(member), "__get__", None)
    return member if bind is None else bind(member, instance, owner)


def _with_entry(entry: Member, newer: Getter) -> Getter:
    def restored(instance: Any, owner: type) -> Any:
        member = (
            calls.code_of(entry, entry.restore) if entry.restore else placeholder(entry.path, entry)
        )
        value = _bound(member, instance, owner)
        usage.note(entry)
        return value

    def changed_attribute(instance: Any, owner: type) -> Any:
        todays = newer(instance, owner)
        return todays if instance is None else calls.code_of(entry, entry.getter)(instance, todays)

    return changed_attribute if entry.getter else restored


def patch(entry: Member) -> None:
    for home in filter(versions.holds, as_homes(entry.classes)):
        _patch_class(homes.load(home.path), entry)


def _patch_class(owner: type, entry: Member) -> None:
    name = entry.name
    current = next((vars(base)[name] for base in owner.__mro__ if name in vars(base)), _ABSENT)
    entries = [entry]
    if isinstance(current, _Member):
        entries += [other for other in current.entries if other is not entry]
        current = current.original
    kind = _SettableMember if hasattr(type(current), "__set__") else _Member
    setattr(owner, name, kind(name, current, entries))
