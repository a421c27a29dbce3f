"""A logical line of Python, as tokens whose white space can be changed."""

from __future__ import annotations

import ast
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby

from jaxcompat._project.python.source import LINE_END, Source, Span
from jaxcompat_codemods._engine.module import Module

OPENERS, CLOSERS = ("(", "[", "{"), (")", "]", "}")
_UNSEEN = (tokenize.INDENT, tokenize.DEDENT, tokenize.NL, tokenize.ENDMARKER)


@dataclass(eq=False)
class Token:
    lead: str
    """The white space in front of it, with any line breaks."""
    text: str
    row: int = 0
    column: int = 0
    row_indent: int = 0
    opener: Token | None = field(default=None, repr=False)
    """The bracket that it stands in, or that it closes."""
    following: Token | None = field(default=None, repr=False)

    @property
    def starts_row(self) -> bool:
        return LINE_END.search(self.lead) is not None

    @property
    def is_comment(self) -> bool:
        return self.text.startswith("#")

    @property
    def is_visual(self) -> bool:
        """Whether it is a bracket whose first item stands beside it, for later rows to align to."""
        first = self.following
        return first is not None and not (first.starts_row or first.is_comment)

    @property
    def end(self) -> int:
        return self.column + len(LINE_END.split(self.text)[0])

    def openers(self) -> Iterator[Token]:
        """Innermost first."""
        if self.opener:
            yield self.opener
            yield from self.opener.openers()


class Line:
    """Its span starts with the indentation of its first row."""

    def __init__(self, span: Span, tokens: list[Token]) -> None:
        self.span, self.tokens = span, tokens
        self.measure()

    def text(self) -> str:
        return "".join(each.lead + each.text for each in self.tokens)

    def rows(self) -> list[list[Token]]:
        return [list(row) for _, row in groupby(self.tokens, lambda each: each.row)]

    def overlong(self, width: int) -> list[list[Token]]:
        """The rows whose code, leaving a comment aside, is too wide."""
        rows = self.rows()
        return [row for row in rows if any(e.end > width and not e.is_comment for e in row)]

    def indent(self, token: Token, width: int) -> None:
        """For a token that starts a row."""
        token.lead = token.lead.rstrip(" ") + " " * max(width, 0)
        self.measure()

    def measure(self) -> None:
        row = column = row_indent = 0
        open_brackets: list[Token] = []
        for token, following in zip(self.tokens, [*self.tokens[1:], None], strict=True):
            *breaks, spaces = LINE_END.split(token.lead)
            row, column = row + len(breaks), len(spaces) + (0 if breaks else column)
            row_indent = column if breaks or token is self.tokens[0] else row_indent
            token.row, token.column, token.row_indent = row, column, row_indent
            token.opener, token.following = next(reversed(open_brackets), None), following
            if token.text in OPENERS:
                open_brackets.append(token)
            elif token.text in CLOSERS:
                open_brackets.pop()
            *breaks, last = LINE_END.split(token.text)
            row, column = row + len(breaks), len(last) + (0 if breaks else column)


def lines_in(module: Module, span: Span) -> Iterator[Line]:
    """Those that the span touches, but for any that is laid out with tabs or backslashes."""
    source, position = module.source, span.start
    while position <= span.end:
        start = source.line_start(_statement_start(module, source.line_number(position)))
        for line in _lines_from(source, start):
            if line.span.start > span.end:
                return
            is_plain = not any(each.lead.strip(" \r\n") for each in line.tokens)
            if line.span.end >= position and is_plain:
                yield line
            position = max(position, line.span.end)
        if source.next_line(position) == position:
            return
        position = source.next_line(position)


def _statement_start(module: Module, number: int) -> int:
    """Where a statement opens a row, from which the tokenizer can go on to the numbered row."""
    source, body = module.source, module.tree.root.body
    earlier = (each for each in reversed(body) if each.lineno <= number)
    start = next(filter(source.starts_line, (source.span(each).start for each in earlier)), 0)
    while around := [each for each in body if each.lineno <= number <= (each.end_lineno or 0)]:
        offset = source.span(around[0]).start
        start = offset if source.starts_line(offset) else start
        body = [each for each in ast.iter_child_nodes(around[0]) if isinstance(each, ast.stmt)]
    return start


def _lines_from(source: Source, start: int) -> Iterator[Line]:
    """Up to the end of the block in which `start` stands."""
    starts: list[int] = []

    def next_row() -> str:
        starts.append(source.next_line(starts[-1]) if starts else start)
        row = source.text[starts[-1] : source.line_end(starts[-1])]
        return row + "\n" * (starts[-1] < len(source.text))

    spans: list[Span] = []
    open_strings = 0
    # The tokenizer refuses the first row that is indented less than the one it began with.
    with suppress(IndentationError, tokenize.TokenError):
        for kind, text, (row, column), (last_row, end), _ in tokenize.generate_tokens(next_row):
            if kind == tokenize.NEWLINE and spans:
                yield _line(source, spans)
                spans = []
            elif kind not in _UNSEEN and (spans or not (kind == tokenize.COMMENT or not text)):
                span = Span(starts[row - 1] + column, starts[last_row - 1] + end)
                # From Python 3.12 on, an f-string comes in pieces.
                spans.append(Span(spans.pop().start, span.end) if open_strings else span)
                name = tokenize.tok_name[kind]
                open_strings += name.endswith("STRING_START") - name.endswith("STRING_END")


def _line(source: Source, spans: list[Span]) -> Line:
    start = source.line_start(spans[0].start)
    ends = [start, *(each.end for each in spans)]
    tokens = [
        Token(source.text[end : span.start], source.of(span))
        for end, span in zip(ends, spans, strict=False)
    ]
    return Line(Span(start, ends[-1]), tokens)
