"""Decides what becomes of each import once the uses of its name have been rewritten."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from jaxcompat._catalog.paths import (
    is_importable,
    is_mirror,
    is_within,
    last_part,
    owner,
    typed_module,
    unmirrored,
)
from jaxcompat._project.python.names import Import, Reference
from jaxcompat._project.python.tree import split_dotted
from jaxcompat_codemods._engine.import_statements import Target
from jaxcompat_codemods._engine.module import Module


class Respelling(NamedTuple):
    """Write `path` in place of `node`, which is a prefix of the reference."""

    reference: Reference
    node: ast.expr
    path: str
    is_module: bool = False

    @property
    def keeps_its_start(self) -> bool:
        """An alias or a re-export that still leads to the path is the file's own way to say it."""
        origin, is_attribute = self.reference.origin, self.node is not self.reference.nodes[0]
        return not origin.is_direct and is_attribute and is_within(self.path, origin.path)

    @property
    def implied_root(self) -> str | None:
        """What the first name would have to be bound to, for the text to stay as it is."""
        suffix = "".join(f".{attribute}" for attribute in split_dotted(self.node)[1])
        return self.path.removesuffix(suffix) if self.path.endswith(suffix) else None


@dataclass
class Wishes:
    """What the rules asked for. Uses are known by the name that starts them."""

    respelled: dict[ast.Name, Respelling] = field(default_factory=dict)
    released: set[ast.Name] = field(default_factory=set)
    retargeted: dict[Import, str | None] = field(default_factory=dict)
    """None for an import that fails and has no use left."""
    frozen: set[Import] = field(default_factory=set)


@dataclass(eq=False)
class Variable:
    """The imports that bind one name in one scope to one path."""

    imports: list[Import]
    scope: ast.AST
    reads: list[ast.Name]
    name: str
    path: str
    """These two start as they were written, and are changed by the plan."""
    is_duplicate: bool = False
    """Another variable has the same new name and path."""
    is_needed: bool = False
    """New code uses the name."""
    modules_needed: set[str] = field(default_factory=set)
    """The modules below it that new code expects these imports to load."""

    @property
    def old(self) -> Import:
        return self.imports[0]

    @property
    def binds_package(self) -> bool:
        return isinstance(self.old.statement, ast.Import) and not self.old.alias.asname


class ImportPlan:
    def __init__(self, module: Module, wishes: Wishes, only: Import | None = None) -> None:
        self._module, self._wishes = module, wishes
        self.variables = list(_variables(module, wishes, only))
        self.satisfied: set[ast.Name] = set()
        """The respelled uses whose text can stay, because their import changes instead."""
        for variable in self.variables:
            self._choose_path(variable)

    def is_exported(self, variable: Variable) -> bool:
        """Whether other modules may rely on the name."""
        module, old = self._module, variable.old
        if isinstance(variable.scope, ast.ClassDef):
            return True
        if variable.scope is not module.tree.root:
            return False
        if old.name in module.scopes.exported or old.alias.asname == old.alias.name:
            return True
        if variable.binds_package:
            return False
        is_package = module.unit.path is not None and module.unit.path.stem == "__init__"
        return is_package or not variable.reads or module.project.is_used_elsewhere(old.name)

    def changes(self) -> Iterator[tuple[Import, Target | None]]:
        """Each import that changes, with its new target. Ask after all uses are spelled."""
        for variable in self.variables:
            if variable.binds_package:
                yield from self._package_changes(variable)
                continue
            is_unchanged = (variable.name, variable.path) == (variable.old.name, variable.old.path)
            if self._is_dead(variable):
                yield from ((each, None) for each in variable.imports)
            elif not is_unchanged or self._wishes.retargeted.get(variable.old):
                for each in variable.imports:
                    is_re_export = each.alias.asname == each.alias.name
                    yield each, Target(variable.path, variable.name, is_re_export)

    def _is_dead(self, variable: Variable) -> bool:
        if variable.is_duplicate:
            return True
        if variable.is_needed or self.plain_uses(variable.reads):
            return False
        if self._wishes.retargeted.get(variable.old, "") is None:
            return True
        return bool(variable.reads) and not self.is_exported(variable)

    def _package_changes(self, variable: Variable) -> Iterator[tuple[Import, Target | None]]:
        """`import jax.a` goes if it fails or has lost its last use, but `jax` may have to stay."""
        is_dead = self._is_dead(variable)
        going = [each for each in variable.imports if is_dead or self._is_spent(variable, each)]
        staying = [each for each in variable.imports if each not in going]
        for each in going:
            if is_dead or any(self._is_beside(other, each) for other in staying):
                yield each, None
            else:
                yield each, Target(variable.name)
                staying.append(each)

    def _is_beside(self, other: Import, going: Import) -> bool:
        tree = self._module.tree
        block = tree.block(going.statement)
        if tree.dominates(other.statement, going.statement) or other.statement is going.statement:
            return True
        following = block[block.index(going.statement) :]
        run = takewhile(lambda each: isinstance(each, ast.Import | ast.ImportFrom), following)
        return other.statement in run

    def _is_spent(self, variable: Variable, each: Import) -> bool:
        if each in self._wishes.retargeted:
            return True
        if each.loads == each.name or each.loads in variable.modules_needed:
            return False
        uses = [read for read in variable.reads if is_within(self._written(read), each.loads)]
        return bool(uses) and not self.plain_uses(uses)

    def _written(self, read: ast.expr) -> str:
        while isinstance(parent := self._module.tree.parents[read], ast.Attribute):
            read = parent
        root, attributes = split_dotted(read)
        return ".".join([root.id if root else "", *attributes])

    def plain_uses(self, reads: list[ast.Name]) -> list[ast.Name]:
        """Those that will still start with the imported name."""
        wishes = self._wishes
        return [
            read
            for read in reads
            if read in self.satisfied
            or (read in wishes.respelled and wishes.respelled[read].keeps_its_start)
            or not (read in wishes.respelled or read in wishes.released)
        ]

    def _choose_path(self, variable: Variable) -> None:
        if variable.binds_package:
            return
        retargeted = self._wishes.retargeted.get(variable.old)
        same = {variable.path, retargeted or variable.path}
        variable.path = retargeted or variable.path
        wanted = {
            read: wish.implied_root
            for read in variable.reads
            if (wish := self._wishes.respelled.get(read))
            and wish.reference.origin.source in variable.imports
        }
        plain = len(self.plain_uses(variable.reads))
        same |= {unmirrored(path) for path in same}
        mirrored = [p for p in wanted.values() if p and is_mirror(p) and unmirrored(p) in same]
        is_from = isinstance(variable.old.statement, ast.ImportFrom)
        imported = {path: owner(path) if is_from else path for path in mirrored}
        mirrored = [path for path in mirrored if typed_module(imported[path]) == imported[path]]
        is_function = any(self._wishes.respelled[read].node is read for read in wanted)
        others = set(wanted.values())
        if mirrored and (is_function or len(mirrored) >= plain):
            # The dated mirror, whose path is longer, gives all that the plain one does.
            variable.path = max(mirrored, key=lambda path: len(path) - len(unmirrored(path)))
        elif len(others) == 1 and not plain and (other := others.pop()):
            keeps_name = variable.old.alias.asname or last_part(other) == variable.name
            if (
                keeps_name
                and is_importable(other)
                and (is_from or typed_module(other) == other)
                and other != variable.path
                and not self.is_exported(variable)
            ):
                variable.path = other
        covered = {variable.path, *([*mirrored, *same] if variable.path in mirrored else [])}
        self.satisfied |= {read for read, path in wanted.items() if path in covered}


def _variables(module: Module, wishes: Wishes, only: Import | None) -> Iterator[Variable]:
    groups: dict[tuple[ast.AST, str, str], list[Import]] = defaultdict(list)
    imports = module.names.imports
    if only:
        bindings = module.scopes.in_scope(only.name, module.scopes.owner(only.name, only.alias))
        imports = {b.node: imports[b.node] for b in bindings if isinstance(b.node, ast.alias)}
    for each in imports.values():
        if each.name != "*" and each not in wishes.frozen:
            scope = module.scopes.owner(each.name, each.alias)
            groups[scope, each.name, each.path].append(each)
    for (scope, name, path), group in groups.items():
        yield Variable(group, scope, module.scopes.reads(name, scope), name, path)
