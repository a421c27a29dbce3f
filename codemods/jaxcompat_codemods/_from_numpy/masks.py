"""Finds the values that may be booleans, or arrays or lists of them."""

from __future__ import annotations

import ast

from jaxcompat._project.python.tree import last_name, string
from jaxcompat_codemods._from_numpy.callees import arguments
from jaxcompat_codemods._from_numpy.graph import Node
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.signatures import words

_GIVE_MASKS = words(
    """all allclose any array_equal bool equal greater greater_equal isclose isfinite isin isinf
    isnan less less_equal logical_and logical_not logical_or logical_xor not_equal signbit"""
)
_KEEP_MASKS = words(
    """abs absolute add amax amin append array bitwise_and bitwise_or bitwise_xor column_stack
    concatenate copy diff dot dstack empty_like flatten full full_like hstack invert kron matmul max
    maximum min minimum multiply ones_like outer pad repeat roll sort stack take take_along_axis
    tile tril triu unique vstack where zeros_like"""
)
_LOGICAL = ast.BitAnd | ast.BitOr | ast.BitXor | ast.Invert


def masks(program: Program) -> set[Node]:
    found: set[Node] = set()

    def keeps(source: Node, result: Node) -> bool:
        match result:
            case ast.BinOp(left, ast.Add() | ast.Mult() | ast.MatMult(), right):
                return {left, right} <= found or isinstance(source, ast.List)
            case ast.BinOp(op=operator) | ast.UnaryOp(op=operator):
                return isinstance(operator, _LOGICAL)
            case ast.Call() if result in program.flow.inputs:
                name = program.flow.callees[result].name
                operands = program.operands(result)[name == "where" :]
                return name in _KEEP_MASKS and source in operands
        return True

    starts = [node for node in program.tree.parents if _makes_mask(program, node)]
    program.flow.spread(starts, keeps, found)
    return found


def _makes_mask(program: Program, node: ast.AST) -> bool:
    match node:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()):
            return True
        case ast.Call():
            dtypes = {string(each) or last_name(each) for each in arguments(node)}
            is_test = last_name(node.func) in _GIVE_MASKS
            return is_test or (node in program.flow.inputs and bool(dtypes & {"bool", "bool_"}))
    return False
