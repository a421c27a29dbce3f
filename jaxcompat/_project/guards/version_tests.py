"""Works out a condition that asks about JAX's version, or whether it has a name."""

from __future__ import annotations

import ast
import builtins
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from jaxcompat._catalog import arrivals, index
from jaxcompat._catalog.moves import is_lacking, is_missing
from jaxcompat._catalog.paths import is_library, last_part, unmirrored
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release, release
from jaxcompat._project.python.code import Code
from jaxcompat._project.python.tree import NOT_A_LITERAL, last_name, literal, string

_UNKNOWN: Any = NOT_A_LITERAL
_DEEPEST = 12
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_VERSION_PARSER = re.compile(r"^parse$|version", re.IGNORECASE)
_NAMED_FOR_A_RELEASE = r"(old|new|legacy)\w*_jax|jax_?\d|jax_(is_)?(old|new|legacy|[gl][et](_|\d))"
_FOR_A_RELEASE = re.compile(_NAMED_FOR_A_RELEASE).search
_ABOUT_VERSIONS = re.compile(
    rf"(?<![a-z0-9])(jax|numpy|np)\w*(\.\w+)*[._]+version|{_NAMED_FOR_A_RELEASE}", re.IGNORECASE
)


@lru_cache(maxsize=65_536)  # The files of a project share most of their names.
def _is_asking_name(name: str) -> bool:
    lower = name.lower()
    is_for_a_release = "jax" in lower and bool(_FOR_A_RELEASE(lower))
    return is_for_a_release or "hasattr" in lower or "version" in lower


def conditions_that_may_ask(code: Code) -> set[ast.AST]:
    """Every expression that holds a question, or a name that was assigned its answer."""
    tree, found = code.tree, set[ast.AST]()
    pending: list[ast.expr] = []
    for name in filter(_is_asking_name, tree.names.keys() | tree.attributes.keys()):
        pending += [*tree.names.get(name, ()), *tree.attributes.get(name, ())]
    for node in pending:
        inner: ast.AST = node
        while isinstance(inner, ast.expr | ast.comprehension) and inner not in found:
            found.add(inner)
            inner = tree.parents[inner]
        if isinstance(inner, ast.Assign):
            names = (each.id for each in inner.targets if isinstance(each, ast.Name))
            pending += (read for name in names for read in tree.names[name] if read not in found)
    return found


def is_about_versions(code: Code, test: ast.expr) -> bool:
    """Whether a condition that cannot be worked out still looks like a version guard."""
    return any(map(_ABOUT_VERSIONS.search, _texts(code, test)))


def _texts(code: Code, test: ast.expr) -> list[str]:
    """The condition, and the values of the names in it."""
    nodes = (code.scopes.only_value(n) for n in ast.walk(test) if isinstance(n, ast.Name))
    return [code.source.of(node) for node in (test, *nodes) if isinstance(node, ast.expr)]


def outcome(code: Code, test: ast.expr, version: Release) -> bool | None:
    """The condition's truth on one release; None if it depends on something else."""
    truth = _Evaluation(code, version).truth(test, _DEEPEST)
    return None if truth is _UNKNOWN else truth


class _Evaluation:
    def __init__(self, code: Code, version: Release) -> None:
        self._code, self._version = code, version

    def truth(self, node: ast.AST, depth: int) -> Any:
        """A helper such as `is_old_version` is taken for a parser, so only a real test counts."""
        value = self.value(node, depth)
        return value if isinstance(value, bool) else _UNKNOWN

    def value(self, node: ast.AST, depth: int) -> Any:
        if not depth:
            return _UNKNOWN
        match node:
            case ast.Name() | ast.Attribute():
                return self._of_name(node, depth - 1)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                inner = self.truth(operand, depth - 1)
                return inner if inner is _UNKNOWN else not inner
            case ast.BoolOp(op=op, values=values):
                decisive = isinstance(op, ast.Or)
                parts = [self.truth(each, depth - 1) for each in values]
                if decisive in parts:
                    return decisive
                return _UNKNOWN if any(part is _UNKNOWN for part in parts) else not decisive
            case ast.IfExp(test=test, body=body, orelse=orelse):
                truth = self.truth(test, depth - 1)
                chosen = body if truth else orelse
                return truth if truth is _UNKNOWN else self.value(chosen, depth - 1)
            case (
                ast.ListComp(elt=item, generators=[loop])
                | ast.GeneratorExp(elt=item, generators=[loop])
            ):
                is_number = isinstance(item, ast.Call) and last_name(item.func) == "int"
                return _numbers(self.value(loop.iter, depth - 1)) if is_number else _UNKNOWN
            case ast.Compare():
                return self._of_comparison(node, depth - 1)
            case ast.Subscript(value=whole, slice=part):
                return _item(self.value(whole, depth - 1), part)
            case ast.Call():
                return self._of_call(node, depth - 1)
        return _UNKNOWN

    def _of_name(self, node: ast.expr, depth: int) -> Any:
        path = unmirrored(self._code.names.resolve(node) or "")
        if path.startswith(("jax.", "jaxlib.")):
            if last_part(path) == "__version__":
                return str(self._version)
            is_tuple = last_part(path) == "__version_info__" or path.endswith("lib.version")
            return tuple(self._version) if is_tuple else _UNKNOWN
        value = self._code.scopes.only_value(node)
        return _UNKNOWN if value is node else self.value(value, depth)

    def _of_comparison(self, node: ast.Compare, depth: int) -> Any:
        operands = [node.left, *node.comparators]
        found = [self.value(each, depth) for each in operands]
        if all(value is _UNKNOWN for value in found):
            return _UNKNOWN
        values = [
            self._constant(n) if v is _UNKNOWN else v for n, v in zip(operands, found, strict=True)
        ]
        if any(isinstance(value, Release) for value in values):
            values = [_parsed(value) if isinstance(value, str) else value for value in values]
        steps = zip(node.ops, values, values[1:], strict=False)
        try:
            return (
                _UNKNOWN
                if _UNKNOWN in values
                else all(_COMPARISONS[type(op)](a, b) for op, a, b in steps)
            )
        except (KeyError, TypeError):
            return _UNKNOWN

    def _constant(self, node: ast.expr) -> Any:
        value = self._code.scopes.only_value(node)
        if isinstance(value, ast.Call) and _VERSION_PARSER.search(last_name(value.func)):
            texts = (string(self._code.scopes.only_value(each)) for each in value.args)
            return _parsed(next(texts, None))
        return literal(value)

    def _of_call(self, node: ast.Call, depth: int) -> Any:
        match node.func, node.args:
            case ast.Name(id="hasattr"), [holder, ast.Constant(value=str(name))]:
                return self._has(self._code.names.resolve(holder) or "", name)
            case ast.Attribute(value=text, attr="split"), [ast.Constant(value="."), *_]:
                whole = self.value(text, depth)
                return whole.split(".") if isinstance(whole, str) else _UNKNOWN
            case ast.Name(id="map"), [ast.Name(id="int"), parts]:
                return _numbers(self.value(parts, depth))
            case ast.Name(id="int" | "list" | "tuple" as name), [argument]:
                return _converted(name, self.value(argument, depth))
            case _, [ast.Constant(value="jax" | "jaxlib")] if last_name(node.func) == "version":
                return str(self._version)
            case function, [argument] if _VERSION_PARSER.search(last_name(function)):
                return _parsed(self.value(argument, depth))
        return _UNKNOWN

    def _has(self, holder: str, name: str) -> Any:
        path = f"{holder}.{name}"
        if path == "jax.__version_info__":
            return True
        if not is_library(holder):
            return _UNKNOWN
        if index.at(path):
            return not is_missing(path, self._version) and (
                self._version >= OLDEST_SUPPORTED or not is_lacking(path, self._version)
            )
        has_come_since = arrivals.ITSELF in arrivals.after().get(path, {}) or arrivals.of_name(path)
        return not is_lacking(path, self._version) if has_come_since else _UNKNOWN


def _parsed(text: object) -> Any:
    return release(text) if isinstance(text, str) and text[:1].isdecimal() else _UNKNOWN


def _numbers(parts: object) -> Any:
    return [int(part) for part in parts] if isinstance(parts, list) else _UNKNOWN


def _converted(builtin: str, value: Any) -> Any:
    try:
        return getattr(builtins, builtin)(value)
    except (TypeError, ValueError):
        return _UNKNOWN


def _item(whole: Any, part: ast.expr) -> Any:
    if isinstance(part, ast.Slice):
        key = slice(*(bound and literal(bound) for bound in (part.lower, part.upper, part.step)))
    else:
        key = literal(part)
    try:
        return whole[key]
    except (IndexError, TypeError, ValueError):
        return _UNKNOWN
