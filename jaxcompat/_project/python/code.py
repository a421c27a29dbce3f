"""A unit of code, parsed, with its scopes and names."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from jaxcompat._project.python.names import Names
from jaxcompat._project.python.place import Project
from jaxcompat._project.python.scopes import Scopes
from jaxcompat._project.python.source import Source
from jaxcompat._project.python.tree import Tree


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
        self.tree = Tree(self.source)
        self.scopes = Scopes(self.tree)
        self.project = Project(file, is_known)
        self.names = Names(self.tree, self.scopes, self.project)
