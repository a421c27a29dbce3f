"""Lets JAX's private modules answer for the names that they lost."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from jaxcompat._catalog import lost_names, twins
from jaxcompat._runtime import resolve, scope, usage
from jaxcompat._runtime.restored_modules import served


def of_public(module: str) -> list[str]:
    """Lists a public module's lost names.

    They get descriptors, because a `__getattr__` of ours would make JAX's deprecation warnings name
    the wrong line.
    """
    return [] if module.startswith("jax._src") else lost_names.names_in(module)


touches = lost_names.touches


def offer_in(module: ModuleType) -> None:
    """Serves a private module's lost names from `__getattr__`, which JAX's own lookups skip."""
    path, earlier = module.__name__, vars(module).get("__getattr__")
    has_twin = twins.public_module(path) is not None
    if not (path.startswith("jax._src") and lost_names.touches(path)) and not has_twin:
        return

    def find(name: str) -> Any:
        is_listed = not name.startswith("__") and lost_names.at(f"{path}.{name}")
        view = scope.caller() if is_listed or (has_twin and name[0] != "_") else None
        entry = resolve.supplier(view, path, name) if view else None
        if view and entry and resolve.is_absent(entry):
            usage.note_lookup(entry)
            return served(view, path, name)
        if view and resolve.exporter(view, path, name):
            return served(view, path, name)
        if earlier is None:
            raise AttributeError(f"module {path!r} has no attribute {name!r}")
        return earlier(name)

    vars(module)["__getattr__"] = find
