"""Parses the code of a project, which may hold anything."""

from __future__ import annotations

import ast
import sys
import warnings
from contextlib import suppress

_TOO_SHORT_TO_CRASH = 50_000


def parse_python(code: str | bytes, name: str = "<code>") -> ast.Module:
    """Raises SyntaxError, ValueError, RecursionError or MemoryError, and never warns."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if sys.version_info < (3, 11) and len(code) > _TOO_SHORT_TO_CRASH:
            import symtable

            # That Python's `ast.parse` overflows the stack where this raises RecursionError.
            with suppress(SyntaxError):
                symtable.symtable(code, name, "exec")  # type: ignore[arg-type]
        return ast.parse(code, name)
