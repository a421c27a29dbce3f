"""Lets JAX's private modules answer for the names that moved out of them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from jaxcompat._catalog import private_moves, twins
from jaxcompat._runtime import resolve, scope, usage
from jaxcompat._runtime.restored_modules import served


def offer_in(module: ModuleType) -> None:
    """Through `__getattr__`, which costs JAX's own lookups nothing."""
    path, earlier = module.__name__, vars(module).get("__getattr__")
    has_twin = twins.public_module(path) is not None
    if not private_moves.touches(path) and not has_twin:
        return

    def find(name: str) -> Any:
        may_have_moved = (has_twin and name[0] != "_") or private_moves.at(f"{path}.{name}")
        view = scope.caller() if may_have_moved else None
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
