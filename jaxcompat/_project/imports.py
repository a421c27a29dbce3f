"""What a file imports, and which of that it cannot do without."""

from __future__ import annotations

import ast
from typing import NamedTuple

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._project.guards.reach import Guards
from jaxcompat._project.python.code import Code, code_of
from jaxcompat._project.python.sketch import Sketch
from jaxcompat._project.python.tree import UnparsableError

_RUN_ON_IMPORT = (ast.Module, ast.With, ast.ClassDef, ast.Try)


class Imported(NamedTuple):
    module: str
    """With the name that a `from` import takes, which may be no module. It keeps leading dots."""
    is_needed: bool = True
    """The code does not survive its failure, on the newest JAX."""
    is_eager: bool = True
    """It runs whenever its file is imported."""


def imports_of(data: bytes, name: str) -> list[Imported]:
    """The imports of a module or a notebook. If it does not parse, every import line counts."""
    try:
        code = code_of(data, name)
    except UnparsableError:
        return list(map(Imported, paths_in_text(data)))
    return imports_in(code, Guards(code, (NEWEST,), is_old=True))


def imports_in(code: Code, guards: Guards) -> list[Imported]:
    return [
        Imported(each.loads, guards.needs(each), runs_on_import(code, each.statement))
        for each in code.names.imports.values()
    ]


def runs_on_import(code: Code, statement: ast.AST) -> bool:
    ancestors = code.tree.ancestors(statement)
    return all(isinstance(parent, _RUN_ON_IMPORT) for parent, _ in ancestors)


def paths_in(code: Code) -> list[str]:
    """Every path that may be a module, guarded or not."""
    return sorted({each.loads for each in code.names.imports.values()})


def paths_in_text(data: bytes) -> list[str]:
    """Gives what `paths_in` does from the text alone, which is many times quicker."""
    return sorted({each.loads for each in Sketch(data.decode("utf-8-sig", "replace")).imports})
