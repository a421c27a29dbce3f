"""Arithmetic on what a tap receives, where NumPy 1 let a Python number widen a scalar."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from jaxcompat._catalog import index
from jaxcompat._catalog.model import OldResult
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import items_of
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._changes.helper_code import WIDENED
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.templates import as_argument
from jaxcompat_codemods._engine.values import is_inert
from jaxcompat_codemods._rules.calls import OLD_RESULT

# A power is not among these, because NumPy 1 kept the type for the common exponents.
_WIDENING = (ast.Add, ast.Sub, ast.Mult, ast.Div)

_Function = ast.FunctionDef | ast.Lambda


def widen(context: Context, taps: list[Reference]) -> None:
    """The taps are those that become today's callbacks."""
    module, done = context.module, set[ast.AST]()
    for tap in taps:
        results = (each for each in index.at(tap.path) if isinstance(each, OldResult))
        entry = next((each for each in results if not each.signs), None)
        if not (entry and context.predates(entry) and context.is_enabled(OLD_RESULT, tap.node)):
            continue
        call = call_of(module, tap.node)
        given = call and call.value("tap_func", 0)
        function = given and module.scopes.only_value(given)
        if not (isinstance(function, _Function) and function.args.args):
            context.doubt(tap.node, entry, weight="remote")
            continue
        for value, other in _operands(module, function):
            if value in done:
                continue
            done.add(value)
            can_be_repeated = is_inert(other) and not module.tree.enclosing_strings(value)
            if can_be_repeated and context.helpers.can_define(WIDENED, value):
                name = context.helpers.name_of("_widened", WIDENED, value)
                arguments = as_argument(module, value), ", ", as_argument(module, other)
                context.rewriter.replace(value, f"{name}(", *arguments, ")")
                context.fixed(OLD_RESULT, value, entry, "Widen the scalar as NumPy 1 did.")
            else:
                context.doubt(value, entry, weight="remote")


def _operands(module: Module, function: _Function) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each tapped value in arithmetic, with the other operand if that may be a Python number."""
    values = dict.fromkeys(_tapped_values(module, function))
    for value in values:
        match module.tree.parents[value]:
            case (
                ast.BinOp(left=left, op=op, right=right)
                | ast.AugAssign(target=left, op=op, value=right)
            ) if isinstance(op, _WIDENING):
                other = right if value is left else left
                may_be_a_number = module.values.kind(other) in (None, "int", "float")
                is_read = isinstance(getattr(value, "ctx", None), ast.Load)
                if (
                    is_read
                    and may_be_a_number
                    and not any(map(values.__contains__, ast.walk(other)))
                ):
                    yield value, other


def _tapped_values(module: Module, function: _Function) -> Iterator[ast.expr]:
    """The reads of the first parameter, of its items, and of variables that it is unpacked into."""
    names = [function.args.args[0].arg]
    for name in names:
        for read in module.scopes.reads(name, function):
            value: ast.expr = read
            yield value
            parent = module.tree.parents[value]
            while isinstance(parent, ast.Subscript) and parent.value is value:
                value, parent = parent, module.tree.parents[parent]
                yield value
            if isinstance(parent, ast.Assign) and parent.value is value:
                targets = items_of(parent.targets[0]) or parent.targets
                names += [t.id for t in targets if isinstance(t, ast.Name) and t.id not in names]
