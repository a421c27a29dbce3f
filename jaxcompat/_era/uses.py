"""Finds where a module uses names in JAX and NumPy, and whether it can do without each."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from jaxcompat._catalog.paths import package, prefixes
from jaxcompat._catalog.releases import Release
from jaxcompat._project.guards.reach import Guards
from jaxcompat._project.python.code import Code
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import FUNCTIONS, end_of, last_name, literal, start_of, string

_PACKAGES = ("jax", "jaxlib", "numpy")
# Any other decorator may register the function, so that it is called without being named.
_ONLY_WRAP = {"jit", "partial", "vmap", "pmap", "grad", "dataclass"}


class Use(NamedTuple):
    path: str
    spelled: list[str]
    """The prefixes of the path that are written here. An import answers for the others."""
    node: ast.AST
    reference: Reference | None = None
    is_module: bool = False
    """The path was imported as a module, which tells `jax.config` from the object of that name."""


class Uses:
    def __init__(self, code: Code) -> None:
        self._code, self._tree = code, code.tree
        self._guards: dict[Release, Guards] = {}

    def __iter__(self) -> Iterator[Use]:
        return iter(self._all)

    @cached_property
    def _all(self) -> list[Use]:
        """Leaves out what the module supplies itself, and annotations that are never evaluated."""
        found = sorted([*self._imported(), *self._referred_to()], key=lambda u: start_of(u.node))
        stored = (use for use in found if isinstance(getattr(use.node, "ctx", None), ast.Store))
        supplied = {use.path for use in stored}
        return [use for use in found if not supplied or supplied.isdisjoint(prefixes(use.path))]

    def _imported(self) -> Iterator[Use]:
        for each in self._code.names.imports.values():
            if package(each.module) in _PACKAGES:
                yield Use(each.module, prefixes(each.module), each.alias, is_module=True)
                if each.loads != each.module:
                    yield Use(each.loads, [each.loads], each.alias)

    def _referred_to(self) -> Iterator[Use]:
        for each in self._code.names.references(is_wanted=lambda p: package(p) in _PACKAGES):
            if not each.is_ambiguous and self._is_evaluated(each.node):
                is_starred = each.origin.source.name == "*"
                spelled = [p for p in prefixes(each.path) if is_starred or each.spells(p)]
                yield Use(each.path, spelled, each.node, each)

    def _is_evaluated(self, node: ast.expr) -> bool:
        if not self.is_annotation(node):
            return True
        is_quoted = any(isinstance(e, ast.Constant) for e in self._tree.enclosing_strings(node))
        return not is_quoted and "__future__.annotations" not in self._imports

    @cached_property
    def _imports(self) -> set[str]:
        return {each.loads for each in self._code.names.imports.values()}

    def is_required_on(self, jax: Release, use: Use) -> bool:
        """Whether the program would stop on this release, if that lacked the name."""
        if jax not in self._guards:
            self._guards[jax] = Guards(self._code, (jax,), is_old=False)
        guards = self._guards[jax]
        return (guards.of(use.reference) if use.reference else guards.at(use.node)).is_required

    def line_of(self, use: Use) -> int:
        return self._code.source.place_of(use.node)[1]

    def call_of(self, use: Use) -> ast.Call | None:
        parent = self._tree.parents[use.node]
        return parent if isinstance(parent, ast.Call) and parent.func is use.node else None

    def is_annotation(self, node: ast.AST) -> bool:
        """Whether the node is in an annotation, or is an import that only annotations use."""
        if isinstance(node, ast.alias):
            reads = self._tree.names.get(self._code.names.imports[node].name, ())
            return bool(reads) and all(map(self.is_annotation, reads))
        while isinstance(parent := self._tree.parents[node], ast.Attribute):
            node = parent
        return self._tree.is_annotation(node)

    def is_switched_off(self, node: ast.AST) -> bool:
        """Whether it stands under `if False:`."""
        return any(start <= start_of(node) <= end for start, end in self._switched_off)

    @cached_property
    def _switched_off(self) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        constant = (each for each in self._tree.all(ast.If) if isinstance(each.test, ast.Constant))
        return [(start_of(e), end_of(e.body[-1])) for e in constant if not literal(e.test)]

    def unnamed_holder(self, node: ast.AST) -> str | None:
        """The top-level definition that must be called to get here, if the file never names it."""
        ancestors = list(self._tree.ancestors(node))
        top = ancestors[-1][1]
        is_in_a_body = any(
            isinstance(parent, FUNCTIONS) and isinstance(child, ast.stmt)
            for parent, child in ancestors
        )
        if not is_in_a_body or not isinstance(top, (*FUNCTIONS, ast.ClassDef)):
            return None
        decorators = {last_name(getattr(each, "func", each)) for each in top.decorator_list}
        is_found_by_a_tool = "test" in top.name.lower() or top.name in ("main", "__getattr__")
        is_named = self._tree.names.get(top.name) or top.name in self._strings
        return None if is_named or is_found_by_a_tool or decorators - _ONLY_WRAP else top.name

    @cached_property
    def _strings(self) -> set[str | None]:
        return set(map(string, self._tree.strings))
