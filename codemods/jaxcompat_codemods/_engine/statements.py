"""Adds and deletes whole statements."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from jaxcompat._project.python.source import LINE_END, Span, comments_in
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.splices import Splice

_PRAGMA = re.compile(r"#\s*(noqa|type:|pylint:|pytype:|pyright:|isort:|fmt:)")


def is_pragma(comment: str) -> bool:
    return _PRAGMA.match(comment) is not None


class Statements:
    def __init__(self, module: Module) -> None:
        self._source, self._tree = module.source, module.tree
        self._above: dict[ast.stmt, list[str]] = defaultdict(list)
        self._below: dict[ast.stmt, list[str]] = defaultdict(list)
        self._deleted: dict[ast.stmt, None] = {}

    def add_above(self, statement: ast.stmt, line: str) -> None:
        """Add a statement or comment. It goes above an enclosing statement if it has to."""
        self._above[self.line_opener(statement)].append(line)

    def add_below(
        self, statement: ast.stmt, code: str, comment: str = "", is_paragraph: bool = False
    ) -> None:
        """Add a statement that runs right after a simple one."""
        has_own_line = self._source.has_lines_to_itself(self._source.span(statement))
        if comment and not has_own_line:
            self.add_above(statement, comment)
        if is_paragraph and has_own_line and not statement.col_offset:
            self._below[statement].append("")
        self._below[statement].append(f"{code}  {comment}" if comment and has_own_line else code)

    def add_definitions(self, statement: ast.stmt, definitions: list[str]) -> None:
        """Each stands between two blank lines on either side."""
        following = self._source.text[self._source.line_end(self._source.span(statement).end) :]
        gap = following[: len(following) - len(following.lstrip())]
        missing = 3 - len(LINE_END.findall(gap)) if gap != following else 0
        lines = [line for code in definitions for line in ("", "", *code.split("\n"))]
        above = self._tree.root.body[: self._tree.root.body.index(statement) + 1]
        is_first = all(each in self._deleted and not self._below.get(each) for each in above)
        self._below[statement] += lines[2 * is_first :] + [""] * missing

    def delete(self, statement: ast.stmt) -> None:
        self._deleted[statement] = None

    def line_opener(self, statement: ast.stmt) -> ast.stmt:
        """The nearest statement, at or around this one, that a new line can be put above."""
        while True:
            start = self._start(statement)
            is_elif = isinstance(statement, ast.If) and self._source.text.startswith("elif", start)
            if self._source.starts_line(start) and not is_elif:
                return statement
            block = self._tree.block(statement)
            place, parent = block.index(statement), self._tree.parents[statement]
            if not place and parent is self._tree.root:
                return statement
            statement = block[place - 1] if place else self._tree.statement(parent)

    def splices(self) -> Iterator[Splice]:
        for statement, lines in self._above.items():
            start = self._source.line_start(self._start(statement))
            indent = self._source.before_on_line(self._start(statement))
            parts = [indent + line + self._source.newline for line in lines]
            yield Splice(Span(start, start), parts)
        for statement in {**self._below, **self._deleted}:
            span = self._source.span(statement)
            if self._source.has_lines_to_itself(span):
                yield self._on_own_lines(statement, span)
            else:
                yield self._on_shared_line(statement, span)

    def _start(self, statement: ast.stmt) -> int:
        if decorators := getattr(statement, "decorator_list", None):
            return self._source.text.rindex("@", 0, self._source.span(decorators[0]).start)
        return self._source.span(statement).start

    def _on_own_lines(self, statement: ast.stmt, span: Span) -> Splice:
        source = self._source
        separator = source.newline + source.before_on_line(span.start)
        lines, end = self._below.get(statement, []), source.line_end(span.end)
        if statement not in self._deleted:
            return Splice(Span(end, end), [separator + line for line in lines])
        comments = [c for c in comments_in(source.after_on_line(span.end)) if not is_pragma(c)]
        lines = comments + (lines or self._filler(statement))
        if lines:
            return Splice(Span(span.start, end), [separator.join(lines)])
        return Splice(Span(source.line_start(span.start), source.next_line(span.end)), [])

    def _on_shared_line(self, statement: ast.stmt, span: Span) -> Splice:
        added = self._below.get(statement, [])
        if statement not in self._deleted:
            return Splice(Span(span.end, span.end), [f"; {code}" for code in added])
        if added:
            return Splice(span, ["; ".join(added)])
        block = self._tree.block(statement)
        place = block.index(statement)
        for following in block[place + 1 : place + 2]:
            if following.lineno == statement.end_lineno:
                return Splice(Span(span.start, self._source.span(following).start), [])
        for previous in block[max(place - 1, 0) : place]:
            if previous.end_lineno == statement.lineno and previous not in self._deleted:
                return Splice(Span(self._source.span(previous).end, span.end), [])
        return Splice(span, ["pass"])

    def _filler(self, statement: ast.stmt) -> list[str]:
        """`pass`, in place of the last statement of a block that would be empty."""
        block = self._tree.block(statement)
        if block is self._tree.root.body or statement is not block[-1]:
            return []
        is_empty = all(each in self._deleted and each not in self._below for each in block)
        return ["pass"] if is_empty else []
