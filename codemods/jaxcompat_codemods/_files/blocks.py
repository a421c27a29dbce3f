"""Python inside prose: an indented block, or a session whose lines start with prompts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from jaxcompat._project.magics import LINE, as_python
from jaxcompat._project.python.source import LINE_END, Edit
from jaxcompat_codemods._files.document import Cell, Run, Splice, shared_length

_PROMPT = re.compile(r"(?:>>>|\.\.\.)(?: |(?=[\r\n]))")


class Line(NamedTuple):
    start: int
    """Where the whole line begins in the page."""
    text_start: int
    text: str

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip(" \t"))]

    def after(self, width: int) -> Line:
        return Line(self.start, self.text_start + width, self.text[width:])

    def without(self, margin: str) -> Line:
        return self.after(shared_length(margin, self.text))


@dataclass(frozen=True)
class _Block(Cell):
    margin: str = ""
    has_prompts: bool = False
    line_starts: Mapping[int, int] = field(default_factory=dict)
    """For each offset that begins a line, where that line's margin begins in the page."""

    def splice(self, edit: Edit) -> Splice:
        start = self.line_starts.get(edit.start)
        if start is None or edit.end not in self.line_starts or edit.text[-1:] not in "\r\n":
            return super().splice(edit)
        end = self.offset_in_file(edit.end - 1) + 1 if edit.end > edit.start else start
        return Splice(start, end, "".join(self._lead(t) + t for t in LINE.findall(edit.text)))

    def spell(self, code: str) -> str:
        first, *later = re.split(r"(?<=\n)|(?<=\r)(?!\n)", code)
        return first + "".join(self._lead(text) + text for text in later)

    def _lead(self, text: str) -> str:
        prompt = "... " if text.startswith((" ", "\t", ")", "]", "}")) else ">>> "
        lead = self.margin + prompt * self.has_prompts
        return lead.rstrip() if LINE_END.fullmatch(text) else lead


def lines_of(text: str, start: int = 0, end: int | None = None) -> Iterator[Line]:
    found = LINE.finditer(text, start, len(text) if end is None else end)
    return (Line(line.start(), line.start(), line.group()) for line in found)


def sessions(lines: Iterable[Line]) -> Iterator[Cell]:
    """Each run of doctest examples that no blank line parts."""
    body: list[Line] = []
    is_in_statement = False
    for line in (*lines, Line(0, 0, "")):
        prompt = _PROMPT.match(line.text, len(line.indent))
        if body and (not line.text.strip() or (prompt and line.indent != body[0].indent)):
            yield block(body)
            body, is_in_statement = [], False
        # Expected output may start with dots too.
        is_in_statement = prompt is not None and (is_in_statement or prompt[0].startswith(">"))
        body += [line] * is_in_statement


def block(body: list[Line], margin: str = "") -> Cell:
    filled = [line for line in body if line.text.strip()] or [Line(0, 0, "")]
    indent = min((line.indent for line in filled), key=len)
    body = [line.without(indent) for line in body]
    first_prompt = _PROMPT.match(filled[0].text.removeprefix(indent))
    has_prompts = first_prompt is not None and first_prompt[0].startswith(">")
    if has_prompts:
        body = [line.after(prompt.end()) for line in body if (prompt := _PROMPT.match(line.text))]

    *offsets, length = accumulate((len(line.text) for line in body), initial=0)
    runs = tuple(map(Run, offsets, (line.text_start for line in body)))
    line_starts = dict(zip(offsets, (line.start for line in body), strict=True))
    written = "".join(line.text for line in body)
    if written.endswith(("\r", "\n")):
        line_starts[length] = body[-1].text_start + len(body[-1].text)
    python, unreadable = as_python(written)
    return _Block(
        written, python, runs, None, unreadable, margin + indent, has_prompts, line_starts
    )
