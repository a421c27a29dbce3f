"""Puts old methods and attributes on JAX's classes, where JAX's own code does not see them."""

from __future__ import annotations

from collections.abc import Callable
from types import MethodType
from typing import Any

from jaxcompat._catalog.model import PLACEHOLDER, Member, as_homes
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import calls, scope, usage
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
    getter = todays
    for entry in sorted(entries, key=calls.by_release, reverse=True):
        if view.had(entry) if entry.fidelity is PLACEHOLDER else view.wants(entry):
            getter = _with_entry(entry, getter)
    return getter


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

    is_static = entry.name == "__new__"

    def real(instance: Any, /, *args: Any, **kwargs: Any) -> Any:
        if is_static:  # Its first argument is the class.
            return newer(None, instance)(instance, *args, **kwargs)
        return newer(instance, type(instance))(*args, **kwargs)

    method = calls.handled(entry, entry.handler, real)
    method.__name__ = method.__qualname__ = entry.name

    def changed_method(instance: Any, owner: type) -> Any:
        return method if instance is None else MethodType(method, instance)

    return changed_method if entry.handler else changed_attribute if entry.getter else restored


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
