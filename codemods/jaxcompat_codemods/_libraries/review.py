"""What the rules for libraries know about one module."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import takewhile

from jaxcompat._catalog.libraries import library
from jaxcompat._catalog.libraries.model import Change
from jaxcompat._catalog.paths import COMPANIONS, package
from jaxcompat._project.python.names import Import, Reference
from jaxcompat._project.python.tree import start_of
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._libraries import versions

REVIVE = "Or keep the old library: `jaxcompat revive` runs the project as it is."
_NAMES = "|".join([*COMPANIONS, "hk", "nn", "nnx", "ocp"])
_ASKS_FOR_THE_RELEASE = re.compile(
    rf"\b({_NAMES})[\w.]*_version|version\(.(dm.)?({_NAMES})|hasattr\(({_NAMES})\b", re.IGNORECASE
)
_CATCHES_WHAT_IS_MISSING = re.compile(r"(Import|ModuleNotFound|Attribute|Type)Error")


class Review:
    def __init__(self, context: Context) -> None:
        self.context, self.module, self.rewriter = context, context.module, context.rewriter
        self.tree, self.source = self.module.tree, self.module.source
        self._found = self.module.names.references(is_inside=self._is_followed)

    def _is_followed(self, path: str) -> bool:
        """A project that has its own copy of a library keeps that release."""
        name = package(path)
        if name not in COMPANIONS or name in self.context.options.copied_libraries:
            return False
        return not self.module.project.has_file(library(name).landmark)

    @cached_property
    def imports(self) -> list[Import]:
        return [each for each in self.module.names.imports.values() if self._is_followed(each.path)]

    def references(self, pattern: str = ".*") -> Iterator[Reference]:
        """The unclaimed uses of the libraries whose whole path matches, in the order written."""
        matching = (each for each in self._found if re.fullmatch(pattern, each.path))
        for each in sorted(matching, key=lambda each: start_of(each.node)):
            if each not in self.context.claimed and not each.is_ambiguous:
                yield each

    def uses(self, name: str) -> bool:
        """Whether the module, its package or its project's requirements name the library."""
        if not self._is_followed(name):
            return False
        is_declared = any(each.package == name for each in self.context.options.libraries)
        return is_declared or self.module.package_holds(rf"(from|import) {name}\b")

    def predates(self, change: Change) -> bool:
        """Whether the code was written for the old behaviour, and the target has the new."""
        version = versions.written_for(library(change.package), self.context.options)
        return change.is_old_on(version) and self.reaches(change)

    def reaches(self, change: Change) -> bool:
        target = versions.target_of(library(change.package), self.context.options)
        return change.is_changed_on(target)

    def is_due(self, rule: Rule, node: ast.AST, change: Change) -> bool:
        """Whether the change is on the target, and the code neither copes with it nor opts out."""
        if not self.reaches(change) or not self.context.is_enabled(rule, node):
            return False
        if isinstance(node, ast.expr) and not self.context.is_placed(node):
            return False
        return self.context.guards.at(node).is_required and not self._is_guarded(node)

    def _is_guarded(self, node: ast.AST) -> bool:
        for parent, _ in self.tree.ancestors(node):
            if isinstance(parent, ast.If | ast.IfExp):
                if _ASKS_FOR_THE_RELEASE.search(self.source.of(parent.test)):
                    return True
            elif isinstance(parent, ast.ExceptHandler) and parent.type:
                tried = self.tree.parents[parent].body  # type: ignore[attr-defined]
                is_fallback = _CATCHES_WHAT_IS_MISSING.search(self.source.of(parent.type))
                if is_fallback and len(tried) == 1:
                    return True
        return False

    def fixed(self, rule: Rule, node: ast.AST, change: Change, how: str = "") -> None:
        self.context.fixed(rule, node, change.what_changed, how or change.way_forward)

    def report(self, rule: Rule, node: ast.AST, change: Change, *reasons: str) -> None:
        way_out = [*reasons, change.way_forward or "It has no known replacement.", REVIVE]
        self.context.report(rule, node, change.what_changed, *way_out)

    def set_flax_flag(self, near: Import, flag: str, value: bool, comment: str) -> None:
        """Below the run of imports that this one is in."""
        block, place, quote = (
            self.tree.block(near.statement),
            self.source.place_of,
            self.source.quote,
        )
        rest = block[block.index(near.statement) :]
        in_cell = (each for each in rest if place(each)[0] == place(near.statement)[0])
        run = list(takewhile(lambda each: isinstance(each, ast.Import | ast.ImportFrom), in_cell))
        update = Symbol("flax.config.update", rest[min(len(run), len(rest) - 1)])
        self.rewriter.add_setting(run[-1], update, f"({quote}{flag}{quote}, {value})", comment)

    def method_calls(self, *names: str) -> Iterator[tuple[ast.Call, ast.Attribute]]:
        """Each call of a method with one of these names, on something that is not imported."""
        for method in (each for name in names for each in self.tree.attributes.get(name, ())):
            call = self.tree.parents[method]
            if isinstance(call, ast.Call) and call.func is method:
                path = self.module.names.resolve(method) or ""
                if not path or self.module.project.is_local(path):
                    yield call, method

    def values_of(self, node: ast.expr) -> list[ast.AST]:
        """What a variable or an attribute of `self` is assigned; else the expression itself."""
        parents = self.tree.parents
        if isinstance(node, ast.Name):
            targets = [each.node for each in self.module.scopes.reaching(node)]
        elif isinstance(node, ast.Attribute) and self.source.of(node.value) == "self":
            holder = self.class_around(node)
            same = (each for each in self.tree.attributes[node.attr] if type(each.ctx) is ast.Store)
            targets = [each for each in same if self.class_around(each) is holder]
        else:
            return [node]
        found: list[ast.AST] = []
        for target in targets:
            match parents[target]:
                case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value):
                    found.append(value)
                case ast.withitem(context_expr=value):
                    found.append(value)
                case _:
                    found.append(target)
        return found

    def made_by(self, node: ast.expr) -> list[tuple[str, ast.Call]]:
        """The calls of imported functions that give the expression its value, with their paths."""
        calls = (each for each in self.values_of(node) if isinstance(each, ast.Call))
        paths = ((self.module.names.resolve(each.func) or "", each) for each in calls)
        return [(path, call) for path, call in paths if path and self._is_followed(path)]

    def class_around(self, node: ast.AST) -> ast.ClassDef | None:
        holders = (each for each, _ in self.tree.ancestors(node))
        return next((each for each in holders if isinstance(each, ast.ClassDef)), None)


review_of = lru_cache(maxsize=1)(Review)
"""The rules run one after another on the same module."""
