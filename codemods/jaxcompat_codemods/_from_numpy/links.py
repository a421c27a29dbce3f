"""Follows imported names to their bindings in the project's other files."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from jaxcompat._project.python.scopes import Binding
from jaxcompat._project.python.tree import split_dotted
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._from_numpy.layout import Layout

Target = Binding | Path
"""A path stands for a module."""


class Links:
    def __init__(self, layout: Layout, modules: Mapping[Path, Module]) -> None:
        self._layout, self._modules = layout, modules
        self._members: dict[tuple[Path, str], list[Target]] = {}
        self._stars, self._imported = cache(self._find_stars), cache(self._find_imported)

    def bindings(self, module: Module, node: ast.AST) -> list[Binding]:
        """What a name, or an attribute of a module, may be bound to."""
        return [each for each in self._targets(module, node) if isinstance(each, Binding)]

    def _targets(self, module: Module, node: ast.AST) -> list[Target]:
        root, attributes = split_dotted(node)
        if root is None:
            return []
        bindings = module.scopes.reaching(root)
        found = [target for each in bindings for target in self._followed(module, each)]
        return self._below(found or self._from_stars(module, root.id), attributes)

    def _below(self, targets: list[Target], names: list[str]) -> list[Target]:
        for name in names:
            modules = [each for each in targets if isinstance(each, Path)]
            targets = [target for module in modules for target in self._member(module, name)]
        return targets

    def _followed(self, module: Module, binding: Binding) -> list[Target]:
        if not isinstance(binding.node, ast.alias):
            return [binding]
        return self._imported(module, module.names.imports[binding.node].path) or [binding]

    def _find_imported(self, module: Module, dotted: str) -> list[Target]:
        start = module.unit.path and self._layout.start(module.unit.path, dotted)
        return self._below([start[0]], start[1]) if start else []

    def _member(self, path: Path, name: str) -> list[Target]:
        if (path, name) not in self._members:
            submodule: list[Target] = [path / name] * self._layout.is_module(path / name)
            # This is the answer for a package that imports the name from itself.
            self._members[path, name] = submodule
            self._members[path, name] = list(self._defined(path, name)) or submodule
        return self._members[path, name]

    def _defined(self, path: Path, name: str) -> Iterator[Target]:
        file = self._layout.file_of(path)
        if module := file and self._modules.get(file):
            bindings = module.scopes.in_scope(name, module.tree.root)
            for binding in reversed(bindings):
                yield from self._followed(module, binding)
                if _is_unconditional(module, binding) and not module.tree.all(ast.Global):
                    break
            if not bindings:
                yield from self._from_stars(module, name)

    def _from_stars(self, module: Module, name: str) -> list[Target]:
        return self._below(self._stars(module), [name])

    def _find_stars(self, module: Module) -> list[Target]:
        stars = (each for each in module.names.imports.values() if each.name == "*")
        return [target for star in stars for target in self._imported(module, star.module)]


def _is_unconditional(module: Module, binding: Binding) -> bool:
    statement = module.tree.statement(binding.node)
    return isinstance(statement, ast.Assign) and module.tree.parents[statement] is module.tree.root
