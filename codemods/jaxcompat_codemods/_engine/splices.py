"""Replacements that may hold other replacements, and the flat edits that they come to."""

from __future__ import annotations

import ast
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from jaxcompat._project.python.source import Edit, Span
from jaxcompat._project.python.tree import parse_expression
from jaxcompat_codemods._model import BadRewriteError


class Operand(Span):
    """A part that gets parentheses unless its final text binds as tightly as a call."""

    __slots__ = ()


class Splice(NamedTuple):
    """A span among the parts stands for that piece of the old text, with its own splices."""

    span: Span
    parts: Sequence[str | Span]


def flattened(text: str, splices: Iterable[Splice]) -> list[tuple[Span, str]]:
    """Sorted and disjoint. Insertions at one place keep their order."""
    return list(_Renderer(text, splices).within(Span(0, len(text)), after=-1, is_top=True))


class _Renderer:
    def __init__(self, text: str, splices: Iterable[Splice]) -> None:
        self._text = text
        self._splices = sorted(splices, key=_outermost_first)
        self._starts = [splice.span.start for splice in self._splices]

    def within(self, region: Span, after: int, is_top: bool = False) -> Iterator[tuple[Span, str]]:
        position = region.start
        for number in range(max(bisect_left(self._starts, position), after + 1), len(self._starts)):
            span, parts = self._splices[number]
            if span.start > region.end or (span.start == region.end and not is_top):
                return
            if span.start < position and (position < span.end or span.start == span.end):
                raise BadRewriteError(f"two edits overlap at {self._text[span.start : span.end]!r}")
            if span.start >= position and region.covers(span):
                pieces = (p if isinstance(p, str) else self._rendered(p, number) for p in parts)
                yield span, "".join(pieces)
                position = span.end

    def _rendered(self, region: Span, after: int) -> str:
        pieces, position = [], region.start
        for span, text in self.within(region, after):
            pieces += [self._text[position : span.start], text]
            position = span.end
        text = "".join(pieces) + self._text[position : region.end]
        return f"({text})" if isinstance(region, Operand) and not is_primary(text) else text


def is_primary(code: str) -> bool:
    """Whether `code.attribute` would apply to all of the expression."""
    extended = parse_expression(f"{code}.attribute")
    return isinstance(extended, ast.Attribute)


def _outermost_first(splice: Splice) -> tuple[int, bool, int, bool]:
    start, end = splice.span
    wraps_itself = splice.span in splice.parts
    return start, start != end, -end, not wraps_itself


def applied(cells: Sequence[str], edits: Sequence[Edit]) -> tuple[str, ...]:
    pieces: list[list[str]] = [[] for _ in cells]
    positions = [0] * len(cells)
    for cell, start, end, text in edits:
        pieces[cell] += [cells[cell][positions[cell] : start], text]
        positions[cell] = end
    return tuple("".join(pieces[n]) + cell[positions[n] :] for n, cell in enumerate(cells))


def composed(between: Sequence[str], first: Sequence[Edit], second: Sequence[Edit]) -> list[Edit]:
    """Edits of the original cells that do both. `between` is what `first` made of them."""
    touched: list[tuple[int, int, int, int, Edit | None]] = []
    growth = [0] * len(between)
    for edit in first:
        start, grows = edit.start + growth[edit.cell], len(edit.text) - (edit.end - edit.start)
        touched.append((edit.cell, start, start + len(edit.text), grows, None))
        growth[edit.cell] += grows
    touched += [(edit.cell, edit.start, edit.end, 0, edit) for edit in second]
    touched.sort(key=lambda each: each[:3])

    merged, growth, number = [], [0] * len(between), 0
    while number < len(touched):
        cell, start, end = touched[number][:3]
        old_start, later = start - growth[cell], []
        while number < len(touched) and touched[number][:2] <= (cell, end):
            _, _, stop, grows, again = touched[number]
            end, number = max(end, stop), number + 1
            growth[cell] += grows
            if again:
                later.append(Edit(0, again.start - start, again.end - start, again.text))
        (text,) = applied([between[cell][start:end]], later)
        merged.append(Edit(cell, old_start, end - growth[cell], text))
    return merged
