"""One object with its old members, for migrated code. JAX's classes stay as they are."""

from __future__ import annotations

from functools import cache
from types import ModuleType
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Home, Member, Removed, as_homes
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import members, resolve
from jaxcompat._runtime.view import View


class OldObject:
    def __init__(self, receiver: object, view: View) -> None:
        object.__setattr__(self, "_state", (receiver, view))

    def __getattribute__(self, name: str) -> Any:
        receiver, view = object.__getattribute__(self, "_state")
        if isinstance(receiver, ModuleType):
            return _in_module(receiver, name, view)
        kind: Any = type(receiver)
        return _getter(kind, name, view)(receiver, kind)


def _in_module(module: ModuleType, name: str, view: View) -> Any:
    if module.__name__.partition(".")[0] in ("jax", "jaxlib", "numpy"):
        return resolve.lookup(view, module.__name__, name)
    removed = (e for e in index.in_module(module.__name__).get(name, ()) if isinstance(e, Removed))
    entry = None if hasattr(module, name) else next(removed, None)
    return homes.load(entry.homes[0].path) if entry else getattr(module, name)


@cache
def _getter(kind: type, name: str, view: View) -> members.Getter:
    entries = [
        entry
        for entry in index.in_namespace(index.PROCESS_WIDE)
        if isinstance(entry, Member) and entry.name == name and versions.has_changed(entry)
        if any(issubclass(kind, homes.load(home.path)) for home in _classes(entry))
    ]
    return members.getter_for(view, entries, lambda instance, owner: getattr(instance, name))


def _classes(entry: Member) -> list[Home]:
    return list(filter(versions.holds, as_homes(entry.classes)))
