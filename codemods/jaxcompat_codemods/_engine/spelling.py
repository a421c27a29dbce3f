"""Spells a path with the imports that a file has, and adds one where it has none."""

from __future__ import annotations

import ast
import builtins
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from jaxcompat._catalog.paths import (
    comes_with_package,
    is_library,
    is_mirror,
    is_within,
    last_part,
    module_holding,
    package,
    prefixes,
    typed_module,
)
from jaxcompat._project.python.names import Import
from jaxcompat._project.python.scopes import Binding
from jaxcompat._project.python.tree import end_of, is_none, start_of
from jaxcompat_codemods._engine.import_statements import Target, lint_pragma
from jaxcompat_codemods._engine.imports import ImportPlan, Variable, Wishes
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.statements import Statements

_CONVENTIONAL = {"jax.numpy": "jnp", "numpy": "np"}


class Symbol(NamedTuple):
    """A path to be spelled at a node. A new import goes beside `near`, to run when that does."""

    path: str
    site: ast.AST
    near: Import | None = None
    is_module: bool = False


class _Place(NamedTuple):
    """Where an import is or will be."""

    statement: ast.stmt
    is_above: bool = False


class _Provider(NamedTuple):
    name: str
    path: str
    loads: str
    scope: ast.AST
    place: _Place
    variable: Variable | None = None


class Speller:
    def __init__(
        self, module: Module, wishes: Wishes, plan: ImportPlan, statements: Statements
    ) -> None:
        self._module, self._tree, self._scopes = module, module.tree, module.scopes
        self._wishes, self._plan, self._statements = wishes, plan, statements
        self._variable_of = {i.alias: each for each in plan.variables for i in each.imports}
        self._new_names: dict[str, str] = {}
        self._providers: dict[ast.AST, list[_Provider]] = defaultdict(list)
        self._moved_modules = set(filter(None, wishes.retargeted.values()))
        self._new_imports: list[tuple[str, _Place]] = []
        # A notebook or a joined file repeats its imports, and each use asks about all of them.
        # Caching the bound methods would make a cycle, which keeps the tree alive.
        self._are_sole: dict[Import, bool] = {}
        self._ends_of_runs: dict[ast.stmt, ast.stmt] = {}

    def rename_moved_imports(self) -> Iterator[tuple[ast.Name, str]]:
        """Call imports by their new names where that is safe. Gives the uses to rename."""
        by_scope = defaultdict(list)
        for variable in self._plan.variables:
            by_scope[variable.scope].append(variable)
        for variable in self._plan.variables:
            uses, name = self._plan.plain_uses(variable.reads), last_part(variable.path)
            if name != last_part(variable.old.path) and uses and self._can_rename(variable, name):
                others = (e for e in by_scope[variable.scope] if e.name == name)
                twin = next((each for each in others if self._always_beside(each, variable)), None)
                if twin:
                    variable.is_duplicate = twin.is_needed = True
                variable.name, self._new_names[name] = name, variable.path
                yield from ((use, name) for use in uses)
        for provider in self._existing_providers():
            self._providers[provider.scope].append(provider)

    def spell(self, symbol: Symbol) -> str:
        path = symbol.path
        if package(path) == "builtins" and not self._scopes.lookup(last_part(path), symbol.site):
            return last_part(path)
        module = self._module_of(symbol)
        scopes = self._scopes.visible_at(symbol.site)
        gives = cache(partial(self._gives_at, symbol.site))
        have_run = (e for s in scopes for e in self._providers[s] if self._has_run(e, symbol))
        usable = [each for each in have_run if gives(each.name, each.path)]
        loader = next((each for each in usable if is_within(each.loads, module)), None)
        is_loaded = loader is not None or comes_with_package(module)
        reaching = [each for each in usable if is_within(path, each.path)]
        # The name that the code already starts with comes first, and then the shortest spelling.
        own = symbol.near.name if symbol.near and symbol.near.path == package(path) else None
        is_short = module in _CONVENTIONAL
        for each in sorted(reaching, key=lambda e: (is_short or e.name != own, -len(e.path))):
            if is_within(each.path, module) or is_loaded:
                self._use(each, module)
                if loader and not is_within(each.path, module) and not comes_with_package(module):
                    self._use(loader, loader.loads)
                return each.name + path[len(each.path) :]
        provider = self._add_import(symbol, module, has_package=bool(reaching))
        for each in reaching:
            if each.name == provider.name:
                self._use(each, each.path)
        return provider.name + path[len(provider.path) :]

    def write_new_imports(self) -> None:
        for code, (statement, is_above) in sorted(self._new_imports, key=lambda new: new[0]):
            if is_above:
                self._statements.add_above(statement, code)
            else:
                pragma = lint_pragma(self._module.source, statement)
                self._statements.add_below(statement, code, pragma if "E402" in pragma else "")

    def _existing_providers(self) -> Iterator[_Provider]:
        for variable in self._plan.variables:
            for each in variable.imports:
                is_gone = self._wishes.retargeted.get(each, "") is None or variable.is_duplicate
                if is_gone and not variable.binds_package:
                    continue
                still_loads = variable.binds_package and each not in self._wishes.retargeted
                loads = each.loads if still_loads else variable.path
                place = _Place(each.statement)
                yield _Provider(
                    variable.name, variable.path, loads, variable.scope, place, variable
                )

    def _module_of(self, symbol: Symbol) -> str:
        """The module that must be imported: the file's own dotted imports know best."""
        own = typed_module(symbol.path) if symbol.is_module else module_holding(symbol.path)
        own = own or symbol.path
        return max([own, *self._moved_modules.intersection(prefixes(symbol.path)[1:])], key=len)

    @staticmethod
    def _use(provider: _Provider, module: str) -> None:
        if provider.variable:
            provider.variable.is_needed = True
            provider.variable.modules_needed.add(module)

    def _add_import(self, symbol: Symbol, module: str, has_package: bool) -> _Provider:
        place = self._place_for(symbol)
        scope = self._scopes.around(place.statement)
        for target in self._ways_to_import(symbol, module, has_package):
            name = target.name or package(target.path)
            path = target.path if target.name else name
            if self._is_free(name, path, scope, [symbol.site]):
                break
        self._new_names[name] = path
        self._new_imports.append((target.statement, place))
        self._providers[scope].append(_Provider(name, path, target.path, scope, place))
        return self._providers[scope][-1]

    def _ways_to_import(self, symbol: Symbol, module: str, has_package: bool) -> Iterator[Target]:
        """Best first, and without end."""
        if module in _CONVENTIONAL:
            yield Target(module, _CONVENTIONAL[module])
        if module == "jaxcompat.methods":
            yield Target(module, "methods")
        uses_from = symbol.near is not None and isinstance(symbol.near.statement, ast.ImportFrom)
        if uses_from and "." in module and not has_package and not is_mirror(module):
            yield Target(module, last_part(module))
        is_attribute = comes_with_package(module)
        yield Target(package(module) if is_attribute else module)
        flat = module.replace(".", "_")
        yield from (Target(module, flat + "_" * size) for size in count(0 if "." in module else 1))

    def _place_for(self, symbol: Symbol) -> _Place:
        site, near = symbol.site, symbol.near
        earlier = [
            each
            for scope in reversed(self._scopes.visible_at(site))
            for each in self._module.names.imports_by_scope[scope]
            if self._tree.dominates(each.statement, site)
        ]
        if package(symbol.path) in sys.stdlib_module_names:
            first = next((each for each in earlier if each.module != "__future__"), None)
            if first and self._module.source.starts_line(self._start(first.statement)):
                return _Place(first.statement, is_above=True)
        if (
            near
            and near not in earlier
            and not (self._is_sole(near) and self._is_visible(near, site))
        ):
            near = None
        # Only JAX minds being imported too early, so nothing else needs to follow an import of it.
        fitting = [e for e in earlier if package(e.path) == "jax" or package(symbol.path) != "jax"]
        near = near or next((e for e in fitting if package(e.path) == "jax"), None)
        near = near or next(reversed(fitting), None)
        if near:
            return _Place(self._end_of_run(near.statement))
        statement = self._statements.line_opener(self._tree.statement(site))
        while isinstance(scope := self._scopes.around(statement), ast.ClassDef):
            statement = scope
        return _Place(statement, is_above=True)

    def _start(self, statement: ast.stmt) -> int:
        return self._module.source.span(statement).start

    def _end_of_run(self, statement: ast.stmt) -> ast.stmt:
        if statement not in self._ends_of_runs:
            self._ends_of_runs[statement] = self._find_end_of_run(statement)
        return self._ends_of_runs[statement]

    def _find_end_of_run(self, statement: ast.stmt) -> ast.stmt:
        """The last of the imports from the same libraries that follow this one in its cell."""
        block, source = self._tree.block(statement), self._module.source
        for following in block[block.index(statement) + 1 :]:
            imports = map(self._module.names.imports.get, getattr(following, "names", [None]))
            is_jax = all(e and is_library(e.path) and package(e.path) != "numpy" for e in imports)
            cells = {source.cell_at(self._start(each)) for each in (statement, following)}
            if not is_jax or len(cells) > 1:
                break
            statement = following
        return statement

    def _is_visible(self, each: Import, site: ast.AST) -> bool:
        """Whether a name bound beside this import would be seen at the site."""
        return self._scopes.around(each.statement) in self._scopes.visible_at(site)

    def _is_sole(self, each: Import) -> bool:
        if each not in self._are_sole:
            self._are_sole[each] = self._find_is_sole(each)
        return self._are_sole[each]

    def _find_is_sole(self, each: Import) -> bool:
        """Whether code that uses the name proves that this import ran."""
        bindings = self._scopes.in_scope(each.name, self._scopes.around(each.statement))
        block = self._tree.block(each.statement)
        return all(
            self._tree.block(self._tree.statement(binding.node)) is block
            or is_none(self._scopes.assigned_value(binding))
            for binding in bindings
        )

    def _has_run(self, provider: _Provider, symbol: Symbol) -> bool:
        if package(provider.path) != package(symbol.path):
            return False
        statement, site, near = provider.place.statement, symbol.site, symbol.near
        has_run, block = self._tree.dominates(statement, site), self._tree.block
        if provider.place.is_above:
            has_run |= any(parent is statement for parent, _ in self._tree.ancestors(site))
        elif near and not has_run and block(statement) is block(near.statement):
            last = self._end_of_run(near.statement)
            has_run = self._is_sole(near) and start_of(statement) <= end_of(last)
        return has_run

    def _gives_at(self, site: ast.AST, name: str, path: str) -> bool:
        return self._all_give(self._scopes.reaching_at(name, site), name, path)

    def _all_give(self, bindings: list[Binding], name: str, path: str) -> bool:
        """Whether these are all imports that will bind the name to this path."""
        for binding in bindings:
            variable = self._variable_of.get(binding.node)  # type: ignore[call-overload]
            if variable is None:
                if not is_none(self._scopes.assigned_value(binding)):
                    return False
            elif (variable.name, variable.path) != (name, path):
                return False
        return True

    def _is_free(self, name: str, path: str, scope: ast.AST, sites: list[ast.AST]) -> bool:
        """Whether a scope can bind the name to the path, for these sites, and disturb nothing."""
        if hasattr(builtins, name) or self._new_names.get(name, path) != path:
            return False
        if not all(self._all_give(self._scopes.lookup(name, site), name, path) for site in sites):
            return False
        if own := self._scopes.in_scope(name, scope):
            return self._all_give(own, name, path)
        if name in self._scopes.exported:
            return False
        reads = self._tree.names.get(name, [])
        if scope is not self._tree.root:
            reads = [n for n in ast.walk(scope) if isinstance(n, ast.Name) and n.id == name]
        return not any(self._would_capture(scope, read) for read in reads)

    def _would_capture(self, scope: ast.AST, read: ast.Name) -> bool:
        bindings = self._scopes.lookup(read.id, read)
        bound_in = bindings[0].scope if bindings else None
        for parent, _ in self._tree.ancestors(read):
            if parent is bound_in or parent is scope:
                return parent is not bound_in
        return False

    def _can_rename(self, variable: Variable, name: str) -> bool:
        bindings = self._scopes.in_scope(variable.name, variable.scope)
        return (
            not variable.old.alias.asname
            and len(bindings) == len(variable.imports)
            and not self._plan.is_exported(variable)
            and self._is_free(name, variable.path, variable.scope, [*variable.reads])
        )

    def _always_beside(self, other: Variable, variable: Variable) -> bool:
        """Whether `other` binds the same path wherever the variable is used."""
        statement = other.old.statement
        return other.path == variable.path and all(
            self._tree.dominates(statement, read) and self._is_visible(other.old, read)
            for read in variable.reads
        )
