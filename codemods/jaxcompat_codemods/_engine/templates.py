"""Expands a piece of code, whose names are spelled in full, in place of an expression."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from jaxcompat._project.python.names import Import
from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import split_dotted, start_of
from jaxcompat_codemods._engine.calls import Call, keeps_effects
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand, is_primary
from jaxcompat_codemods._model import Unit

Part = str | Span | Symbol

_LAZY = (ast.Lambda, ast.IfExp, ast.BoolOp, ast.GeneratorExp, ast.ListComp, ast.DictComp)
_LOOSE = (ast.Assign, ast.AnnAssign, ast.Return, ast.Expr, ast.keyword, ast.List, ast.Tuple)
_BARE_ONLY_IN_PARENTHESES = (ast.NamedExpr, ast.Yield, ast.YieldFrom)


def is_loose(parents: Mapping[ast.AST, ast.AST], node: ast.AST) -> bool:
    """Whether any expression can take the node's place without parentheses."""
    parent = parents[node]
    if isinstance(parent, ast.Call):
        return node is not parent.func
    return node is parent.slice if isinstance(parent, ast.Subscript) else isinstance(parent, _LOOSE)


def as_argument(module: Module, node: ast.expr) -> Span:
    """The expression, for a place where any but the loosest can stand."""
    kind = Operand if isinstance(node, _BARE_ONLY_IN_PARENTHESES) else Span
    return kind(*module.source.span(node))


class Site(NamedTuple):
    module: Module
    node: ast.expr
    near: Import | None


class Template:
    """An expression, or a lambda whose body stands for a call."""

    def __init__(self, code: str) -> None:
        self._module = Module(Unit((code,)))
        statement = self._module.tree.root.body[0]
        assert isinstance(statement, ast.Expr)
        self._whole = statement.value
        self._has_quotes = "'" in code or '"' in code

    @property
    def is_function(self) -> bool:
        return isinstance(self._whole, ast.Lambda)

    def as_value(self, site: Site) -> list[Part] | None:
        return self._expanded(site, self._whole, {})

    def fits(self, call: Call) -> bool:
        """Whether the lambda takes the arguments that the call shows."""
        given = self._bind(call._replace(is_partial=False))
        return given is not None and (call.is_partial or self._is_complete(given))

    def as_call(self, site: Site, call: Call) -> list[Part] | None:
        """None unless the body evaluates the same arguments, as often and in the same order."""
        given = self._bind(call)
        if given is None or not self._is_complete(given):
            return None
        body = self._lambda.body
        uses = [node for node in self._slots(body) if self._is_parameter(node)]
        evaluated = [given[use.id] for use in uses if isinstance(use, ast.Name) and use.id in given]
        is_lazy = any(isinstance(node, _LAZY) for node in ast.walk(body))
        if not keeps_effects(list(given.values()), [] if is_lazy else evaluated):
            return None
        if any(isinstance(n, ast.Lambda | ast.comprehension) for n in ast.walk(body)) and given:
            return None
        return self._expanded(site, body, given)

    @property
    def _lambda(self) -> ast.Lambda:
        assert isinstance(self._whole, ast.Lambda)
        return self._whole

    @property
    def _parameters(self) -> list[str]:
        return [each.arg for each in self._lambda.args.args]

    @property
    def _defaults(self) -> dict[str, ast.expr]:
        return dict(zip(self._parameters[::-1], self._lambda.args.defaults[::-1], strict=False))

    def _bind(self, call: Call) -> dict[str, ast.expr] | None:
        """Only lambdas with plain parameters are expanded."""
        signature = self._lambda.args
        is_plain = not (
            signature.vararg or signature.kwarg or signature.kwonlyargs or signature.posonlyargs
        )
        return call.bind(self._parameters) if is_plain else None

    def _is_complete(self, given: Mapping[str, ast.expr]) -> bool:
        return {*given, *self._defaults} == set(self._parameters)

    def _expanded(
        self,
        site: Site,
        body: ast.expr,
        given: Mapping[str, ast.expr],
    ) -> list[Part] | None:
        if self._has_quotes and site.module.tree.enclosing_strings(site.node):
            return None
        parts = list(self._parts(site, body, given))
        is_tight = not is_loose(site.module.tree.parents, site.node)
        needs_parentheses = is_tight and not is_primary(self._module.source.of(body))
        return ["(", *parts, ")"] if needs_parentheses else parts

    def _parts(
        self,
        site: Site,
        body: ast.expr,
        given: Mapping[str, ast.expr],
    ) -> Iterator[Part]:
        source = self._module.source
        position, end = source.span(body)
        for slot in self._slots(body):
            root, attributes = split_dotted(slot)
            assert root is not None
            filled: list[Part]
            if not self._module.scopes.lookup(root.id, root):
                prefix = ["builtins"] if hasattr(builtins, root.id) else []
                filled = [Symbol(".".join([*prefix, root.id, *attributes]), site.node, site.near)]
            elif root.id in given:
                value = given[root.id]
                is_free = is_loose(self._module.tree.parents, slot) and body is not slot
                is_free &= not isinstance(value, _BARE_ONLY_IN_PARENTHESES)
                filled = [(Span if is_free else Operand)(*site.module.source.span(value))]
            elif body is not self._whole and root.id in self._defaults:
                filled = list(self._parts(site, self._defaults[root.id], {}))
            else:
                continue
            yield source.text[position : source.span(slot).start]
            yield from filled
            position = source.span(slot).end
        yield source.text[position:end]

    def _is_parameter(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and bool(self._module.scopes.lookup(node.id, node))

    def _slots(self, body: ast.expr) -> list[ast.expr]:
        """Each parameter, and each dotted path, from left to right."""
        slots: list[ast.expr] = []
        for name in ast.walk(body):
            if isinstance(name, ast.Name):
                node: ast.expr = name
                while not self._is_parameter(name) and node is not body:
                    if not isinstance(parent := self._module.tree.parents[node], ast.Attribute):
                        break
                    node = parent
                slots.append(node)
        return sorted(slots, key=start_of)


template = cache(Template)
