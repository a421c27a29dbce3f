"""What the code around an expression does with it."""

from __future__ import annotations

import ast

from jaxcompat._catalog.paths import is_library
from jaxcompat._project.python.tree import FUNCTIONS
from jaxcompat_codemods._engine.module import Module


def is_class_test(module: Module, node: ast.expr) -> bool:
    """Whether a class is, or may be, used to tell the type of a value."""
    parent = module.tree.parents[node]
    if module.tree.is_annotation(node):
        return False
    if isinstance(parent, ast.Call):
        is_test = any(module.names.is_builtin(parent.func, n) for n in ("isinstance", "issubclass"))
        return is_test and node in parent.args[1:]
    if isinstance(parent, ast.BinOp):
        return is_class_test(module, parent)
    return isinstance(parent, ast.Tuple | ast.Compare | ast.MatchClass)


def is_called(module: Module, node: ast.expr) -> bool:
    parent = module.tree.parents[node]
    return isinstance(parent, ast.Call) and parent.func is node


def is_assigned(node: ast.expr) -> bool:
    return not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def is_filled(module: Module, node: ast.expr) -> bool:
    """Whether items are put into the mapping."""
    parent = module.tree.parents[node]
    if isinstance(parent, ast.Subscript):
        return parent.value is node and is_assigned(parent)
    return isinstance(parent, ast.Attribute) and parent.attr in ("update", "setdefault")


def is_only_read_as_sequence(module: Module, node: ast.expr) -> bool:
    """Whether a list and a tuple would do equally well."""
    match module.tree.parents[node]:
        case ast.Assign(targets=[ast.Name(id=name) as target]) if not isinstance(node, ast.Name):
            scope = module.scopes.around(target)
            reads = module.scopes.reads(name, scope)
            is_local = isinstance(scope, FUNCTIONS) and bool(reads)
            is_local &= len(module.scopes.in_scope(name, scope)) == 1  # `+=` binds it again.
            return is_local and all(is_only_read_as_sequence(module, each) for each in reads)
        case ast.Assign(targets=targets):
            return all(isinstance(target, ast.Tuple | ast.List) for target in targets)
        case ast.Subscript(value=value, slice=part, ctx=ast.Load()):
            return value is node and not isinstance(part, ast.Slice)
        case ast.Call(func=function):
            builtins = ("list", "tuple", "zip", "enumerate", "len", "map", "sum", "reversed")
            path = module.names.resolve(function) or ""
            takes_sequence = is_library(path) and ".numpy." in f".{path}"
            return takes_sequence or any(module.names.is_builtin(function, n) for n in builtins)
        case parent:
            return isinstance(parent, ast.Starred | ast.For | ast.comprehension | ast.Expr)
