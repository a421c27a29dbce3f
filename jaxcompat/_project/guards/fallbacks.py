"""What a `try` statement does on each release, where JAX may be what makes it fail."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jaxcompat._catalog import flags, index
from jaxcompat._catalog.model import CallForm, NewForm
from jaxcompat._catalog.moves import CONFIG, Releases, former_module, is_lacking
from jaxcompat._catalog.paths import is_library, package
from jaxcompat._catalog.releases import Release
from jaxcompat._project.python.code import Code
from jaxcompat._project.python.scopes import bound_name
from jaxcompat._project.python.tree import FUNCTIONS, last_name, string

_FAILURES = {"ImportError", "ModuleNotFoundError", "AttributeError", "TypeError"}
_ANY_FAILURE = {"Exception", "BaseException"}
_EXPECTING = re.compile(r"suppress|raises|assertRaises\w*")
_MOST_BESIDE_IMPORTS = 3


class Fallback(NamedTuple):
    handlers: list[ast.ExceptHandler]
    """Those that catch what a missing name or argument raises."""
    rescued: set[Release]
    """The releases on which the body fails, and the first handler does its job."""
    is_only_for_jax: bool
    """Nothing but JAX's release leads into the handlers."""
    is_tolerated: bool
    """The program is meant to go on if the body fails."""


class Fallbacks:
    def __init__(self, code: Code, target: Releases) -> None:
        self._code, self._target = code, target
        self._known: dict[ast.Try, Fallback | None] = {}

    def of(self, statement: ast.Try) -> Fallback | None:
        if statement not in self._known:
            self._known[statement] = self._work_out(statement)
        return self._known[statement]

    def _work_out(self, statement: ast.Try) -> Fallback | None:
        handlers = [
            each for each in statement.handlers if _caught(each) & (_FAILURES | _ANY_FAILURE)
        ]
        if not handlers:
            return None
        first, rescued = handlers[0], set[Release]()
        if _is_alternative(statement, first) and not self._does_without_jax(statement, first):
            rescued = self.failing(statement.body) - self.failing(first.body)
        # Around a whole program, `except Exception` is only there to report errors.
        is_expected = bool(_caught(first) & _FAILURES) or _only_imports(statement.body)
        is_tolerated = is_expected and not _raises(first)
        return Fallback(handlers, rescued, self._fails_only_for_jax(statement), is_tolerated)

    def _does_without_jax(self, statement: ast.Try, handler: ast.ExceptHandler) -> bool:
        """Whether the handler is for a machine with no JAX, where NumPy usually takes over."""
        tried, instead = map(self._imported_by, (statement.body, handler.body))
        return "jax.numpy" in tried and not any(package(path) == "jax" for path in instead)

    def _imported_by(self, block: Sequence[ast.stmt]) -> set[str]:
        aliases = (node for node in _run_at_once(block) if isinstance(node, ast.alias))
        return {self._code.names.imports[alias].loads for alias in aliases}

    def failing(self, block: Sequence[ast.stmt]) -> set[Release]:
        """The releases that lack something which the block's own statements use."""
        nodes = list(_run_at_once(block))
        return {r for r in self._target if any(self._is_missing(node, r) for node in nodes)}

    def _is_missing(self, node: ast.AST, version: Release) -> bool:
        if isinstance(node, ast.alias):
            imported = self._code.names.imports[node]
            former = former_module(imported.module) if is_library(imported.module) else None
            if former and former.is_changed_on(version):
                return True
            return is_library(imported.loads) and is_lacking(imported.loads, version)
        if isinstance(node, ast.Call):
            return _is_rejected(self._code.names.resolve(node.func) or "", node, version)
        path = self._code.names.resolve(node) if isinstance(node, ast.Attribute) else None
        if path is None or not is_library(path):
            return False
        flag = flags.removed(path)
        return is_lacking(path, version) or bool(flag and flag.is_changed_on(version))

    def _fails_only_for_jax(self, statement: ast.Try) -> bool:
        """Whether the body does nothing but import or pick JAX's names."""
        for each in statement.body:
            if isinstance(each, ast.Import | ast.ImportFrom):
                paths = [self._code.names.imports[alias].path for alias in each.names]
            elif isinstance(each, ast.Assign) and isinstance(each.value, ast.Constant):
                paths = []
            else:
                value = getattr(each, "value", None)
                value = value.func if isinstance(value, ast.Call) else value
                paths = [(value and self._code.names.resolve(value)) or ""]
            if not all(package(path) in ("jax", "jaxlib", "jaxcompat") for path in paths):
                return False
        return True


def expects_failure(statement: ast.With) -> bool:
    """Whether it goes on after a missing name or argument, as `suppress(ImportError)` does."""
    match statement.items[0].context_expr:
        case ast.Call(func=function, args=[*errors]) if _EXPECTING.fullmatch(last_name(function)):
            caught = set(map(last_name, errors))
            is_import = bool(caught & _ANY_FAILURE) and _only_imports(statement.body)
            return bool(caught & _FAILURES) or is_import
    return False


def _only_imports(block: Sequence[ast.stmt]) -> bool:
    """Whether it starts by importing, and does little else but note that it could."""
    others = [each for each in block if not isinstance(each, ast.Import | ast.ImportFrom)]
    return len(others) <= _MOST_BESIDE_IMPORTS and block[0] not in others


def _is_rejected(path: str, call: ast.Call, version: Release) -> bool:
    if path == f"{CONFIG}.update" and call.args:
        flag = flags.removed(f"{CONFIG}.{string(call.args[0])}")
        return bool(flag and flag.is_changed_on(version))
    keywords = {keyword.arg for keyword in call.keywords}
    return any(
        entry.is_changed_on(version) == isinstance(entry, CallForm)
        and keywords & {*entry.renamed, *entry.dropped, *entry.positional_only}
        for entry in (index.at(path) if is_library(path) else ())
        if isinstance(entry, CallForm | NewForm)
    )


def _caught(handler: ast.ExceptHandler) -> set[str]:
    if handler.type is None:
        return _ANY_FAILURE
    kinds = handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
    return set(map(last_name, kinds))


def _raises(handler: ast.ExceptHandler) -> bool:
    return any(isinstance(each, ast.Raise) for each in handler.body)


def _is_alternative(statement: ast.Try, handler: ast.ExceptHandler) -> bool:
    """Whether the handler gets the same job done in another way."""
    if _raises(handler):
        return False
    if _provided(statement.body + statement.orelse) & _provided(handler.body):
        return True
    has_import = any(isinstance(each, ast.Import | ast.ImportFrom) for each in handler.body)
    calls = [_called(block) for block in (statement.body, handler.body)]
    return bool(_caught(handler) & _FAILURES) and (has_import or bool(calls[0] & calls[1]))


def _called(block: Sequence[ast.stmt]) -> set[str]:
    values = (each.value for each in block if isinstance(each, ast.Expr))
    return {last_name(value.func) for value in values if isinstance(value, ast.Call)} - {"print"}


def _provided(block: Sequence[ast.stmt]) -> set[str]:
    """The names that a block binds to more than a constant. Returning counts as a name."""
    names = set()
    for node in _run_at_once(block):
        if isinstance(node, ast.alias):
            names.add(bound_name(node))
        elif isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            names.add(node.name)
        elif isinstance(node, ast.Return | ast.Assign | ast.AnnAssign):
            targets = getattr(node, "targets", None) or [getattr(node, "target", node)]
            is_constant = node.value is None or isinstance(node.value, ast.Constant)
            names |= {last_name(each) or type(each).__name__ for each in targets if not is_constant}
    return names


def _run_at_once(block: Sequence[ast.stmt]) -> Iterator[ast.AST]:
    """The nodes of a block, without the functions that it defines and the code that it guards."""
    pending: list[ast.AST] = list(block)
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, ast.Try):
            pending += node.handlers[-1:]
        elif not isinstance(node, (*FUNCTIONS, ast.Lambda)):
            pending += ast.iter_child_nodes(node)
