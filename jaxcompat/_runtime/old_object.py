"""One object with its old members, for migrated code. JAX's classes stay as they are."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from types import ModuleType
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Member, Patch, Removed, as_homes
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import calls, members, process, resolve, scipy_calls
from jaxcompat._runtime.view import View


class OldObject:
    def __init__(self, receiver: object, view: View) -> None:
        object.__setattr__(self, "_state", (receiver, view))

    def __getattribute__(self, name: str) -> Any:
        receiver, view = object.__getattribute__(self, "_state")
        if isinstance(receiver, ModuleType):
            return _in_module(receiver, name, view)
        if name == "__mro_entries__":
            return lambda bases: (_base(receiver),)
        if path := scipy_calls.path_of_method(receiver, name):
            return calls.adapt(view, path, getattr(receiver, name))
        kind: Any = type(receiver)
        return _getter(kind, name, view)(receiver, kind)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        """Make an instance of a class, in the two steps that Python takes."""
        kind, view = object.__getattribute__(self, "_state")
        if type(kind).__module__.startswith("jaxcompat."):  # Our stand-ins take the old forms.
            return kind(*args, **kwargs)
        made = _getter(kind, "__new__", view)(None, kind)(kind, *args, **kwargs)
        if isinstance(made, kind):
            _getter(kind, "__init__", view)(made, kind)(*args, **kwargs)
        return made


def _in_module(module: ModuleType, name: str, view: View) -> Any:
    if module.__name__.partition(".")[0] in ("jax", "jaxlib", "numpy"):
        return resolve.lookup(view, module.__name__, name)
    removed = (e for e in index.in_module(module.__name__).get(name, ()) if isinstance(e, Removed))
    entry = None if hasattr(module, name) else next(removed, None)
    return (
        homes.load(entry.homes[0].path)
        if entry
        else calls.adapt(view, f"{module.__name__}.{name}", getattr(module, name))
    )


@cache
def _getter(kind: type, name: str, view: View) -> members.Getter:
    def todays(instance: Any, owner: type) -> Any:
        return getattr(owner if instance is None else instance, name)

    return members.getter_for(view, list(_members(kind, name)), todays)


@cache
def _base(kind: type) -> type:
    """Makes a base class for old subclasses, in which `super()` takes the old arguments."""
    base = kind
    for entry in process.due():
        if isinstance(entry, Patch) and entry.base and _concerns(entry, kind):
            base = calls.code_of(entry, entry.base)(base)
    methods = {name: _inherited(base, name) for name in ("__init__", "update")}
    body = {name: method for name, method in methods.items() if any(_members(kind, name))}
    return type(kind)(kind.__name__, (base,), {"__slots__": (), "__module__": __name__, **body})


def _inherited(base: type, name: str) -> Any:
    def todays(instance: Any, owner: type) -> Any:
        return getattr(base, name).__get__(instance, owner)

    def method(instance: Any, /, *args: Any, **kwargs: Any) -> Any:
        return getter(instance, type(instance))(*args, **kwargs)

    getter = members.getter_for(View(), list(_members(base, name)), todays)
    return method


def _members(kind: type, name: str) -> Iterator[Member]:
    for entry in process.due():
        if entry.name != name or not _concerns(entry, kind):
            continue
        if isinstance(entry, Member):
            yield entry
        elif entry.handler:
            path, release, handler = entry.path, entry.release, entry.handler
            yield Member(path, release, classes=(), handler=handler, fidelity=entry.fidelity)


def _concerns(entry: Member | Patch, kind: type) -> bool:
    classes = filter(versions.holds, as_homes(entry.classes))
    return any(issubclass(kind, homes.load(home.path)) for home in classes)
