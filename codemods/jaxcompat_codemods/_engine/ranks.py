"""How many axes an array visibly has."""

from __future__ import annotations

import ast

from jaxcompat._catalog.paths import last_part, owner, unmirrored
from jaxcompat._project.python.tree import is_none, items_of, last_name
from jaxcompat_codemods._engine.module import Module

_DEEPEST = 8
_FIXED = {"arange": 1, "ravel": 1, "eye": 2, "identity": 2, "outer": 2}
_PLACE_OF_SHAPE = {"empty": 0, "full": 0, "ones": 0, "zeros": 0, "normal": 1, "uniform": 1}
_ELEMENTWISE = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow)


def rank(module: Module, node: ast.AST | None, depth: int = _DEEPEST) -> int | None:
    if not isinstance(node, ast.expr) or not depth:
        return None
    node = module.scopes.only_value(node)
    if module.values.kind(node) in ("bool", "int", "float"):
        return 0
    match node:
        case ast.List(elts=[first, *_]) | ast.Tuple(elts=[first, *_]):
            return _plus_one(rank(module, first, depth - 1))
        case ast.BinOp(left=left, op=op, right=right) if isinstance(op, _ELEMENTWISE):
            sides = rank(module, left, depth - 1), rank(module, right, depth - 1)
            return None if sides[0] is None or sides[1] is None else max(sides[0], sides[1])
        case ast.Subscript(value=value) if is_column(node):
            return _plus_one(rank(module, value, depth - 1))
        case ast.Call():
            return _of_call(module, node, depth - 1)
    return None


def is_column(node: ast.AST | None) -> bool:
    """Whether it reads `x[..., None]`."""
    match node:
        case ast.Subscript(slice=ast.Tuple(elts=[ast.Constant(value=first), last])):
            return first is Ellipsis and is_none(last)
    return False


def _of_call(module: Module, call: ast.Call, depth: int) -> int | None:
    path = unmirrored(module.names.resolve(call.func) or "")
    if not path:
        if last_name(call.func) == "reshape" and len(call.args) > 1:
            return _length(call.args)
        return 1 if last_name(call.func) in ("flatten", "ravel") else None
    name = last_part(path) if owner(path) in ("jax.numpy", "jax.random", "numpy") else ""
    named = [each.arg for each in call.keywords]
    if name in ("array", "asarray", "stack") and call.args and "ndmin" not in named:
        return rank(module, call.args[0], depth)
    if name in _PLACE_OF_SHAPE and (shape := call.args[_PLACE_OF_SHAPE[name] :][:1]):
        written = module.scopes.only_value(shape[0])
        return 1 if module.values.kind(written) == "int" else _length(items_of(written))
    return _FIXED.get(name)


def _length(sizes: list[ast.expr]) -> int | None:
    return None if any(isinstance(each, ast.Starred) for each in sizes) else len(sizes) or None


def _plus_one(count: int | None) -> int | None:
    return None if count is None else count + 1
