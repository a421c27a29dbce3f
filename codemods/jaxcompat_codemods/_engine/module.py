"""Everything that is known about a unit of code."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from jaxcompat._project.python.code import Code
from jaxcompat._project.python.tree import FUNCTIONS
from jaxcompat._project.searching import matcher
from jaxcompat_codemods._engine.values import Values
from jaxcompat_codemods._model import Unit


class Module(Code):
    """Raises UnparsableError. `is_known` tells which paths a library's star import provides."""

    def __init__(self, unit: Unit, is_known: Callable[[str], bool] = lambda path: False) -> None:
        super().__init__(unit.cells, unit.path, is_known)
        self.unit = unit
        self.values = Values(self.tree, self.scopes, self.names)
        self._held: dict[str, bool] = {}

    def package_holds(self, pattern: str) -> bool:
        """Whether this text matches, or that of a file of its package or of the package's tests."""
        if pattern not in self._held:
            is_here = matcher(pattern)(self.source.text)
            self._held[pattern] = is_here or self.project.holds(pattern)
        return self._held[pattern]

    @cached_property
    def labels(self) -> dict[str, list[ast.AST]]:
        """Keywords and definitions of functions, by their names."""
        found = defaultdict[str, list[ast.AST]](list)
        for keyword in self.tree.all(ast.keyword):
            found[keyword.arg or ""].append(keyword)
        for function in self.tree.all(*FUNCTIONS):
            found[function.name].append(function)  # type: ignore[attr-defined]
        return found

    def code_holds(self, pattern: str) -> bool:
        """Whether this text matches outside its comments and docstrings."""
        source, starts = self.source, self.source.matches(pattern)
        strings = self.tree.strings if starts else ()
        prose = [source.span(e) for e in strings if isinstance(self.tree.parents[e], ast.Expr)]
        return any(
            not source.before_on_line(start).lstrip().startswith("#")
            and not any(span.start <= start < span.end for span in prose)
            for start in starts
        )
