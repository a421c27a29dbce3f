"""Measures code by what it does, so that two versions of a file can be compared.

An operation is a call, an assignment, an operator or a keyword that steers control. Layout,
comments, imports, annotations, constants and the names of variables do not show in them.
History holds many versions of each file, so this scans the text and does not parse it.
"""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise

from jaxcompat._project.notebooks import NotANotebookError, parse_notebook

Substance = Counter[tuple[str, str]]
"""Each operation, with the one before it."""

_INCIDENTAL = re.compile(
    r"""\"\"\"[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*\"\"\" | '''[^'\\]*(?:(?:\\.|'(?!''))[^'\\]*)*'''
    | "[^\\"\n]*(?:\\.[^\\"\n]*)*" | '[^\\'\n]*(?:\\.[^\\'\n]*)*' | \#[^\n]* | ->
    | \n[ \t]*(?: (?:from[ ][\w.]+[ ])?import[ ](?:\([^()]*\)|[\w., *]*) | __\w+__[ ]*= | [!%]\w+ )
    | jaxcompat\.install\([^()]*\)""",
    re.VERBOSE | re.DOTALL,
)
_KEYWORDS = "if|else|for|while|return|yield|raise|with|try|lambda|class|and|or|not|in|assert"
# A sign before a digit belongs to a constant. Whatever is no operation is matched outside the
# group, which is twice as fast as letting the search step over it.
_OPERATION = re.compile(
    rf"[^-+*/%<>=@\w]*(?:((?:{_KEYWORDS})\b|[A-Za-z_]\w*\(|[-+](?!\s*[\d.])|[*/%<>=@])|\w+|.|$)"
)


def substance_of(data: bytes, name: str) -> Substance:
    return Counter(pairwise(["", *_operations(data, name)]))


def size_of(data: bytes, name: str) -> int:
    """How many operations the file holds."""
    return len(_operations(data, name))


def _operations(data: bytes, name: str) -> list[str]:
    text = _INCIDENTAL.sub(" ", "\n" + _text_of(data, name))
    return list(filter(None, _OPERATION.findall(text)))


def likeness(one: Substance, other: Substance) -> float:
    """How alike two versions are, from 0 for nothing in common to 1 for the same code."""
    shared = sum(min(one[each], other[each]) for each in one.keys() & other.keys())
    return 2 * shared / (one.total() + other.total() or 1)


def _text_of(data: bytes, name: str) -> str:
    if not name.endswith(".ipynb"):
        return data.decode("latin-1")
    try:
        return "\n".join(cell.source for cell in parse_notebook(data).cells)
    except NotANotebookError:
        return ""
