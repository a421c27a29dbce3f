"""On which releases a piece of code runs, given the version guards and fallbacks around it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from jaxcompat_codemods._changes import version_tests
from jaxcompat_codemods._changes.fallbacks import Fallbacks
from jaxcompat_codemods._changes.moves import Releases
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.tree import FUNCTIONS, end_of, start_of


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
        self.fallbacks = Fallbacks(module, target)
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
        return bool(self.at(node).releases)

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


def _narrowed(reach: Reach, releases: Releases | None) -> Reach:
    if releases is None:
        return reach
    return reach._replace(
        releases=tuple(r for r in reach.releases if r in releases), is_guarded=True
    )
