"""A file's text, and where the Python in it lies."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from operator import eq
from typing import Literal, NamedTuple

from jaxcompat._project.python.source import Edit, line_starts

Kind = Literal["module", "stub", "notebook", "markdown", "rst"]


class Position(NamedTuple):
    line: int
    column: int


class Place(NamedTuple):
    """A position in a file and, for a notebook, in one of its cells. All count from 1."""

    in_file: Position
    cell: int | None = None
    in_cell: Position | None = None

    @property
    def shown(self) -> Position:
        """The position that the reader's editor displays."""
        return self.in_cell or self.in_file


class FileError(Exception):
    """A file cannot be handled, and stays as it is."""

    def __init__(self, reason: str, place: Place | None = None) -> None:
        super().__init__(reason, place)
        self.reason, self.place = reason, place


class Splice(NamedTuple):
    """Replace `text[start:end]` of a file."""

    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice | Edit]) -> str:
    parts, done = [], 0
    for splice in splices:
        parts += [text[done : splice.start], splice.text]
        done = splice.end
    return "".join([*parts, text[done:]])


def shared_length(first: Iterable[str], second: Iterable[str]) -> int:
    """How many characters, or lines, both begin with."""
    return sum(takewhile(bool, map(eq, first, second)))


class Lines:
    """Converts between offsets in a text and positions."""

    def __init__(self, text: str) -> None:
        self._starts = line_starts(text)

    def position(self, offset: int) -> Position:
        line = bisect_right(self._starts, offset)
        return Position(line, offset - self._starts[line - 1] + 1)

    def offset(self, line: int, column: int) -> int:
        return self._starts[min(max(line, 1), len(self._starts)) - 1] + max(column, 1) - 1


class Run(NamedTuple):
    """From `in_cell` up to the next run, a cell's characters follow one another in the file."""

    in_cell: int
    in_file: int


@dataclass(frozen=True)
class Cell:
    written: str
    """The code as its author sees it."""
    python: str
    """The same, with magics masked."""
    runs: tuple[Run, ...] = (Run(0, 0),)
    number: int | None = None
    unreadable: str = ""
    """Why the cell is not Python. `python` is then an outline of it, line for line."""

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.written)

    def offset_in_file(self, offset: int) -> int:
        run = self.runs[bisect_right(self.runs, offset, key=lambda run: run.in_cell) - 1]
        return run.in_file + offset - run.in_cell

    def splice(self, edit: Edit) -> Splice:
        start, end = self.offset_in_file(edit.start), self.offset_in_file(edit.end)
        return Splice(start, end, self.spell(edit.text))

    def spell(self, code: str) -> str:
        """How the file writes a piece of this cell's code."""
        return code


@dataclass(frozen=True)
class Document:
    kind: Kind
    text: str
    cells: tuple[Cell, ...]

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    def place(self, index: int, offset: int) -> Place:
        """Where an offset in `cells[index]` is."""
        cell = self.cells[index]
        in_file = self.lines.position(cell.offset_in_file(offset))
        if cell.number is None:
            return Place(in_file)
        return Place(in_file, cell.number, cell.lines.position(offset))
