"""What one of the project's files takes from other modules. The code is parsed, never run."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._project.guards.reach import Guards
from jaxcompat._project.imports import imports_in, paths_in_text, runs_on_import
from jaxcompat._project.python.code import Code, code_of
from jaxcompat._project.python.tree import UnparsableError
from jaxcompat._revive.promotion import line_that_needs_numpy_1

When = Literal["eager", "lazy", "guarded", "attribute"]
"""An import runs with its file, or perhaps later, or may fail. An attribute is read from one."""


class Reading(NamedTuple):
    uses: list[tuple[str, When]]
    """Each dotted path, with the name that a `from` import takes, which may be no module."""
    needs_numpy_1_at: int | None = None
    read_on_import: frozenset[str] = frozenset()
    """The attributes without which the file does not even load."""


def read(file: Path) -> Reading:
    try:
        data = file.read_bytes()
    except OSError:
        return Reading([])
    try:
        code = code_of(data, file.name)
    except UnparsableError:
        return Reading([(path, "eager") for path in paths_in_text(data)])
    guards = Guards(code, (NEWEST,), is_old=True)
    uses: list[tuple[str, When]] = [
        (each.module, "guarded" if not each.is_needed else "eager" if each.is_eager else "lazy")
        for each in imports_in(code, guards)
    ]
    attributes = list(_attributes(code, guards))
    uses += [(path, "attribute") for path in sorted({path for path, _ in attributes})]
    on_import = frozenset(path for path, node in attributes if _is_read_on_import(code, node))
    return Reading(uses, line_that_needs_numpy_1(code), on_import)


def _is_read_on_import(code: Code, node: ast.AST) -> bool:
    """As a decorator, a base class or a constant is."""
    for parent, child in code.tree.ancestors(node):
        if isinstance(parent, ast.stmt):
            # An annotation may never be evaluated.
            is_a_type = child in (getattr(parent, "annotation", 0), getattr(parent, "returns", 0))
            return not is_a_type and runs_on_import(code, parent)
        if not isinstance(parent, ast.Call | ast.keyword | ast.Subscript):
            break
    return False


def _attributes(code: Code, guards: Guards) -> Iterator[tuple[str, ast.AST]]:
    for name in {each.name for each in code.names.imports.values()}:
        for read in code.tree.names.get(name, ()):
            node: ast.AST = read
            while isinstance(parent := code.tree.parents[node], ast.Attribute):
                node = parent
            is_read = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)
            if is_read and (path := code.names.resolve(node)) and guards.at(node).is_required:
                yield path, node
