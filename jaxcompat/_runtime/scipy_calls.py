"""Gives each caller SciPy's functions and methods with the arguments and results of its era."""

from __future__ import annotations

import sys
from functools import cache
from inspect import getattr_static
from types import ModuleType
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._catalog.model import CallChange
from jaxcompat._jax import versions
from jaxcompat._runtime import calls, loaded, modules, scope, surroundings

_patched: dict[str, ModuleType] = {}


def patch_imported_modules() -> None:
    for path in surroundings.SCIPY_MODULES:
        if loaded.has(path) and _patched.get(path) is not (module := sys.modules[path]):
            _patched[path] = module
            _patch(module)


@cache
def _changes() -> list[CallChange]:
    entries = index.in_namespace("scipy")
    return [e for e in entries if isinstance(e, CallChange) and versions.has_changed(e)]


def _patch(module: ModuleType) -> None:
    changes = {(entry.owner, entry.name) for entry in _changes()}
    modules.scope_names(module, {name for owner, name in changes if owner == module.__name__})
    for owner, name in changes:
        path, _, held = owner.rpartition(".")
        if path == module.__name__ and owner not in surroundings.SCIPY_MODULES:
            # Each distribution has a class of its own.
            holder = vars(module)[held]
            kind = holder if isinstance(holder, type) else type(holder)
            setattr(kind, name, _ChangedMethod(f"{owner}.{name}", getattr_static(kind, name)))


class _ChangedMethod:
    def __init__(self, path: str, original: Any) -> None:
        self.path, self.original = path, original
        self.__doc__ = original.__doc__

    def __get__(self, instance: object, owner: type) -> Any:
        method = self.original.__get__(instance, owner)
        view = modules.view_for(scope.asker(), self.path)
        return method if view is None else calls.adapt(view, self.path, method)


def path_of_method(receiver: object, name: str) -> str | None:
    """Returns the catalog's path for a changed method of one of SciPy's objects."""
    for entry in _changes() if loaded.has("scipy") else ():
        path, _, held = entry.owner.rpartition(".")
        if entry.name == name and loaded.namespace_of(sys.modules.get(path)).get(held) is receiver:
            return entry.path
    return None
