"""A unit of code, parsed, with its scopes and names."""

from __future__ import annotations

import tokenize
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from jaxcompat._project.notebooks import parse_notebook
from jaxcompat._project.once import remembered
from jaxcompat._project.python.names import Names
from jaxcompat._project.python.place import Project
from jaxcompat._project.python.scopes import Scopes
from jaxcompat._project.python.source import Source
from jaxcompat._project.python.tree import Tree, UnparsableError

_MOST_KEPT = 4_000_000
"""The limit is in characters of source. A tree takes about fifty times as much memory."""


class _KeptTrees(dict[tuple[str, ...], tuple[Tree, Scopes]]):
    size = 0
    last: tuple[tuple[str, ...], tuple[Tree, Scopes]] | None = None
    """The search for the lowest target reviews one text several times in a row."""


@remembered
def _kept_trees(key: None) -> _KeptTrees:
    """A command that dates code and then checks it reads the same files twice."""
    return _KeptTrees()


class Code:
    """Raises UnparsableError.

    Args:
        cells: The text of a file, or the cells of a notebook.
        file: Where it lies, if names are to be followed through the project's other files.
        is_known: Which paths a library's star import provides.
    """

    def __init__(
        self, cells: tuple[str, ...], file: Path | None, is_known: Callable[[str], bool]
    ) -> None:
        self.source = Source(cells)
        self.tree, self.scopes = _parsed(self.source)
        self.project = Project(file, is_known)
        self.names = Names(self.tree, self.scopes, self.project)


def _parsed(source: Source) -> tuple[Tree, Scopes]:
    kept = _kept_trees(None)
    if source.cells in kept:
        return kept[source.cells]
    if kept.last is None or kept.last[0] != source.cells:
        tree = Tree(source)
        kept.last = source.cells, (tree, Scopes(tree))
    return kept.last[1]


def code_of(data: bytes, name: str, is_known: Callable[[str], bool] = lambda path: False) -> Code:
    """A module or a notebook, taken by itself. Raises UnparsableError."""
    try:
        if name.endswith(".ipynb"):
            cells = tuple(cell.python() for cell in parse_notebook(data).cells)
        else:
            cells = (data.decode(tokenize.detect_encoding(BytesIO(data).readline)[0]),)
    except (SyntaxError, ValueError) as error:
        raise UnparsableError(str(error)) from None
    code = Code(cells, None, is_known)
    kept = _kept_trees(None)
    if cells not in kept and kept.size + len(code.source.text) < _MOST_KEPT:
        kept[cells] = code.tree, code.scopes
        kept.size += len(code.source.text)
    return code
