"""Finds arithmetic whose result NumPy 2 changed (NEP 50).

NumPy 1 widened a narrow scalar that met a Python number: `np.float32(1) + 1e-9` was a float64, and
`np.uint8(200) + 100` was 300. No patch can reach NumPy's own types, so such code needs NumPy 1.
"""

from __future__ import annotations

import ast
import re
from typing import Literal

from jaxcompat._project.python.code import Code
from jaxcompat._project.python.tree import items_of

_NARROW = re.compile(r"numpy\.(float(16|32)|u?int(8|16|32)|complex64|half|single|u?(byte|short))")
_DEEPEST = 6

Kind = Literal["narrow", "python"] | None


def line_that_needs_numpy_1(code: Code) -> int | None:
    if not any(_NARROW.fullmatch(f"numpy.{word}") for word in code.tree.words.split()):
        return None
    kinds = _Kinds(code)
    pairs = [(node, node.left, node.right) for node in code.tree.all(ast.BinOp)]
    pairs += [(node, node.target, node.value) for node in code.tree.all(ast.AugAssign)]  # type: ignore[misc]
    mixed = (n.lineno for n, *sides in pairs if set(map(kinds.of, sides)) == {"narrow", "python"})
    return min(mixed, default=None)


class _Kinds:
    """Tells NumPy's narrow scalars and Python's numbers from everything else, where it is plain."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._known: dict[ast.AST, Kind] = {}

    def of(self, node: ast.AST | None, depth: int = 0) -> Kind:
        if node is None or depth > _DEEPEST:
            return None
        if node not in self._known:
            self._known[node] = None
            self._known[node] = self._work_out(node, depth + 1)
        return self._known[node]

    def _work_out(self, node: ast.AST, depth: int) -> Kind:
        match node:
            case ast.Constant(value=int() | float()):
                return "python"
            case ast.UnaryOp(operand=operand):
                return self.of(operand, depth)
            case ast.BinOp(left, _, right):
                sides = {self.of(left, depth), self.of(right, depth)}
                return sides.pop() if len(sides) == 1 else None
            case ast.Call(ast.Name("int" | "float" | "len" | "hash")):
                return "python"
            case ast.Call(function, [argument]):
                # Given an array, `np.float32` returns an array, which NumPy 1 did not widen.
                is_narrow = _NARROW.fullmatch(self._code.names.resolve(function) or "")
                return "narrow" if is_narrow and self.of(argument, depth) else None
            case ast.Name(name):
                values = (self._value(each.node) for each in self._code.scopes.lookup(name, node))
                kinds = {self.of(value, depth) for value in values} - {None}
                return "narrow" if "narrow" in kinds else next(iter(kinds), None)
        return None

    def _value(self, target: ast.AST) -> ast.AST | None:
        """What a binding assigns, also in `a, b = 1, 2` and as a parameter's default."""
        parents = self._code.tree.parents
        parent = parents[target]
        if isinstance(parent, ast.Tuple):
            values = items_of(getattr(parents[parent], "value", None))
            return dict(zip(parent.elts, values, strict=False)).get(target)  # type: ignore[call-overload]
        if isinstance(parent, ast.arguments):
            defaults = zip(reversed(parent.args), reversed(parent.defaults), strict=False)
            return dict(defaults).get(target)  # type: ignore[call-overload]
        return parent.value if isinstance(parent, ast.Assign | ast.AnnAssign) else None
