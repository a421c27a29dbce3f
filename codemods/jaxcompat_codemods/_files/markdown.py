"""Finds the fenced Python blocks of a Markdown page."""

from __future__ import annotations

import re
from collections.abc import Iterator

from jaxcompat_codemods._files.blocks import Line, block, lines_of
from jaxcompat_codemods._files.document import Cell

_OPENING = re.compile(r"(?P<margin>[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)(?P<fence>`{3,}(?!.*`)|~{3,})")
_PYTHON = re.compile(
    r"""\s*(?:\{code-cell\}\s*$
    | (?:\{(?:code|code-block|code-cell)\}\s*|\{\.?)?(?:i?python3?|py3?|pycon)(?![\w-]))""",
    re.IGNORECASE | re.VERBOSE,
)
_DIRECTIVE_OPTION = re.compile(r"[ \t>]*:[\w-]+:")


def python_blocks(text: str) -> Iterator[Cell]:
    lines = lines_of(text)
    for line in lines:
        opening = _OPENING.match(line.text)
        if not opening:
            continue
        margin = re.sub(r"[^\t>]", " ", opening["margin"])
        closing = re.compile(rf" {{0,3}}{opening['fence']}+\s*$")
        body: list[Line] = []
        for inner in (inner.without(margin) for inner in lines):
            if closing.match(inner.text):
                break
            if body or not _DIRECTIVE_OPTION.match(inner.text):
                body.append(inner)
        if _PYTHON.match(line.text, opening.end()) and body:
            yield block(body, margin)
