"""On which releases a piece of code runs, given the version guards and fallbacks around it."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from jaxcompat._catalog import index
from jaxcompat._catalog.model import CallForm, NewForm
from jaxcompat._catalog.releases import Release
from jaxcompat_codemods._changes import flags, version_tests
from jaxcompat_codemods._changes.moves import CONFIG, Releases, former_module, is_missing
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.paths import is_library, package
from jaxcompat_codemods._engine.scopes import bound_name
from jaxcompat_codemods._engine.tree import FUNCTIONS, end_of, last_name, start_of, string

_FAILURES = {"ImportError", "ModuleNotFoundError", "AttributeError", "TypeError"}
_ANY_FAILURE = {"Exception", "BaseException"}


class Reach(NamedTuple):
    releases: Releases
    """Those of the target on which the code runs and has to work."""
    is_guarded: bool = False
    """The author has thought about which JAX is installed."""
    is_optional: bool = False
    """The program goes on if the code fails, or may never get there on the target."""


class Guards:
    """A test of the version that cannot be worked out is trusted, unless the code `is_old`."""

    def __init__(self, module: Module, target: Releases, is_old: bool) -> None:
        self._module, self._tree, self._target = module, module.tree, target
        self._is_old = is_old
        # Not `functools.cache`: a cycle here would keep every tree alive until a full collection.
        self._outcomes: dict[ast.expr, list[bool | None]] = {}
        self._failing: dict[ast.AST, set[Release]] = {}
        self._unguarded = Reach(target)
        self._may_ask = version_tests.conditions_that_may_ask(module)

    def at(self, node: ast.AST) -> Reach:
        reach = self._unguarded
        if node.lineno not in self._guarded_lines:  # type: ignore[attr-defined]
            return reach
        for parent, child in self._tree.ancestors(node):
            if isinstance(parent, ast.Try):
                reach = self._in_try(reach, parent, child)
            for test, truth in self._conditions(parent, child):
                reach = _narrowed(reach, self._when(test, truth))
                if not truth and self._is_probe(test):
                    reach = reach._replace(is_optional=True)
        return reach

    @cached_property
    def _guarded_lines(self) -> set[int]:
        """The lines that a guard may govern. The rest need no look at their surroundings."""
        guards = list[ast.stmt | ast.expr](self._tree.all(ast.Try))
        for test in self._may_ask:
            holder = self._tree.parents[test]
            if isinstance(holder, ast.If | ast.IfExp | ast.BoolOp):
                outer = self._tree.parents[holder]
                guards.append(outer if isinstance(outer, FUNCTIONS) else holder)
        return {n for each in guards for n in range(each.lineno, end_of(each)[0] + 1)}

    def is_live(self, node: ast.AST) -> bool:
        is_open = node.lineno not in self._guarded_lines  # type: ignore[attr-defined]
        return is_open or bool(self.at(node).releases)

    def _conditions(self, parent: ast.AST, child: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
        """The tests that decide whether `child` runs, each with the truth that it needs."""
        if isinstance(parent, ast.If | ast.IfExp) and child is not parent.test:
            orelse = parent.orelse if isinstance(parent, ast.If) else [parent.orelse]
            yield parent.test, not orelse or start_of(child) < start_of(orelse[0])
        elif isinstance(parent, ast.BoolOp):
            for operand in takewhile(lambda each: each is not child, parent.values):
                yield operand, isinstance(parent.op, ast.And)
        elif isinstance(parent, FUNCTIONS) and isinstance(child, ast.stmt):
            for earlier in parent.body[: parent.body.index(child)]:
                if isinstance(earlier, ast.If) and self._leaves_early(earlier):
                    yield earlier.test, False

    def _is_probe(self, test: ast.expr) -> bool:
        """Whether the test asks some object for an attribute, as code for many releases does."""
        return isinstance(test, ast.Call) and self._module.names.is_builtin(test.func, "hasattr")

    def _leaves_early(self, statement: ast.If) -> bool:
        is_decided = self._when(statement.test, True) != self._when(statement.test, False)
        return is_decided and isinstance(statement.body[-1], ast.Return)

    def _when(self, test: ast.expr, truth: bool) -> Releases | None:
        """None if the test is no guard."""
        if test not in self._may_ask:
            return None
        if test not in self._outcomes:
            self._outcomes[test] = [
                version_tests.outcome(self._module, test, r) for r in self._target
            ]
        outcomes = self._outcomes[test]
        if any(each is not None for each in outcomes):
            pairs = zip(self._target, outcomes, strict=True)
            return tuple(version for version, each in pairs if each in (truth, None))
        if not version_tests.is_about_versions(self._module, test):
            return None
        return self._target if self._is_old else ()

    def _in_try(self, reach: Reach, statement: ast.Try, child: ast.AST) -> Reach:
        handlers = [
            each for each in statement.handlers if _caught(each) & (_FAILURES | _ANY_FAILURE)
        ]
        if not handlers or child in statement.finalbody:
            return reach
        fallback, failing = handlers[0], self._fails(statement)
        rescued = failing - self._fails(fallback) if _is_alternative(statement, fallback) else set()
        if child in handlers:
            if not self._fails_only_for_jax(statement):
                return reach
            return _narrowed(reach, tuple(each for each in self._target if each in rescued))
        if rescued:
            return _narrowed(reach, tuple(each for each in self._target if each not in rescued))
        is_tolerated = _caught(fallback) & _FAILURES and not _raises(fallback)
        return (
            reach._replace(is_optional=True) if is_tolerated and child in statement.body else reach
        )

    def _fails(self, block: ast.Try | ast.ExceptHandler) -> set[Release]:
        """The releases that lack something which the block's own statements use."""
        if block not in self._failing:
            nodes = list(_run_at_once(block.body))
            lacking = (r for r in self._target if any(self._is_missing(n, r) for n in nodes))
            self._failing[block] = set(lacking)
        return self._failing[block]

    def _is_missing(self, node: ast.AST, version: Release) -> bool:
        if isinstance(node, ast.alias):
            imported = self._module.names.imports[node]
            former = former_module(imported.module) if is_library(imported.module) else None
            if former and former.is_changed_on(version):
                return True
            return is_library(imported.loads) and is_missing(imported.loads, version)
        if isinstance(node, ast.Call):
            return _is_rejected(self._module.names.resolve(node.func) or "", node, version)
        path = self._module.names.resolve(node) if isinstance(node, ast.Attribute) else None
        if path is None or not is_library(path):
            return False
        flag = flags.removed(path)
        return is_missing(path, version) or bool(flag and flag.is_changed_on(version))

    def _fails_only_for_jax(self, statement: ast.Try) -> bool:
        """Whether the body does nothing but import or pick JAX's names."""
        for each in statement.body:
            if isinstance(each, ast.Import | ast.ImportFrom):
                paths = [self._module.names.imports[alias].path for alias in each.names]
            elif isinstance(each, ast.Assign) and isinstance(each.value, ast.Constant):
                paths = []
            else:
                value = getattr(each, "value", None)
                value = value.func if isinstance(value, ast.Call) else value
                paths = [(value and self._module.names.resolve(value)) or ""]
            if not all(package(path) in ("jax", "jaxlib", "jaxcompat") for path in paths):
                return False
        return True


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


def _narrowed(reach: Reach, releases: Releases | None) -> Reach:
    if releases is None:
        return reach
    return reach._replace(
        releases=tuple(r for r in reach.releases if r in releases), is_guarded=True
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
