"""`# jaxcompat: ignore[rule, ...]` comments, and the helpers that `migrate` wrote."""

from __future__ import annotations

import ast
import re

from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import end_of
from jaxcompat_codemods._changes.helpers import MARK, is_helper
from jaxcompat_codemods._engine.module import Module

_COMMENT = re.compile(r"#[ \t]*jaxcompat:[ \t]*ignore\b(?:[ \t]*\[([^\]\r\n]*)\])?")


class Suppressions:
    """A comment covers its own line, and all of a simple statement that starts or ends there."""

    def __init__(self, module: Module) -> None:
        self._tree = module.tree
        self._rules_by_line: dict[int, set[str] | None] = {}
        source = module.source
        helpers = filter(is_helper, module.tree.root.body) if MARK in source.text else ()
        for helper in helpers:
            self._rules_by_line |= dict.fromkeys(range(helper.lineno, end_of(helper)[0] + 1))
        matches = list(_COMMENT.finditer(source.text))
        strings = module.tree.strings if matches else []
        multi_line = [source.span(node) for node in strings if node.lineno != node.end_lineno]
        by_line: dict[int, list[Span]] = {}
        for node in strings:
            by_line.setdefault(node.lineno, []).append(source.span(node))
        for match in matches:
            line = source.line_number(match.start())
            if not any(
                span.covers(Span(*match.span())) for span in by_line.get(line, []) + multi_line
            ):
                names = match.group(1)
                self._rules_by_line[line] = (
                    None if names is None else set(re.findall(r"[\w-]+", names))
                )

    def covers(self, rule: str, node: ast.AST) -> bool:
        if not self._rules_by_line:
            return False
        statement = self._tree.statement(node)
        nodes = [node] if hasattr(statement, "body") else [node, statement]
        lines = {getattr(each, end) for each in nodes for end in ("lineno", "end_lineno")}
        found = (self._rules_by_line[line] for line in lines & self._rules_by_line.keys())
        return any(rules is None or rule in rules for rules in found)
