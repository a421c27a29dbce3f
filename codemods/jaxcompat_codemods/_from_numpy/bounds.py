"""Shows that an index is within its axis, where JAX would otherwise clamp it in silence."""

from __future__ import annotations

import ast
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from jaxcompat._project.python.tree import items_of
from jaxcompat_codemods._from_numpy.callees import Role, receiver
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.program import Program

_DEEPEST = 6


class Amount(NamedTuple):
    """An unknown number, or None, plus a known one."""

    unknown: Hashable
    offset: int

    def plus(self, offset: int) -> Amount:
        return Amount(self.unknown, self.offset + offset)


class Bounds:
    def __init__(self, program: Program) -> None:
        self._program, self._codebase = program, program.codebase

    def is_within(self, array: ast.expr, axis: int | None, index: ast.expr) -> bool:
        if axis is not None and self._is_position_in(array, index):
            return True
        low, high = self._extremes(index, 0)
        if low.unknown is high.unknown is None and low.offset >= -1 and high.offset <= 0:
            return True  # JAX does refuse to index an empty axis.
        if axis is None:
            return False
        for size in (Amount((self._variable(array), axis), 0), self._size(array, axis)):
            if size and high.unknown == size.unknown and high.offset < size.offset:
                if low.unknown is None:
                    return low.offset >= (-size.offset if size.unknown is None else -1)
                return low.unknown == size.unknown and low.offset == size.offset - 1
        return False

    def _is_position_in(self, array: ast.expr, index: ast.expr) -> bool:
        call = self._codebase.only_value(index)
        if not isinstance(call, ast.Call) or self._program.kinds(array) != {Kind.VECTOR}:
            return False
        callee = self._program.flow.callees[call]
        if callee.name not in ("argmax", "argmin", "argsort"):
            return False
        searched = [receiver(call)] if callee.role is Role.METHOD else call.args[:1]
        return list(map(self._variable, searched)) == [self._variable(array)]

    def _extremes(self, index: ast.expr, depth: int) -> tuple[Amount, Amount]:
        base, offset = _split(index)
        bindings = self._codebase.reaching(base) if base else []
        loop = self._program.tree.parents[bindings[0].node] if len(bindings) == 1 else None
        if isinstance(loop, ast.For | ast.comprehension) and depth < _DEEPEST:
            match loop.iter:
                case ast.Call(ast.Name("range"), [stop]):
                    return Amount(None, offset), self._extremes(stop, depth + 1)[1].plus(offset - 1)
                case ast.Call(ast.Name("range"), [start, stop]):
                    low, high = self._extremes(start, depth + 1), self._extremes(stop, depth + 1)
                    return low[0].plus(offset), high[1].plus(offset - 1)
        return self._amount(index), self._amount(index)

    def _amount(self, node: ast.expr, depth: int = 0) -> Amount:
        base, offset = _split(node)
        match base and self._codebase.only_value(base):
            case None:
                return Amount(None, offset)
            case ast.Call(ast.Name("len"), [array]):
                return Amount((self._variable(array), 0), offset)
            case ast.Subscript(ast.Attribute(array, "shape"), ast.Constant(axis)):
                return Amount((self._variable(array), axis), offset)
            case ast.expr() as value if value is not base and depth < _DEEPEST:
                return self._amount(value, depth + 1).plus(offset)
        assert base is not None
        return Amount(self._variable(base), offset)

    def _variable(self, node: ast.expr) -> Hashable:
        """Equal for two reads of one value. Updates in place keep its shape, and so count as it."""
        made = self._made_by(node)
        return made.pop() if len(made) == 1 else node

    def _made_by(self, node: ast.expr) -> set[ast.AST]:
        found: set[ast.AST] = set()
        seen, pending = {node}, [node]
        while pending:
            for binding in self._codebase.reaching(pending.pop()):
                statement = self._program.tree.parents[binding.node]
                is_array = self._program.kinds(binding.node) <= {Kind.VECTOR, Kind.MATRIX}
                if not (isinstance(statement, ast.AugAssign) and is_array):
                    found.add(self._codebase.value_of(binding))
                elif statement.target not in seen:
                    seen.add(statement.target)
                    pending.append(statement.target)
        return found

    def _size(self, array: ast.expr, axis: int) -> Amount | None:
        call = self._variable(array)
        if not isinstance(call, ast.Call) or not (bound := self._program.portable_arguments(call)):
            return None
        given, callee = dict(bound), self._program.flow.callees[call].name
        sizes: Sequence[ast.expr] = ()
        if callee in ("eye", "identity"):
            rows = given.get("N") or given["n"]
            sizes = [rows, given.get("M", rows)]
        elif callee == "linspace" and "num" in given:
            sizes = [given["num"]] * (self._program.kinds(call) == {Kind.VECTOR})
        elif callee in ("array", "asarray"):
            return _written_length(given["x"], axis)
        elif "shape" in given:
            is_vector = self._program.kinds(call) == {Kind.VECTOR}
            sizes = items_of(given["shape"]) or [given["shape"]] * is_vector
        is_plain = axis < len(sizes) and not any(isinstance(size, ast.Starred) for size in sizes)
        return self._amount(sizes[axis]) if is_plain else None


def _written_length(rows: ast.expr, axis: int) -> Amount | None:
    items = items_of(rows)
    if not items or any(isinstance(each, ast.Starred) for each in items):
        return None
    return _written_length(items[0], axis - 1) if axis else Amount(None, len(items))


def _split(node: ast.expr) -> tuple[ast.expr | None, int]:
    """`n` and 1 for `n + 1`."""
    match node:
        case ast.Constant(int(number)):
            return None, number
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return None, -number
        case ast.BinOp(base, ast.Add() | ast.Sub() as sign, ast.Constant(int(number))):
            return base, number if isinstance(sign, ast.Add) else -number
    return node, 0
