"""Compiles the project's code so that each call, operation and handler reports what it met.

The lookups and calls stay in the project's own frames, where jaxcompat must find them.
"""

from __future__ import annotations

import ast
import builtins
import re
import sys
from collections import Counter
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from . import run, values

_SEEN, _CALLS, _CAUGHT = "__jaxcompat_seen__", "__jaxcompat_calls__", "__jaxcompat_caught__"
# Other compilers read such a function's bytecode, and would not know ours.
_COMPILED_ELSEWHERE = re.compile(r"'(numba|nb|njit|torch|tf|ti|wp|triton)'|nopython")
_NO_VALUES = ("annotation", "returns", "decorator_list", "bases", "pattern", "type_params")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def watch() -> None:
    for name, function in ((_SEEN, values.seen), (_CALLS, values.calls), (_CAUGHT, values.caught)):
        setattr(builtins, name, function)
    get_code = SourceFileLoader.get_code

    def with_sites(loader: SourceFileLoader, name: str) -> CodeType | None:
        return _compiled(loader.path) if run.users_file(loader.path) else get_code(loader, name)

    SourceFileLoader.get_code = with_sites  # type: ignore[assignment,method-assign]
    sys.addaudithook(_run_the_script)


def _run_the_script(event: str, arguments: tuple[Any, ...]) -> None:
    """The interpreter compiles a script by itself, and has no other hook there."""
    if event == "cpython.run_file" and run.users_file(arguments[0]):
        namespace = vars(sys.modules["__main__"])
        namespace.update(__file__=arguments[0], __cached__=None)
        exec(_compiled(arguments[0]), namespace)
        raise SystemExit


def _compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        tree = Sites(str(run.users_file(path))).visit(ast.parse(file.read(), path))
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


class Sites(ast.NodeTransformer):
    """A site is named by its code and not by its line, so that it outlasts a migration."""

    def __init__(self, file: str) -> None:
        self._file, self._scope = file, ""
        self._namesakes: Counter[str] = Counter()

    def generic_visit(self, node: ast.AST) -> ast.AST:
        spared = {name: getattr(node, name) for name in _NO_VALUES if hasattr(node, name)}
        for name in spared:
            setattr(node, name, None)
        super().generic_visit(node)
        vars(node).update(spared)
        return node

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            if any(_COMPILED_ELSEWHERE.search(ast.dump(each)) for each in node.decorator_list):
                return node
            outer, self._scope = self._scope, f"{self._scope}.{node.name}"
            self.generic_visit(node)
            self._scope = outer
            return node
        return super().visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if isinstance(node.func, ast.Name) and hasattr(builtins, node.func.id):
            return self.generic_visit(node)
        site = self._site(node, "call", _words(node))
        self.generic_visit(node)
        node.func = _reported(_CALLS, site, node.func)
        return _reported(_SEEN, site, node)

    def visit_BinOp(self, node: ast.expr) -> ast.AST:
        site = self._site(node, "operation", _words(node))
        return _reported(_SEEN, site, self.generic_visit(node))

    visit_Compare = visit_BinOp

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        return (
            self.visit_BinOp(node) if isinstance(node.ctx, ast.Load) else self.generic_visit(node)
        )

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        site = self._site(node.value, "assignment", _words(node.targets[0]))
        self.generic_visit(node)
        node.value = _reported(_SEEN, site, node.value)
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        site = self._site(node, "handler", "")
        self.generic_visit(node)
        report = _reported(_CAUGHT, site, ast.copy_location(ast.Constant(None), node))
        node.body.insert(0, ast.copy_location(ast.Expr(report), node))
        return node

    def _site(self, node: Any, kind: str, words: str) -> tuple[Any, ...]:
        name = f"{self._file}{self._scope} {kind} {words}"
        self._namesakes[name] += 1
        span = node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
        return (f"{name} {self._namesakes[name]}", kind, self._file, *span)


def _words(node: ast.AST) -> str:
    """The same on every Python, unlike `ast.dump`. A long expression is named by its start."""
    words: list[str] = []
    waiting = [node]
    while waiting and len(words) < 12:
        each = waiting.pop()
        if isinstance(each, (ast.Name, ast.Attribute)):
            words.append(each.id if isinstance(each, ast.Name) else each.attr)
        elif isinstance(each, (ast.operator, ast.cmpop)):
            words.append(type(each).__name__)
        waiting += reversed(list(ast.iter_child_nodes(each)))
    return " ".join(words)


def _reported(function: str, site: tuple[Any, ...], value: Any) -> ast.Call:
    arguments = [ast.Name(function, ast.Load()), ast.Constant(site)]  # type: ignore[arg-type]
    name, constant = (ast.copy_location(each, value) for each in arguments)
    return ast.copy_location(ast.Call(name, [constant, value], []), value)
