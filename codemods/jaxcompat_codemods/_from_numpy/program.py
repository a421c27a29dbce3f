"""A codebase together with what is known about its values."""

from __future__ import annotations

import ast
import textwrap
from typing import Any

from jaxcompat._catalog.paths import package
from jaxcompat._project.python.names import Import
from jaxcompat._project.python.tree import FUNCTIONS, start_of
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._from_numpy import kinds, signatures
from jaxcompat_codemods._from_numpy.callees import Role, receiver
from jaxcompat_codemods._from_numpy.codebase import Codebase
from jaxcompat_codemods._from_numpy.flow import Flow
from jaxcompat_codemods._from_numpy.inference import Inference
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.ownership import Ownership
from jaxcompat_codemods._model import Finding

_LONGEST_QUOTE, _DEEPEST_SUM = 50, 5


def finding(
    module: Module, node: Any, rule: str, message: str, advice: str, fixable: bool = False
) -> Finding:
    position = module.source.position(module.source.span(node).start)
    return Finding(rule, *position, message, advice, fixable)


class Program:
    def __init__(self, codebase: Codebase) -> None:
        self.codebase, self.tree = codebase, codebase.tree
        self.flow = Flow(codebase)
        inference = Inference(self.flow)
        self.kinds, self.is_plain_dtype = inference.of, inference.is_plain_dtype
        self.ownership = Ownership(self.flow, inference)

    def quoted(self, node: ast.AST) -> str:
        code = self.codebase.module(node).source.of(node)
        return f"`{textwrap.shorten(code, _LONGEST_QUOTE, placeholder='...')}`"

    def portable_arguments(self, call: ast.Call) -> list[tuple[str, ast.expr]] | None:
        """The arguments by parameter, if JAX gives the same answer for this call."""
        signature = self.flow.callees[call].signature
        bound = signature.bind(call) if signature else None
        if bound is None or Kind.FOREIGN in self.kinds(call):
            return None
        for parameter, value in bound:
            is_operand = parameter in signatures.OPERANDS
            if is_operand and isinstance(value, ast.GeneratorExp):
                return None
            if is_operand and self.kinds(value) & kinds.NOT_NUMERIC:
                return None
            # JAX refuses these, and an array in their place could not be traced.
            refused = {"repeats": kinds.SEQUENCES, "axis": kinds.only(Kind.LIST)}.get(parameter)
            if refused and self.kinds(value) & refused:
                return None
        return bound

    def operands(self, call: ast.Call) -> list[ast.expr]:
        """The arrays that a method or one of the portable functions works on."""
        if self.flow.callees[call].role is Role.METHOD:
            return [receiver(call)]
        bound = self.portable_arguments(call) or ()
        return [value for parameter, value in bound if parameter in signatures.OPERANDS]

    def may_be_sequence(self, value: ast.expr, depth: int = 0) -> bool:
        possible = self.kinds(value)
        if Kind.UNKNOWN not in possible or possible & kinds.SEQUENCES or depth > _DEEPEST_SUM:
            return bool(possible & (kinds.SEQUENCES | {Kind.UNKNOWN}))
        match self.codebase.only_value(value):
            case ast.BinOp(left, ast.Add(), right):
                return all(self.may_be_sequence(each, depth + 1) for each in (left, right))
            case ast.BinOp(left, ast.Mult(), right):  # Only a count that is written out is taken.
                has_count = any(type(getattr(x, "value", None)) is int for x in (left, right))
                return has_count and any(self.may_be_sequence(x, depth + 1) for x in (left, right))
            case ast.BinOp() | ast.UnaryOp() | ast.Compare():
                return False
        return True

    def is_pure(self, expression: ast.AST) -> bool:
        """Whether evaluating it again, or in another order, makes no difference."""
        for node in ast.walk(expression):
            if isinstance(node, ast.Await | ast.Yield | ast.YieldFrom | ast.NamedExpr):
                return False
            if isinstance(node, ast.Call) and not self._is_pure_call(node):
                return False
        return True

    def _is_pure_call(self, call: ast.Call) -> bool:
        callee = self.flow.callees[call]
        if callee.role is Role.BUILTIN:
            return callee.name in ("abs", "float", "int", "len", "max", "min", "round", "tuple")
        if callee.role is Role.METHOD:
            return callee.name in signatures.ARRAY_METHODS and callee.name not in self.flow.methods
        return self.portable_arguments(call) is not None


def functions(module: Module) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    return sorted(module.tree.all(*FUNCTIONS), key=start_of)


def array_imports(module: Module) -> list[Import]:
    return [e for e in module.names.imports.values() if package(e.loads) in ("jax", "numpy")]
