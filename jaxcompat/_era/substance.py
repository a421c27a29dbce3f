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
    r"""\"\"\"(?:\\.|[^\\])*?\"\"\" | '''(?:\\.|[^\\])*?'''
    | "(?:\\.|[^\\"\n])*" | '(?:\\.|[^\\'\n])*' | \#[^\n]* | ->
    | \n[ \t]*(?: (?:from[ ][\w.]+[ ])?import[ ](?:\([^()]*\)|[\w., *]*) | __\w+__[ ]*= | [!%]\w+ )
    | jaxcompat\.install\([^()]*\)""",
    re.VERBOSE | re.DOTALL,
)
# A sign before a digit belongs to a constant.
_OPERATION = re.compile(
    r"\b(?:if|else|for|while|return|yield|raise|with|try|lambda|class|and|or|not|in|assert)\b"
    r"|\b[A-Za-z_]\w*(?=\()|[-+](?!\s*[\d.])|[*/%<>=@]"
)


def substance_of(data: bytes, name: str) -> Substance:
    text = _INCIDENTAL.sub(" ", "\n" + _text_of(data, name))
    return Counter(pairwise(["", *_OPERATION.findall(text)]))


def likeness(one: Substance, other: Substance) -> float:
    """From 0, for nothing in common, to 1."""
    return 2 * (one & other).total() / (one.total() + other.total() or 1)


def _text_of(data: bytes, name: str) -> str:
    if not name.endswith(".ipynb"):
        return data.decode("latin-1")
    try:
        return "\n".join(cell.source for cell in parse_notebook(data).cells)
    except NotANotebookError:
        return ""
