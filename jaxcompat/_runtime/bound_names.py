"""Gives old results to the functions that modules took from JAX before `install()` was called."""

from __future__ import annotations

import sys
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._catalog.model import CallChange
from jaxcompat._runtime import flags, loaded, resolve, scope


def rebind() -> None:
    """Replaces the functions in each old module's globals.

    `from jax.random import normal` puts one there. A function that is held anywhere else cannot be
    reached.
    """
    namespaces = {name: loaded.namespace_of(module) for name, module in list(sys.modules.items())}
    others = {name: each for name, each in namespaces.items() if not scope.is_internal(each)}
    taken = {id(value) for each in others.values() for value in list(each.values())}
    changed = _changed_functions(namespaces, taken)
    for name, namespace in others.items() if changed else ():
        bound = {key: changed[id(it)] for key, it in list(namespace.items()) if id(it) in changed}
        view = scope.view_of_module([name], namespace.get("__file__")) if bound else None
        if view and (view.as_of or view.program):
            namespace.update({key: resolve.lookup(view, *path) for key, path in bound.items()})


def _changed_functions(
    namespaces: dict[str, dict[str, Any]], taken: set[int]
) -> dict[int, tuple[str, str]]:
    """Maps the `id` of each changed function that was taken to its shortest public path."""
    public = [name for name in namespaces if name.partition(".")[0] == "jax" and "._" not in name]
    found = {}
    for module in sorted(public, key=len, reverse=True):
        # Loading a module's entries is slow, and programs take functions from few modules.
        held = (value for value in list(namespaces[module].values()) if id(value) in taken)
        if not any(callable(value) and not isinstance(value, type) for value in held):
            continue
        entries = index.in_module(module).items()
        names = [name for name, its in entries if any(isinstance(e, CallChange) for e in its)]
        for name in (*names, *flags.governed_names(module)):
            function = namespaces[module].get(name)
            if callable(function) and not isinstance(function, type):
                found[id(function)] = module, name
    return found
