"""Everything that is known about a unit of code."""

from __future__ import annotations

import re
from collections.abc import Callable

from jaxcompat_codemods._engine.names import Names
from jaxcompat_codemods._engine.project import Project
from jaxcompat_codemods._engine.scopes import Scopes
from jaxcompat_codemods._engine.source import Source
from jaxcompat_codemods._engine.tree import Tree
from jaxcompat_codemods._engine.values import Values
from jaxcompat_codemods._model import Unit


class Module:
    """Raises UnparsableError. `is_known` tells which paths a library's star import provides."""

    def __init__(self, unit: Unit, is_known: Callable[[str], bool] = lambda path: False) -> None:
        self.unit = unit
        self.source = Source(unit.cells)
        self.tree = Tree(self.source)
        self.scopes = Scopes(self.tree)
        self.project = Project(unit.path, is_known)
        self.names = Names(self.tree, self.scopes, self.project)
        self.values = Values(self.tree, self.scopes, self.names)
        self._held: dict[str, bool] = {}

    def package_holds(self, pattern: str) -> bool:
        """Whether this text matches, or that of a file of its package or of the package's tests."""
        if pattern not in self._held:
            is_here = bool(re.search(pattern, self.source.text))
            self._held[pattern] = is_here or self.project.holds(pattern)
        return self._held[pattern]
