"""The edits and findings for each file of a codebase."""

from __future__ import annotations

import ast
from collections import defaultdict

from jaxcompat_codemods._engine.rewriter import Rewriter
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._engine.templates import Part, as_argument
from jaxcompat_codemods._from_numpy.codebase import Codebase, File
from jaxcompat_codemods._from_numpy.program import array_imports, finding
from jaxcompat_codemods._model import Finding, Outcome


class Changes:
    def __init__(self, codebase: Codebase) -> None:
        self._codebase = codebase
        self._rewriters = {file: Rewriter(file.module) for file in codebase.files}
        self._findings: dict[File, dict[object, Finding]] = defaultdict(dict)
        self._notes: dict[File, set[str]] = defaultdict(set)

    def outcome(self, file: File) -> Outcome:
        findings, notes = tuple(self._findings[file].values()), frozenset(self._notes[file])
        return Outcome(findings, self._rewriters[file].edits(), run_time_changes=notes)

    def rewriter(self, node: ast.AST) -> Rewriter:
        return self._rewriters[self._codebase.file_of[node]]

    def report(
        self, node: ast.AST, rule: str, message: str, advice: str, fixable: bool = False
    ) -> None:
        """What is left to the user is reported once for each line and rule."""
        file = self._codebase.file_of[node]
        found = finding(file.module, node, rule, message, advice, fixable)
        key = found if fixable else (rule, found.cell, found.line)
        self._findings[file].setdefault(key, found)

    def note(self, node: ast.AST, text: str) -> None:
        self._notes[self._codebase.file_of[node]].add(text)

    def symbol(self, path: str, site: ast.AST) -> Symbol:
        return Symbol(path, site, next(iter(array_imports(self._codebase.module(site))), None))

    def argument(self, value: ast.expr) -> Part:
        module = self._codebase.module(value)
        is_tuple = isinstance(value, ast.Tuple)
        return Operand(*module.source.span(value)) if is_tuple else as_argument(module, value)

    def wrap(self, value: ast.expr, function: str, suffix: str = "") -> None:
        """Of several wrappings of one value, the first is the outermost."""
        parts = self.symbol(function, value), "(", self.argument(value), ")" + suffix
        self.rewriter(value).replace(value, *parts)
