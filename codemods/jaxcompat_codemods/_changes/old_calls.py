"""Calls of JAX's methods whose shape shows that they are old. See `Member.old_call`."""

from __future__ import annotations

import ast

from jaxcompat._project.python.tree import last_name, string
from jaxcompat_codemods._engine.calls import Call
from jaxcompat_codemods._engine.module import Module


def takes_no_avals(module: Module, call: Call) -> bool:
    return len(call.arguments) == 3 and not call.has_splats


def compiles_on_a_backend(module: Module, call: Call) -> bool:
    match call.node:
        case ast.Call(func=ast.Attribute(value=receiver), args=[_], keywords=[]):
            made = module.scopes.only_value(receiver)
            return isinstance(made, ast.Call) and last_name(made.func) == "get_backend"
    return False


def passes_options_by_position(module: Module, call: Call) -> bool:
    match call.node:
        case ast.Call(func=ast.Attribute(value=ast.Subscript(value=ast.Attribute(attr="at")))):
            return len(call.positional) > 1
    return False


def asks_for_mhlo(module: Module, call: Call) -> bool:
    return string(call.value("dialect", 0)) == "mhlo"


def passes_out_by_position(module: Module, call: Call) -> bool:
    return len(call.positional) > 2
