"""Rewrites an argument list with libcst, keeping its layout.

libcst gets only the call's skeleton, `_0(_1, axis=_2)`, so it never meets deep nesting, and edits
inside the arguments stay independent. Importing this module costs 0.4 s.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence

import libcst as cst

from jaxcompat._project.python.source import Source, Span
from jaxcompat_codemods._engine.calls import Argument, arguments_of

_HOLE = re.compile(r"(?<!\w)_jaxcompat_hole_(\d+)")
_TIGHT_EQUALS = cst.AssignEqual(cst.SimpleWhitespace(""), cst.SimpleWhitespace(""))
_COMMA = cst.Comma(whitespace_after=cst.SimpleWhitespace(" "))

_Separator = tuple[cst.Comma | cst.MaybeSentinel, cst.BaseParenthesizableWhitespace]


def rewritten(source: Source, node: ast.Call, wanted: Sequence[Argument]) -> list[str | Span]:
    """The call with other arguments, as new text between spans of the old."""
    values = [each.value for each in arguments_of(node)]
    holes = [source.span(each) for each in (node.func, *values)]
    whole = source.span(node)
    # In `f(x for x in y)`, the generator's span includes the parentheses of the call.
    shares_parentheses = holes[-1].end == whole.end
    if shares_parentheses:
        skeleton = (
            _skeleton(source, Span(whole.start, holes[-1].start), holes[:1]) + f"({_hole(1)})"
        )
    else:
        skeleton = _skeleton(source, whole, holes)

    config = cst.PartialParserConfig(default_newline=source.newline)
    call = cst.ensure_type(cst.parse_expression(skeleton, config), cst.Call)
    old_places = [values.index(a.value) if a.value in values else None for a in wanted]
    separators = _separators(call, old_places)
    arguments = [
        _argument(argument, None if place is None else call.args[place], separator)
        for argument, place, separator in zip(wanted, old_places, separators, strict=True)
    ]
    printer = cst.Module([], default_newline=source.newline)
    pieces = _HOLE.split(printer.code_for_node(call.with_changes(args=arguments)))
    return [holes[int(piece)] if n % 2 else piece for n, piece in enumerate(pieces)]


def _hole(number: int) -> str:
    return f"_jaxcompat_hole_{number}"


def _skeleton(source: Source, whole: Span, holes: list[Span]) -> str:
    text, position = "", whole.start
    for number, hole in enumerate(holes):
        text += source.text[position : hole.start] + _hole(number)
        position = hole.end
    return text + source.text[position : whole.end]


def _argument(wanted: Argument, old: cst.Arg | None, separator: _Separator) -> cst.Arg:
    argument = old or cst.Arg(cst.parse_expression(str(wanted.value)))
    equals = argument.equal if argument.keyword else _TIGHT_EQUALS
    return argument.with_changes(
        keyword=cst.Name(wanted.keyword) if wanted.keyword else None,
        equal=equals if wanted.keyword else cst.MaybeSentinel.DEFAULT,
        comma=separator[0],
        whitespace_after_arg=separator[1],
    )


def _separators(call: cst.Call, old_places: list[int | None]) -> list[_Separator]:
    """What follows each argument. A line break or comment stays at its place in the list."""
    nothing = cst.SimpleWhitespace("")
    old: list[_Separator] = [(each.comma, each.whitespace_after_arg) for each in call.args]
    closing = old.pop() if old else (cst.MaybeSentinel.DEFAULT, nothing)
    kept = sorted(place for place in old_places if place is not None)
    between = [old[place] for place in kept[:-1]]
    last_break = (
        old[-1][0].whitespace_after if old and isinstance(old[-1][0], cst.Comma) else nothing
    )
    comma = _COMMA
    # A trailing comma marks a list with one argument on each line.
    if isinstance(last_break, cst.ParenthesizedWhitespace) and isinstance(closing[0], cst.Comma):
        bare = last_break.with_changes(first_line=cst.TrailingWhitespace(), empty_lines=())
        comma = cst.Comma(whitespace_after=bare)
    between += [(comma, nothing)] * (len(old_places) - 1 - len(between))
    return [*between, closing] if old_places else []
