"""Whether the program set a flag before jaxcompat could watch it.

Setting a flag to its default leaves no trace in JAX. A statement at the top level of a module has
run if Python is past it. Of any other there is no telling, and that is an error for the user.
"""

from __future__ import annotations

import ast
import math
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from jaxcompat._project import root
from jaxcompat._runtime import loaded, scope

_OURS = Path(__file__).parents[1]
_READERS = ("getattr", "hasattr", "read")


def updates_of(flag: str, old_default: object) -> tuple[bool, str | None]:
    """Tells whether an update has certainly run. If none has, it names one that may have run."""
    doubt = None
    reached = scope.lines_reached()
    for name, source in _sources():
        line = reached.get(name, math.inf)
        for statement in _statements(source) if flag.encode() in source else ():
            for mention in _mentions(statement, flag, old_default):
                match statement:
                    case ast.Expr(ast.Call(callee, [first, _])) if first is mention:
                        if statement.lineno <= line and _last_name(callee) == "update":
                            return True, None
                if mention.lineno <= line:
                    doubt = doubt or f"{name}:{mention.lineno}"
    return False, doubt


def _statements(source: bytes) -> list[ast.stmt]:
    """Parses the source, and ignores an IPython cell that is not Python."""
    try:
        return ast.parse(source).body
    except SyntaxError:
        return []


def _mentions(statement: ast.stmt, flag: str, old_default: object) -> Iterator[ast.Constant]:
    """Finds the strings that name the flag and may set it unseen.

    Reading the flag is harmless, and giving it the old value shows in JAX.
    """
    harmless: set[ast.AST] = set()
    for node in ast.walk(statement):
        match node:
            case ast.Call(callee, arguments) if _last_name(callee) in _READERS:
                harmless.update(arguments)
            case ast.Call(_, [name, ast.Constant(value)]) if value is old_default:
                harmless.add(name)
            case ast.Compare(left, _, others):
                harmless.update([left, *others])
            case ast.Constant(value) if value == flag and node not in harmless:
                yield node


def _last_name(callee: ast.expr) -> str:
    return ast.unparse(callee).rpartition(".")[2]


def _sources() -> Iterator[tuple[str, bytes]]:
    """Reads the program's own modules, and the cells that IPython has run."""
    for file in {file for _, file in loaded.files() if file.endswith(".py")}:
        if _may_hold_the_program(file.rpartition(os.sep)[0]):
            with suppress(OSError):
                yield file, Path(file).read_bytes()
    main = vars(sys.modules["__main__"])
    for number, cell in enumerate(loaded.sources_of(main)[:-1] if "get_ipython" in main else ()):
        yield f"In [{number}]", cell


@cache
def _may_hold_the_program(folder: str) -> bool:
    """Judges a whole folder at once, because hundreds of modules come from a few folders."""
    if not set(folder.split(os.sep)).isdisjoint(root.SITE_FOLDERS):  # noqa: PTH206
        return False
    return not root.is_standard(Path(folder)) and not Path(folder).is_relative_to(_OURS)
