"""Parses scripts and notebooks."""

from __future__ import annotations

import ast
import json
import re
from contextlib import suppress

from jaxcompat._project.declared.python_source import parse_python

_MAGIC = re.compile(r"^([ \t]*)(?:\w+ *= *)?[!%](?![= ]).*", re.MULTILINE)
_NOT_PYTHON = re.compile(r"\s*%%(?!time|capture|prun|writefile .*\.py)")
_IMPORT = re.compile(
    rb"(?:^|[;:])[ \t]*((?:from [\w. ]+? )?import\b(?: *\([^()]*\)|(?:\\\r?\n|[\w., *])*))",
    re.MULTILINE,
)


def parse(data: bytes, name: str) -> ast.Module:
    """A notebook's lines are counted within each cell. What does not parse is left out."""
    body: list[ast.stmt] = []
    for source in _cells(data) if name.endswith(".ipynb") else [data]:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            body += parse_python(source).body
    return ast.Module(body, [])


def parse_imports(data: bytes) -> ast.Module:
    """Only the import statements, which is many times quicker."""
    statements = (parse(found[1], "").body for found in _IMPORT.finditer(data))
    return ast.Module([node for body in statements for node in body], [])


def _cells(data: bytes) -> list[str | bytes]:
    try:
        cells = json.loads(data)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        return []
    return [_MAGIC.sub(r"\1pass", source) for source in sources if not _NOT_PYTHON.match(source)]


def essence(data: bytes, name: str) -> list[object]:
    """What stays the same through changes of layout, comments, imports and version numbers."""
    parts: list[object] = []
    pending: list[ast.AST] = [parse(data, name)]
    while pending:
        node = pending.pop()
        if _is_incidental(node):
            continue
        parts.append(type(node))
        for field, value in ast.iter_fields(node):
            if field not in ("kind", "annotation", "returns"):
                for item in value if isinstance(value, list) else [value]:
                    (pending if isinstance(item, ast.AST) else parts).append(item)
    return parts


def _is_incidental(node: ast.AST) -> bool:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant()):
            return True
        case ast.Assign([ast.Name(name)]):
            return name.startswith("__") and name.endswith("__")
    return False
