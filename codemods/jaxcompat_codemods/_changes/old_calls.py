"""Calls of JAX's methods whose shape shows that they are old, by the handler that serves them."""

from __future__ import annotations

import ast
from collections.abc import Callable

from jaxcompat._project.python.tree import last_name, string
from jaxcompat_codemods._engine.calls import Call
from jaxcompat_codemods._engine.module import Module


def _takes_no_avals(module: Module, call: Call) -> bool:
    return len(call.arguments) == 3 and not call.has_splats


def _compiles_on_a_backend(module: Module, call: Call) -> bool:
    match call.node:
        case ast.Call(func=ast.Attribute(value=receiver), args=[_], keywords=[]):
            made = module.scopes.only_value(receiver)
            return isinstance(made, ast.Call) and last_name(made.func) == "get_backend"
    return False


def _passes_options_by_position(module: Module, call: Call) -> bool:
    match call.node:
        case ast.Call(func=ast.Attribute(value=ast.Subscript(value=ast.Attribute(attr="at")))):
            return len(call.positional) > 1
    return False


def _asks_for_mhlo(module: Module, call: Call) -> bool:
    return string(call.value("dialect", 0)) == "mhlo"


_LEGACY = "jaxcompat._legacy"
OLD_CALLS: dict[str, Callable[[Module, Call], bool]] = {
    f"{_LEGACY}.members.changed.indexed_update": _passes_options_by_position,
    f"{_LEGACY}.members.changed.clip": lambda module, call: len(call.positional) > 2,
    f"{_LEGACY}.members.stages.mhlo_dialect": _asks_for_mhlo,
    f"{_LEGACY}.tracing.members.bind_with_trace_without_avals": _takes_no_avals,
    f"{_LEGACY}.xla.computation.compile_without_devices": _compiles_on_a_backend,
}
