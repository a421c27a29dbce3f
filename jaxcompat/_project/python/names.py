"""The dotted paths that expressions stand for, through imports and aliases."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from jaxcompat._catalog.paths import is_library, joined
from jaxcompat._project.python.place import Project
from jaxcompat._project.python.scopes import Binding, Scopes, bound_name
from jaxcompat._project.python.tree import Tree, is_none, module_of, split_dotted, start_of

_LONGEST_ALIAS_CHAIN = 20
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_MAY_ALIAS = {*_ASSIGNMENTS, ast.IfExp}


class Import:
    """One name in an import statement."""

    def __init__(self, statement: ast.Import | ast.ImportFrom, alias: ast.alias) -> None:
        self.statement, self.alias, self.name = statement, alias, bound_name(alias)
        is_from = isinstance(statement, ast.ImportFrom)
        self.module = module_of(statement) if isinstance(statement, ast.ImportFrom) else alias.name
        """The module that the statement names."""
        self.loads = (
            joined(self.module, alias.name) if is_from and self.name != "*" else self.module
        )
        """The longest path that the import reaches."""
        self.path = self.loads if is_from or alias.asname else self.name
        """What the name is bound to: `jax` after `import jax.numpy`."""


class Origin(NamedTuple):
    path: str
    source: Import
    """The import that the value comes from."""
    is_direct: bool
    """The name was bound by that import, to this path."""


@dataclass(eq=False)
class Reference:
    """A name with all the attributes that follow it."""

    nodes: list[ast.expr]
    """`a`, `a.b` and `a.b.c`. With a re-export, the first is the one that reaches the library."""
    origin: Origin
    path: str
    is_ambiguous: bool = False
    """The name may also be bound to something else."""

    @property
    def node(self) -> ast.expr:
        return self.nodes[-1]

    def spells(self, prefix: str) -> bool:
        """Whether the last part of this prefix of the path is written here as an attribute."""
        return len(prefix) > len(self.origin.path)

    def node_for(self, prefix: str) -> ast.expr:
        return self.nodes[max(prefix.count(".") - self.origin.path.count("."), 0)]


class Names:
    def __init__(self, tree: Tree, scopes: Scopes, project: Project) -> None:
        self._tree, self._scopes, self._project = tree, scopes, project
        statements = sorted(tree.all(ast.Import, ast.ImportFrom), key=start_of)
        self.imports = {
            alias: Import(statement, alias)  # type: ignore[arg-type]
            for statement in statements
            for alias in statement.names  # type: ignore[attr-defined]
        }
        self._follow = project.follow
        self._stars = [each for each in self.imports.values() if each.name == "*"]

    @cached_property
    def imports_by_scope(self) -> dict[ast.AST, list[Import]]:
        """The imports, grouped by the scope that their statement is in."""
        found = defaultdict(list)
        for each in self.imports.values():
            found[self._scopes.around(each.statement)].append(each)
        return found

    def resolve(self, node: ast.AST) -> str | None:
        """The one path that a name or attribute stands for."""
        root, attributes = split_dotted(node)
        if root is None:
            return None
        path = self._imported_paths.get(root.id)
        if path is None or not self._scopes.is_constant(root.id):
            if not (self._stars or root.id in self._may_be_imported):
                return None
            paths = {origin and origin.path for origin in self._origins(root)}
            if len(paths) != 1 or (path := paths.pop()) is None:
                return None
        return self._project.end_of(".".join([path, *attributes]))

    @cached_property
    def _imported_paths(self) -> dict[str, str]:
        return {each.name: each.path for each in self.imports.values()}

    @cached_property
    def _may_be_imported(self) -> set[str]:
        """The names that imports bind, and their aliases. Most names then need no look-up."""
        aliases = defaultdict[str, list[str]](list)
        for each in self._tree.all(ast.Assign, ast.AnnAssign, ast.NamedExpr):
            value = each.value  # type: ignore[attr-defined]
            for option in [value.body, value.orelse] if type(value) is ast.IfExp else [value]:
                if root := split_dotted(option)[0]:
                    targets = getattr(each, "targets", None) or [each.target]  # type: ignore[attr-defined]
                    aliases[root.id] += (t.id for t in targets if type(t) is ast.Name)
        names = [each.name for each in self.imports.values()]
        for name in names:
            names += aliases.pop(name, ())
        return set(names)

    def is_builtin(self, node: ast.AST, name: str) -> bool:
        is_named = isinstance(node, ast.Name) and node.id == name
        return is_named and not self._scopes.lookup(name, node)

    def references(
        self,
        is_live: Callable[[ast.AST], bool] | None = None,
        is_wanted: Callable[[str], object] = bool,
        is_inside: Callable[[str], bool] = is_library,
    ) -> list[Reference]:
        """The uses of wanted paths in JAX or NumPy, through the bindings that are live.

        `is_inside` puts other libraries in the place of those.
        """
        names = list(self._names_that_may_reach(is_inside))
        seen, found, parents = set(names), list[Reference](), self._tree.parents
        for name in names:
            distinct: dict[str | None, Origin | None] = {}
            is_constant = self._scopes.is_constant(name)
            for suffix, chains in self._scopes.chains(name):
                if not (is_constant and distinct):
                    origins = self._origins(chains[0][0], is_live)  # type: ignore[arg-type]
                    distinct = {each and each.path: each for each in reversed(origins)}
                for each in filter(None, distinct.values()):
                    skipped, origin, path = self._within(is_inside, each, suffix)
                    if not path:
                        continue
                    if is_wanted(path):
                        is_ambiguous = len(distinct) > 1
                        found += (
                            Reference(c[skipped:], origin, path, is_ambiguous) for c in chains
                        )
                    if values := [c[-1] for c in chains if type(parents[c[-1]]) in _MAY_ALIAS]:
                        aliases = {alias for v in values for alias in self._assigned_to(v)} - seen
                        names += sorted(aliases)
                        seen |= aliases
        return found

    def _within(
        self, is_inside: Callable[[str], bool], origin: Origin, suffix: str
    ) -> tuple[int, Origin, str]:
        """How many nodes of a use lie within the project, and its origin and path beyond them.

        The path is empty for a use that leads to no library.
        """
        if is_inside(path := origin.path + suffix):
            return 0, origin, path
        if (followed := self._follow(path)) is None or not is_inside(followed[0]):
            return 0, origin, ""
        library_path, left = followed
        rest, written = path.split(".")[-left:] if left else [], suffix.count(".")
        start = ".".join([library_path, *rest[: max(left - written, 0)]])
        whole = ".".join([library_path, *rest])
        return max(written - left, 0), Origin(start, origin.source, False), whole

    def _names_that_may_reach(self, is_inside: Callable[[str], bool]) -> Iterator[str]:
        names = {}
        for each, may_reach_a_library in self._used_imports:
            if may_reach_a_library or is_inside(each.path):
                names.update(dict.fromkeys(self._tree.names if each.name == "*" else [each.name]))
        return iter(names)

    @cached_property
    def _used_imports(self) -> list[tuple[Import, bool]]:
        """The imports in use, each with whether it may lead through the project to a library."""
        used = (e for e in self.imports.values() if e.name in self._tree.names or e.name == "*")
        return [(each, self._project.may_reach_a_library(each.path)) for each in used]

    def _assigned_to(self, value: ast.AST) -> list[str]:
        parent = self._tree.parents[value]
        while type(parent) is ast.IfExp:
            parent = self._tree.parents[parent]
        if not isinstance(parent, _ASSIGNMENTS):
            return []
        targets = parent.targets if isinstance(parent, ast.Assign) else [parent.target]
        return [target.id for target in targets if isinstance(target, ast.Name)]

    def _origins(
        self, read: ast.Name, is_live: Callable[[ast.AST], bool] | None = None, depth: int = 0
    ) -> list[Origin | None]:
        """What the name may be bound to. None stands for anything that was not imported."""
        bindings = self._scopes.reaching(read)
        if not bindings:
            return self._from_stars(read.id)
        if len(bindings) > 1:
            # `None` is how code says that an optional import failed.
            bindings = [
                binding
                for binding in bindings
                if not is_none(self._scopes.assigned_value(binding))
                and (is_live is None or is_live(binding.node))
            ]
        return [origin for each in bindings for origin in self._bound_by(each, is_live, depth)]

    def _bound_by(
        self, binding: Binding, is_live: Callable[[ast.AST], bool] | None, depth: int
    ) -> Iterator[Origin | None]:
        if isinstance(binding.node, ast.alias):
            source = self.imports[binding.node]
            yield Origin(source.path, source, is_direct=True)
            return
        value = self._scopes.assigned_value(binding)
        for option in [value.body, value.orelse] if isinstance(value, ast.IfExp) else [value]:
            root, attributes = split_dotted(option)
            if root is None or depth > _LONGEST_ALIAS_CHAIN or self._is_circular(root, binding):
                yield None
            elif is_live is None or is_live(root):
                for origin in set(self._origins(root, is_live, depth + 1)):
                    path = origin and ".".join([origin.path, *attributes])
                    yield origin and Origin(str(path), origin.source, is_direct=False)

    def _is_circular(self, read: ast.Name, binding: Binding) -> bool:
        """Aliases of aliases are followed only where they do not branch, which bounds the work."""
        reaching = self._scopes.reaching(read)
        return len(reaching) > 1 and any(
            each == binding
            or isinstance(self._scopes.assigned_value(each), ast.Name | ast.Attribute)
            for each in reaching
        )

    def _from_stars(self, name: str) -> list[Origin | None]:
        unknown: list[Origin | None] = []
        for star in reversed(self._stars):
            has_name = self._project.star_has(star.module, name)
            if has_name:
                return [*unknown, Origin(joined(star.module, name), star, is_direct=False)]
            if has_name is None:
                unknown = [None]
        return [None]
