"""On which releases a piece of code runs, given the version guards and fallbacks around it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from jaxcompat._catalog.moves import Releases, move_of
from jaxcompat._project.guards import version_tests
from jaxcompat._project.guards.fallbacks import Fallbacks, expects_failure
from jaxcompat._project.python.code import Code
from jaxcompat._project.python.names import Import, Reference
from jaxcompat._project.python.tree import FUNCTIONS, end_of, last_name, start_of

_SCOPES = (*FUNCTIONS, ast.ClassDef, ast.Module)
_SKIPPING_CALLS = ("skip", "skipTest", "xfail")
_RUNS_IF = {"skipIf": False, "skipif": False, "skipUnless": True}


class Reach(NamedTuple):
    releases: Releases
    """Those of the target on which the code runs and has to work."""
    is_guarded: bool = False
    """The author has thought about which JAX is installed."""
    is_optional: bool = False
    """The program goes on if the code fails, or may never get there on the target."""
    is_only_typed: bool = False
    """Only type checkers read the code, and they use the developer's JAX."""

    @property
    def is_required(self) -> bool:
        """Whether the program stops, on some release of the target, if the code fails."""
        return bool(self.releases) and not (self.is_optional or self.is_only_typed)


class Guards:
    """A test of the version that cannot be worked out is trusted, unless the code `is_old`."""

    def __init__(self, code: Code, target: Releases, is_old: bool) -> None:
        self._code, self._tree, self._target = code, code.tree, target
        self._is_old = is_old
        # Not `functools.cache`: a cycle here would keep every tree alive until a full collection.
        self._outcomes: dict[ast.expr, list[bool | None]] = {}
        self.fallbacks = Fallbacks(code, target)
        self._unguarded = Reach(target)
        self._may_ask = version_tests.conditions_that_may_ask(code)

    def at(self, node: ast.AST) -> Reach:
        reach = self._unguarded
        if node.lineno not in self._guarded_lines:  # type: ignore[attr-defined]
            return reach
        for parent, child in self._tree.ancestors(node):
            if isinstance(parent, ast.Try):
                reach = self._in_try(reach, parent, child)
            elif isinstance(parent, ast.With) and expects_failure(parent):
                reach = reach._replace(is_optional=True)
            for test, truth in self._conditions(parent, child):
                reach = _narrowed(reach, self._when(test, truth))
                if not truth and self._is_probe(test):
                    reach = reach._replace(is_optional=True)
                elif truth and last_name(test) == "TYPE_CHECKING":
                    reach = reach._replace(is_only_typed=True)
        return reach

    def of(self, reference: Reference) -> Reach:
        """A name whose import may fail is as optional as that import."""
        reach, origin = self.at(reference.node), reference.origin
        is_imported = origin.is_direct and move_of(origin.path, self._target)
        if is_imported and self.at(origin.source.alias).is_optional:
            return reach._replace(is_optional=True)
        return reach

    def needs(self, imported: Import) -> bool:
        """Whether the program stops if the import fails. Each of several ways may fail."""
        ancestors = self._tree.ancestors(imported.alias)
        is_one_way = any(isinstance(parent, ast.ExceptHandler) for parent, _ in ancestors)
        return not is_one_way and self.at(imported.alias).is_required

    @cached_property
    def _guarded_lines(self) -> set[int]:
        """The lines that a guard may govern. The rest need no look at their surroundings."""
        guards = list[ast.stmt | ast.expr](self._tree.all(ast.Try))
        guards += (each for each in self._tree.all(ast.With) if expects_failure(each))
        parents, names = self._tree.parents, self._tree.names
        flags = (*names.get("TYPE_CHECKING", ()), *self._tree.attributes.get("TYPE_CHECKING", ()))
        for test in (*self._may_ask, *flags):
            holder = parents[test]
            if isinstance(holder, ast.If) and self._leaves_early(holder):
                outer = parents[holder]
                guards += getattr(parents[outer] if _is_set_up(outer) else outer, "body", ())
            elif isinstance(holder, ast.Call) and last_name(holder.func) in _RUNS_IF:
                guards += getattr(parents[holder], "body", ())
            if isinstance(holder, ast.If | ast.IfExp | ast.BoolOp):
                guards.append(holder)
        return {n for each in guards for n in range(each.lineno, end_of(each)[0] + 1)}

    def is_live(self, node: ast.AST) -> bool:
        return bool(self.at(node).releases)

    def _conditions(self, parent: ast.AST, child: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
        """The tests that decide whether `child` runs, each with the truth that it needs."""
        if isinstance(parent, ast.If | ast.IfExp) and child is not parent.test:
            orelse = parent.orelse if isinstance(parent, ast.If) else [parent.orelse]
            yield parent.test, not orelse or start_of(child) < start_of(orelse[0])
        elif isinstance(parent, ast.BoolOp):
            for operand in takewhile(lambda each: each is not child, parent.values):
                yield operand, isinstance(parent.op, ast.And)
        elif isinstance(parent, _SCOPES) and isinstance(child, ast.stmt) and self._may_ask:
            yield from self._skip_marks(parent)
            yield from ((each.test, False) for each in self._exits_before(parent, child))

    def _skip_marks(self, definition: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
        for mark in getattr(definition, "decorator_list", ()):
            if isinstance(mark, ast.Call) and mark.args and last_name(mark.func) in _RUNS_IF:
                yield mark.args[0], _RUNS_IF[last_name(mark.func)]

    def _exits_before(self, scope: ast.AST, child: ast.stmt) -> Iterator[ast.If]:
        """A test's `setUp` runs before each of its other methods."""
        for statement in self._exits:
            holder = self._tree.parents[statement]
            is_set_up = _is_set_up(holder) and self._tree.parents[holder] is scope
            is_earlier = holder is scope and start_of(statement) < start_of(child)
            if is_earlier or (is_set_up and holder is not child and isinstance(child, FUNCTIONS)):
                yield statement

    @cached_property
    def _exits(self) -> list[ast.If]:
        return list(filter(self._leaves_early, self._tree.all(ast.If)))

    def _is_probe(self, test: ast.expr) -> bool:
        """Whether the test asks some object for an attribute, as code for many releases does."""
        return isinstance(test, ast.Call) and self._code.names.is_builtin(test.func, "hasattr")

    def _leaves_early(self, statement: ast.If) -> bool:
        going_on = self._when(statement.test, False)
        if going_on is None or going_on == self._when(statement.test, True):
            return False
        match statement.body[-1]:
            case ast.Expr(value=ast.Call(func=function)):
                return last_name(function) in _SKIPPING_CALLS
            case ast.Raise():
                # Code that refuses a new JAX still needs migrating.
                return self._target[-1] in going_on
        return isinstance(statement.body[-1], ast.Return)

    def _when(self, test: ast.expr, truth: bool) -> Releases | None:
        """The releases on which the test has this truth, or None if the test is no guard."""
        if test not in self._may_ask:
            return None
        if test not in self._outcomes:
            self._outcomes[test] = [
                version_tests.outcome(self._code, test, r) for r in self._target
            ]
        outcomes = self._outcomes[test]
        if any(each is not None for each in outcomes):
            pairs = zip(self._target, outcomes, strict=True)
            return tuple(version for version, each in pairs if each in (truth, None))
        if not version_tests.is_about_versions(self._code, test):
            return None
        return self._target if self._is_old else ()

    def _in_try(self, reach: Reach, statement: ast.Try, child: ast.AST) -> Reach:
        fallback = self.fallbacks.of(statement)
        if fallback is None or child in statement.finalbody:
            return reach
        rescued = tuple(each for each in self._target if each in fallback.rescued)
        if child in fallback.handlers:
            return _narrowed(reach, rescued) if fallback.is_only_for_jax else reach
        if rescued:
            return _narrowed(reach, tuple(each for each in self._target if each not in rescued))
        is_optional = fallback.is_tolerated and child in statement.body
        return reach._replace(is_optional=True) if is_optional else reach


def _is_set_up(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name == "setUp"


def _narrowed(reach: Reach, releases: Releases | None) -> Reach:
    if releases is None:
        return reach
    return reach._replace(
        releases=tuple(r for r in reach.releases if r in releases), is_guarded=True
    )
