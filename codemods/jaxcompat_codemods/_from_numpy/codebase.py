"""Files that import each other, seen as one tree."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from typing import TypeVar

from jaxcompat._catalog.paths import is_library, is_within, package
from jaxcompat._project.python.scopes import Binding, Scopes
from jaxcompat._project.python.tree import FUNCTIONS, Tree
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._from_numpy.layout import Layout
from jaxcompat_codemods._from_numpy.links import Links
from jaxcompat_codemods._model import Unit

Syntax = TypeVar("Syntax", bound=ast.AST)


class Treatment(Enum):
    PORT = auto()
    ADAPT = auto()
    """A test keeps its NumPy calls, which check the port, and converts what it gets."""
    READ = auto()
    """Not to be edited, so what it needs from other files must stay on NumPy there."""


@dataclass(frozen=True, eq=False)
class File:
    module: Module
    treatment: Treatment
    is_given: bool
    """The user named it, so it can have findings."""
    is_test: bool
    is_in_package: bool

    @cached_property
    def uses_jax(self) -> bool:
        return imports(self.module, "jax.numpy")


def read(unit: Unit) -> Module:
    """After `from numpy import *`, any name that nothing else binds is NumPy's."""
    return Module(unit, is_known=lambda path: package(path) == "numpy" or "jax.numpy." in path)


def imports(module: Module, library: str) -> bool:
    return any(is_within(each.loads, library) for each in module.names.imports.values()) or (
        library == "jax.numpy"
        and any(is_within(each.path, library) for each in module.names.references())
    )


class Forest(Tree):
    """Several trees, with no root."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self._trees, self.parents, self.attributes = trees, {}, defaultdict(list)
        for tree in trees:
            self.parents |= tree.parents
            for name, uses in tree.attributes.items():
                self.attributes[name] += uses

    def all(self, *kinds: type[Syntax]) -> list[Syntax]:
        return [node for tree in self._trees for node in tree.all(*kinds)]


class Codebase:
    def __init__(self, files: Sequence[File], layout: Layout) -> None:
        self.files, self.layout = files, layout
        self.tree = Forest([file.module.tree for file in files])
        self.file_of: dict[ast.AST, File] = {}
        for file in files:
            self.file_of |= dict.fromkeys([file.module.tree.root, *file.module.tree.parents], file)
        modules = {path: file.module for file in files if (path := file.module.unit.path)}
        self._links = Links(layout, modules)
        self.reaching = cache(self._reaching)
        self.resolve = cache(self._resolve)

    def module(self, node: ast.AST) -> Module:
        return self.file_of[node].module

    def scopes(self, node: ast.AST) -> Scopes:
        return self.module(node).scopes

    def around(self, node: ast.AST) -> ast.AST:
        return self.scopes(node).around(node)

    def _reaching(self, read: ast.AST) -> list[Binding]:
        """The bindings, in any file, whose value a name or a module's attribute may have."""
        return self._links.bindings(self.module(read), read)

    def _resolve(self, node: ast.AST) -> str | None:
        """The path of what is imported from outside these files."""
        if not isinstance(node, ast.Name | ast.Attribute):
            return None
        path = self.module(node).names.resolve(node)
        return path if path and (is_library(path) or not self._is_defined_here(node)) else None

    def _is_defined_here(self, node: ast.AST) -> bool:
        while not (bindings := self.reaching(node)) and isinstance(node, ast.Attribute):
            node = node.value
        return any(
            not isinstance(value, ast.alias) and self.resolve(value) is None
            for value in map(self.value_of, bindings)
        )

    def value_of(self, binding: Binding) -> ast.AST:
        return self.scopes(binding.node).assigned_value(binding) or binding.node

    def only_value(self, node: ast.expr) -> ast.AST:
        """What is assigned to a name with one possible binding; else the node itself."""
        if len(bindings := self.reaching(node)) != 1:
            return node
        return self.scopes(bindings[0].node).assigned_value(bindings[0]) or node

    def is_public(self, function: ast.AST) -> bool:
        """Whether code that is out of sight is likely to call it, whatever else does."""
        file = self.file_of[function]
        return (
            file.is_in_package
            and not file.is_test
            and isinstance(function, FUNCTIONS)
            and (not function.name.startswith("_") or function.name.endswith("__"))
            and not isinstance(self.around(function), FUNCTIONS)
        )
