"""Moves the rows of a logical line with their brackets, and breaks those that grew too wide."""

from __future__ import annotations

import keyword
from dataclasses import replace
from difflib import SequenceMatcher

from jaxcompat_codemods._engine.statements import is_pragma
from jaxcompat_codemods._layout.lines import CLOSERS, OPENERS, Line, Token
from jaxcompat_codemods._layout.style import Style

_STEP = 4
_MOST_BREAKS = 12
_MOST_TOKENS = 2000


def realign(line: Line, formers: list[Line]) -> None:
    """Give each later row the place beside its bracket that it had in the former lines."""
    old = [each for former in formers for each in former.tokens if each.starts_row]
    new = [each for each in line.tokens if each.starts_row]
    if len(line.tokens) > _MOST_TOKENS:
        return
    # No edit changes the indentation of a row that it keeps.
    matcher = SequenceMatcher(None, [e.lead for e in old], [e.lead for e in new], autojunk=False)
    for old_start, new_start, size in matcher.get_matching_blocks():
        for was, token in zip(old[old_start:], new[new_start : new_start + size], strict=False):
            if not (was.opener and token.opener):
                continue
            if was.opener.is_visual and token.opener.is_visual and was.column >= was.opener.column:
                moved = token.opener.column - was.opener.column
            elif was.opener.row and token.opener.row:
                moved = token.opener.row_indent - was.opener.row_indent
            else:
                continue
            line.indent(token, was.column + moved)


def wrap(line: Line, style: Style, formers: list[Line]) -> None:
    """The line stays as it is unless all its rows can be made to fit."""
    unbroken = [replace(each) for each in line.tokens]
    for _ in range(_MOST_BREAKS if len(line.tokens) <= _MOST_TOKENS else 0):
        rows = line.overlong(style.width)
        # A comment for a linter speaks of its own row.
        if not rows or is_pragma(rows[0][-1].text) or not _break(line, rows[0], style):
            break
    if line.overlong(style.width):
        line.tokens = unbroken
        line.measure()
    _lift_new_comment(line, style, formers)


def _lift_new_comment(line: Line, style: Style, formers: list[Line]) -> None:
    first, last = line.tokens[0], line.tokens[-1]
    is_new = all(last.text != each.tokens[-1].text for each in formers)
    if last.is_comment and last.end > style.width and is_new and not is_pragma(last.text):
        comment = Token(first.lead, line.tokens.pop().text)
        first.lead = style.newline + first.lead
        line.tokens.insert(0, comment)


def _break(line: Line, row: list[Token], style: Style) -> bool:
    fitting = [each for each in row if each.end <= style.width]
    commas = [each for each in fitting if _has_more_on_row(each) and _ends_an_item(each)]
    openers = [each for each in fitting if each.text in OPENERS and _has_more_on_row(each)]
    outermost = min(map(_depth, commas + openers), default=0)
    listed = [e for e in commas if _depth(e) == outermost and e.opener and _is_spread(line, e)]
    if listed:
        _break_at_commas(line, listed, style)
        return True
    calls = [each for each in openers if _depth(each) == outermost and each.text == "("]
    around = [each for each in row[0].openers() if each.is_visual]
    others = [each for each in openers if _depth(each) == outermost]
    opener = next(iter([*around[-1:], *calls[-1:], *others[-1:]]), None)
    if opener:
        _hang(line, opener, style)
    return opener is not None


def _has_more_on_row(token: Token) -> bool:
    after = token.following
    return after is not None and token.is_visual and after.text not in CLOSERS


def _ends_an_item(token: Token) -> bool:
    return token.text == "," or (token.following is not None and token.following.text == "for")


def _depth(token: Token) -> int:
    return len(list(token.openers()))


def _inside(line: Line, opener: Token) -> list[Token]:
    """With the closing bracket."""
    return [each for each in line.tokens if opener in each.openers()]


def _is_spread(line: Line, comma: Token) -> bool:
    """Whether the items beside this comma have rows of their own already."""
    return any(each.starts_row and each.opener is comma.opener for each in line.tokens)


def _break_at_commas(line: Line, commas: list[Token], style: Style) -> None:
    opener = commas[-1].opener
    assert opener is not None and opener.following is not None
    items = [each for each in line.tokens if each.opener is opener]
    column = next(each.column for each in items if not each.is_comment)
    if style.closes_below and items[-1].starts_row and not _holds(items, "for", "lambda"):
        commas = [each for each in items if each.text == "," and _has_more_on_row(each)]
        before_closer = line.tokens[line.tokens.index(items[-1]) - 1]
        if before_closer.text != "," and not before_closer.is_comment:
            line.tokens.insert(line.tokens.index(items[-1]), Token("", ","))
    else:
        commas = [each for each in commas if not _is_in_lambda(items, each)][-1:] or commas[-1:]
    for comma in commas:
        assert comma.following is not None
        comma.following.lead = style.newline + " " * column
    line.measure()


def _holds(items: list[Token], *words: str) -> bool:
    return any(each.text in words for each in items)


def _is_in_lambda(items: list[Token], comma: Token) -> bool:
    marks = [each.text for each in items[: items.index(comma)] if each.text in ("lambda", ":")]
    return marks[-1:] == ["lambda"]


def _hang(line: Line, opener: Token, style: Style) -> None:
    """Move what the bracket holds to rows below it."""
    first, *rest = _inside(line, opener)
    code = [each for each in line.tokens if not each.is_comment]
    is_header = code[-1].text == ":" and keyword.iskeyword(code[0].text) and not opener.row
    # The rows of a header must not line up with the block below it.
    is_doubled = is_header and not (style.closes_below or style.is_narrow)
    column = opener.row_indent + _STEP * (1 + is_doubled)
    moved = column - first.column
    for each in rest:
        if each.starts_row:
            is_aligned = each.column >= opener.column
            each.lead = each.lead.rstrip(" ") + " " * (each.column + (moved if is_aligned else 0))
    first.lead = style.newline + " " * column
    if style.closes_below:
        rest[-1].lead = style.newline + " " * opener.row_indent
    line.measure()
