"""The output that a doctest expects of an array, which has printed as `Array` since JAX 0.4.0."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from jaxcompat._project.python.source import Span
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._rules.names import REMOVED_NAME

_CHANGE = "From JAX 0.4.0 on, an array prints as `Array(...)`, and not as `DeviceArray(...)`."
_GONE = "Device"
_OLD_NAME = re.compile(rf"\b{_GONE}(?=Array\()")
_LINE = re.compile(r"[ \t]*([^\r\n]*)(?:\r\n?|\n|\Z)")


def apply(context: Context) -> None:
    module = context.module
    is_printed = "DeviceArray(" in module.source.text and context.uses_jax
    for node in module.tree.strings if is_printed else ():
        is_docstring = isinstance(module.tree.parents[node], ast.Expr)
        cuts = list(_cuts(module.source.text, module.source.span(node))) if is_docstring else []
        if cuts and context.is_enabled(REMOVED_NAME, node):
            for each in cuts:
                context.rewriter.replace(each, "")
            context.fixed(REMOVED_NAME, node, _CHANGE, "Expect `Array(...)` in these examples.")


def _cuts(text: str, docstring: Span) -> Iterator[Span]:
    """The old prefix, and as many spaces from each further row that was aligned below it."""
    is_in_example, open_brackets = False, 0
    for line in _LINE.finditer(text, *docstring):
        start, written = line.start(1), line[1]
        if not written or written.startswith((">>>", "... ")):
            is_in_example = written.startswith(">>>") or (is_in_example and bool(written))
            open_brackets = 0
            continue
        found = list(_OLD_NAME.finditer(text, *line.span(1))) if is_in_example else []
        if open_brackets > 0 and text.endswith(" " * len(_GONE), 0, start):
            yield Span(start - len(_GONE), start)
        yield from (Span(*each.span()) for each in found)
        rest = text[found[0].end() : line.end()] if found else written * (open_brackets > 0)
        open_brackets = max(open_brackets, 0) + rest.count("(") - rest.count(")")
