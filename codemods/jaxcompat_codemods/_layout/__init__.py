"""Keeps the wrapping and alignment of the statements that edits touch, with no formatter."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from jaxcompat._project.python.source import Edit, Span
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._layout.lines import OPENERS, Line, lines_in
from jaxcompat_codemods._layout.style import Style, style_of
from jaxcompat_codemods._layout.wrapping import realign, wrap

_BRACKET = re.compile(r"[][(){}]")


def kept_layout(old: Module, new: Module, edits: Sequence[Edit]) -> list[Edit]:
    """Further edits of `new`, which `edits` made of `old`. They only move tokens about."""
    style = style_of(old)
    formers = defaultdict[Span, dict[Span, Line]](dict)
    lines: dict[Span, Line] = {}
    for was, now in _changed(edits):
        if _may_need_work(old, was, style) or _may_need_work(new, now, style):
            former = {each.span: each for each in lines_in(old, was)}
            for line in lines_in(new, now):
                lines[line.span] = line
                formers[line.span] |= former
    found = []
    for span, line in sorted(lines.items()):
        former_lines = list(formers[span].values())
        realign(line, former_lines)
        is_wrapped = any(len(each.rows()) > 1 for each in former_lines)
        is_within_width = not any(each.overlong(style.width) for each in former_lines)
        if is_within_width and (style.is_known or is_wrapped):
            wrap(line, style, former_lines)
        if line.text() != new.source.of(span):
            found.append(new.source.edit(span, line.text()))
    return found


def _changed(edits: Sequence[Edit]) -> Iterator[tuple[Span, Span]]:
    """Each edit's place in the old text and in the new."""
    growth = 0
    for _, start, end, text in edits:
        yield Span(start, end), Span(start + growth, start + growth + len(text))
        growth += len(text) - (end - start)


def _may_need_work(module: Module, span: Span, style: Style) -> bool:
    """Most edits are in a short line whose brackets close on it, and need no tokens."""
    source = module.source
    rows = source.text[source.line_start(span.start) : source.line_end(span.end)].splitlines()
    return any(len(row) > style.width or _leaves_a_bracket_open(row) for row in rows)


def _leaves_a_bracket_open(row: str) -> bool:
    depths = [0, *accumulate(1 if each in OPENERS else -1 for each in _BRACKET.findall(row))]
    return depths[-1] > min(depths)
