"""Finds the code cells in a notebook's JSON, which is never written out again as a whole."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from jaxcompat._project.magics import as_python
from jaxcompat._project.notebooks import NotANotebookError, parse_notebook
from jaxcompat_codemods._files.document import Cell, FileError, Place, Position, Run

_DECODER = json.JSONDecoder()
_PUNCTUATION = re.compile(r"[\s,:]*")
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.")


@dataclass(frozen=True)
class _NotebookCell(Cell):
    line_break: str = ""
    """What closes one line's JSON string and opens the next."""

    def spell(self, code: str) -> str:
        lines = (json.dumps(line, ensure_ascii=False)[1:-1] for line in code.split("\n"))
        return ("\\n" + self.line_break).join(lines)


def code_cells(text: str) -> tuple[Cell, ...]:
    numbers = _python_cell_numbers(text)
    if not numbers:
        return ()
    cells = _members(text, _member(text, text.index("{"), "cells"))
    return tuple(
        _cell(text, _member(text, start, "source"), number)
        for number, start in enumerate(cells, 1)
        if number in numbers
    )


def _python_cell_numbers(text: str) -> set[int]:
    try:
        return {cell.number for cell in parse_notebook(text).cells}
    except NotANotebookError as error:
        raise FileError(str(error), error.position and Place(Position(*error.position))) from None


def _members(text: str, start: int) -> Iterator[int]:
    """Where each item of a valid array begins; for an object, each key and each value."""
    position = start + 1
    while True:
        gap = _PUNCTUATION.match(text, position)
        assert gap
        if text[gap.end()] in "]}":
            return
        yield gap.end()
        position = _DECODER.raw_decode(text, gap.end())[1]


def _member(text: str, start: int, key: str) -> int:
    starts = list(_members(text, start))
    keys = (_DECODER.raw_decode(text, key_start)[0] for key_start in starts[::2])
    return dict(zip(keys, starts[1::2], strict=True))[key]


def _cell(text: str, start: int, number: int) -> Cell:
    strings = list(_members(text, start)) if text[start] == "[" else [start]
    lines, ends, runs, length = [], [], [], 0
    for opening in strings:
        line, end = _DECODER.raw_decode(text, opening)
        runs.append(Run(length, opening + 1))
        for escape in _ESCAPE.finditer(text, opening, end):
            last = runs[-1]
            runs.append(Run(last.in_cell + escape.start() - last.in_file + 1, escape.end()))
        lines.append(line)
        ends.append(end)
        length += len(line)

    if len(strings) > 1:
        line_break = text[ends[0] - 1 : strings[1] + 1]
    elif text[start] == "[":
        line_break = '",' + text[start + 1 : strings[0] + 1]
    else:
        line_break = ""
    written = "".join(lines)
    python, unreadable = as_python(written)
    return _NotebookCell(written, python, tuple(runs), number, unreadable, line_break)
