"""The text of a unit, and positions in it."""

from __future__ import annotations

import ast
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

# Not `str.splitlines`, which also breaks at form feeds and other characters that Python keeps.
LINE_END = re.compile(r"\r\n|\r|\n")
# Not a line end alone, which would join the lone `\r` that may end a cell.
_BETWEEN_CELLS = "\r\n"


@lru_cache(maxsize=1)  # A file, its one cell and the source of that all ask about the same text.
def line_starts(text: str) -> list[int]:
    # This gives a byte for each character, and bytes are split where Python's lines end.
    lines = (text + " ").encode("ascii", "replace").splitlines(keepends=True)
    return [0, *accumulate(map(len, lines[:-1]))]


class Span(NamedTuple):
    start: int
    end: int

    def covers(self, other: Span) -> bool:
        return self.start <= other.start and other.end <= self.end


class Edit(NamedTuple):
    """Replace `cells[cell][start:end]` by `text`. An outcome's edits are sorted and disjoint."""

    cell: int
    start: int
    end: int
    text: str


class Source:
    """The cells of a unit as one text. Offsets count characters."""

    def __init__(self, cells: tuple[str, ...]) -> None:
        self.cells = cells
        self.text = _BETWEEN_CELLS.join(cells)
        sizes = (len(cell) + len(_BETWEEN_CELLS) for cell in cells[:-1])
        self.cell_starts = [0, *accumulate(sizes)]
        self._matches: dict[str, list[int]] = {}

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self.text)

    @cached_property
    def newline(self) -> str:
        """The line end to use for new lines."""
        found = (LINE_END.search(cell) for cell in self.cells)
        return next((match.group() for match in found if match), "\n")

    @cached_property
    def quote(self) -> str:
        """The quote to use for new strings."""
        singles, doubles = self.text.count("'"), self.text.replace('"""', "").count('"')
        return "'" if singles > doubles else '"'

    def offset(self, line: int, utf8_column: int) -> int:
        start = self._line_starts[line - 1]
        if self.text.isascii():
            return start + utf8_column
        before = self.text[start : start + utf8_column].encode(errors="surrogatepass")
        return start + len(before[:utf8_column].decode(errors="ignore"))

    def span(self, node: Any) -> Span:
        return Span(
            self.offset(node.lineno, node.col_offset),
            self.offset(node.end_lineno, node.end_col_offset),
        )

    def of(self, what: ast.AST | Span) -> str:
        start, end = what if isinstance(what, Span) else self.span(what)
        return self.text[start:end]

    def matches(self, pattern: str) -> list[int]:
        """Where each match of a regular expression starts."""
        if pattern not in self._matches:
            self._matches[pattern] = [each.start() for each in re.finditer(pattern, self.text)]
        return self._matches[pattern]

    def has_match(self, pattern: str, node: ast.AST) -> bool:
        starts, span = self.matches(pattern), self.span(node)
        return bisect_left(starts, span.start) < bisect_left(starts, span.end)

    def line_number(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def line_start(self, offset: int) -> int:
        return self._line_starts[self.line_number(offset) - 1]

    def line_end(self, offset: int) -> int:
        """Where the line's text ends, before its line end."""
        match = LINE_END.search(self.text, offset)
        return match.start() if match else len(self.text)

    def next_line(self, offset: int) -> int:
        match = LINE_END.search(self.text, offset)
        return match.end() if match else len(self.text)

    def before_on_line(self, offset: int) -> str:
        return self.text[self.line_start(offset) : offset]

    def after_on_line(self, offset: int) -> str:
        return self.text[offset : self.line_end(offset)]

    def starts_line(self, offset: int) -> bool:
        """Whether only indentation comes before `offset` on its logical line."""
        start = self.line_start(offset)
        if self.text[start:offset].strip():
            return False
        previous = self.before_on_line(start - 1).rstrip("\r") if start else ""
        return not previous.endswith("\\") or previous.lstrip().startswith("#")

    def has_lines_to_itself(self, span: Span) -> bool:
        return self.starts_line(span.start) and self.after_on_line(span.end).strip()[:1] in (
            "",
            "#",
        )

    def cell_at(self, offset: int) -> int:
        return bisect_right(self.cell_starts, offset) - 1

    def position(self, offset: int) -> tuple[int, int, int]:
        """The cell, and the line and column in it, counted from 1."""
        cell = self.cell_at(offset)
        line = self.line_number(offset) - self.line_number(self.cell_starts[cell]) + 1
        return cell, line, offset - self.line_start(offset) + 1

    def place_of(self, node: Any) -> tuple[int, int, int]:
        return self.position(self.offset(node.lineno, node.col_offset))

    def offset_in_cell(self, cell: int, line: int, column: int) -> int:
        """The inverse of `position`."""
        start = self.cell_starts[cell]
        return self._line_starts[self.line_number(start) + line - 2] + column - 1 - start

    def edit(self, span: Span, text: str) -> Edit:
        cell = self.cell_at(span.start)
        start, size = self.cell_starts[cell], len(self.cells[cell])
        return Edit(cell, span.start - start, min(span.end - start, size), text)


def comments_in(punctuation: str) -> Iterator[str]:
    """The comments in a piece of code that holds no string."""
    return (match.group().rstrip() for match in re.finditer(r"#[^\r\n]*", punctuation))
