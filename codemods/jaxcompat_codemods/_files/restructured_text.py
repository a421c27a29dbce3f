"""Finds the Python of a reStructuredText page: code directives, literal blocks and doctests."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import dropwhile

from jaxcompat_codemods._files.blocks import Line, block, lines_of, sessions
from jaxcompat_codemods._files.document import Cell

_CODE = "code-block|code|sourcecode"
_OPENS_PYTHON = re.compile(
    rf"""\.\.[ ](?:(?:{_CODE})::\s*(?:i?python3?|py3?|pycon|default)?\s*$
    | (?:doctest|testcode|testsetup|testcleanup|jupyter-execute)::)""",
    re.IGNORECASE | re.VERBOSE,
)
_OPENS_OTHER_CODE = re.compile(rf"\.\. (?:{_CODE}|testoutput|parsed-literal|raw|math)::")
_OPENS_LITERAL = re.compile(r"(?!\.\. ).*::\s*$")
_OPTION = re.compile(r"\s*:[\w-]+:")


def python_blocks(text: str) -> Iterator[Cell]:
    lines = list(lines_of(text))
    prose, number = list[Line](), 0
    while number < len(lines):
        opening, number = lines[number], number + 1
        words = opening.text.lstrip()
        is_python, is_literal = _OPENS_PYTHON.match(words), _OPENS_LITERAL.match(words)
        if not (is_python or is_literal or _OPENS_OTHER_CODE.match(words)):
            prose.append(opening)
            continue
        yield from sessions([*prose, opening])
        body = _indented_below(opening, lines, number)
        prose, number = [], number + len(body)
        body = list(dropwhile(lambda line: _OPTION.match(line.text), body))
        if any(line.text.lstrip().startswith(">>>") for line in body):
            yield from sessions(body) if is_python or is_literal else ()
        elif any(line.text.strip() for line in body) and (is_python or is_literal):
            cell = block(body)
            # A literal block names no language, so only its syntax says that it is Python.
            yield from [cell] if is_python or not cell.unreadable else ()
    yield from sessions(prose)


def _indented_below(opening: Line, lines: list[Line], start: int) -> list[Line]:
    """The first line of a block sets its depth, which matters inside a list item."""
    end, depth = start, None
    while end < len(lines):
        line = lines[end]
        if line.text.strip():
            if len(line.indent) < (depth or len(opening.indent) + 1):
                break
            depth = depth or (None if _OPTION.match(line.text) else len(line.indent))
        end += 1
    return lines[start:end]
