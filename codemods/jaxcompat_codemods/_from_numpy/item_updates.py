"""Rewrites a write to an array's items as an update by `.at`."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from jaxcompat._project.python.source import Span
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._engine.templates import Part
from jaxcompat_codemods._from_numpy import kinds, rules
from jaxcompat_codemods._from_numpy.changes import Changes
from jaxcompat_codemods._from_numpy.hazards import index_parts
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.updates import Item, Write

_UPDATE_METHODS = {ast.Add: "add", ast.Mult: "multiply"}
_OPERATORS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.MatMult: "@",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.BitAnd: "&",
}


def rewrite_items(program: Program, changes: Changes, write: Write) -> None:
    assert isinstance(write.data, ast.Name)
    statement, name = write.statement, write.data.id
    steps = [part for item in write.items for part in _step(program, changes, name, item)]
    changes.rewriter(statement).replace(statement, f"{name} = {name}", *steps)
    message = f"`{name}` is changed in place, which JAX arrays cannot be."
    changes.report(statement, rules.ITEM_UPDATE, message, f"Use `{name}.at[...]`.", True)


def _step(program: Program, changes: Changes, name: str, item: Item) -> Iterator[Part]:
    source, statement = (
        program.codebase.module(item.target).source,
        program.tree.statement(item.target),
    )
    target = source.span(item.target)
    brackets = Span(source.text.index("[", source.span(item.target.value).end), target.end)
    yield from (".at", brackets)
    value = changes.argument(item.value)
    if not isinstance(statement, ast.AugAssign):
        yield from (".set(", value, ")")
        return
    method = _UPDATE_METHODS.get(type(statement.op))
    # For an index that occurs twice, NumPy adds once and `.add` adds twice.
    parts = [p for p in index_parts(item.target.slice) if not isinstance(p, ast.Slice)]
    if method and all(program.kinds(part) <= kinds.IMMUTABLE for part in parts):
        yield from (f".{method}(", value, ")")
    else:
        operator, span = _OPERATORS[type(statement.op)], source.span(item.value)
        operand = span if isinstance(item.value, ast.Constant) else Operand(*span)
        yield from (f".set({name}", brackets, f" {operator} ", operand, ")")
