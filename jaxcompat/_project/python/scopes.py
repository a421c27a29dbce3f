"""Which binding a name refers to, worked out on demand. A scope is the node that opens it."""

from __future__ import annotations

import ast
from bisect import bisect_right
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from jaxcompat._project.python.tree import FUNCTIONS, Tree, end_of, start_of, string

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_WITH_BODY = (*FUNCTIONS, ast.ClassDef, ast.Module)
_SCOPED = {*_WITH_BODY, *_COMPREHENSIONS, ast.Lambda, ast.comprehension}
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
_WITH_VALUE = (ast.Assign, ast.AnnAssign, ast.NamedExpr)
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_UNCONDITIONAL = (ast.Assign, ast.AnnAssign, ast.Import, ast.ImportFrom, ast.ClassDef, *FUNCTIONS)
_MOST_CANDIDATES = 50


class Binding(NamedTuple):
    node: ast.AST
    """A `Name` that is assigned, an `alias`, an `arg`, a definition, a handler or a pattern."""
    scope: ast.AST


Chains = tuple[str, list[list[ast.expr]]]
"""Some attributes, as in `.a.b`, and the nodes of each read of a name that they follow."""


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


class Scopes:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._tables: dict[str, dict[ast.AST, list[Binding]]] = {}
        self._owners: dict[ast.AST, ast.AST] = {}
        self._reaching: dict[ast.Name, list[Binding]] = {}
        self._chains: dict[str, list[Chains]] = {}
        self._reads: dict[str, dict[ast.AST | None, list[ast.Name]]] = {}

    def around(self, node: ast.AST) -> ast.AST:
        """The scope in which `node` is evaluated."""
        is_first_iterable, parents, root = False, self._tree.parents, self._tree.root
        while node is not root:
            child, node = node, parents[node]
            if type(node) not in _SCOPED:
                continue
            if isinstance(node, _WITH_BODY):
                if isinstance(child, ast.stmt):
                    return node
            elif isinstance(node, ast.Lambda):
                if child is node.body:
                    return node
            elif isinstance(node, ast.comprehension):
                is_first_iterable = child is node.iter
            elif isinstance(node, _COMPREHENSIONS) and not (
                is_first_iterable and child is node.generators[0]
            ):
                return node
        return root

    def visible_at(self, node: ast.AST) -> list[ast.AST]:
        """The scopes whose variables can be seen at a node, innermost first."""
        scopes = [self.around(node)]
        while scopes[-1] is not self._tree.root:
            scopes.append(self._outer(scopes[-1]))
        return scopes

    def is_constant(self, name: str) -> bool:
        """Whether the name has one binding in the whole module, at its top level."""
        table = self._table(name)
        return len(table) == 1 and len(table.get(self._tree.root, ())) == 1

    def owner(self, name: str, node: ast.AST) -> ast.AST:
        """The scope whose variable a node binds."""
        self._table(name)
        return self._owners[node]

    def in_scope(self, name: str, scope: ast.AST) -> list[Binding]:
        """The bindings of `name` that belong to this very scope, in source order."""
        return self._table(name).get(scope, [])

    def lookup(self, name: str, at: ast.AST) -> list[Binding]:
        """Every binding of the variable that `name` would mean at a node."""
        table, root = self._table(name), self._tree.root
        if not table or (len(table) == 1 and root in table):
            return table.get(root, [])
        scope = self.around(at)
        if isinstance(scope, ast.ClassDef):
            found = table.get(scope, [])
            if found and end_of(self._tree.statement(found[0].node)) <= start_of(at):
                return found
            scope = self._outer(scope)
        while scope is not root and scope not in table:
            scope = (
                root if self._declarations.get((name, scope)) == "global" else self._outer(scope)
            )
        return table.get(scope, [])

    def reaching(self, read: ast.Name) -> list[Binding]:
        """The bindings whose value this read may get."""
        if read not in self._reaching:
            self._reaching[read] = self.reaching_at(read.id, read)
        return self._reaching[read]

    def reaching_at(self, name: str, read: ast.AST) -> list[Binding]:
        """The bindings whose value a read of `name` would get, if it were written at a node."""
        bindings = self.lookup(name, read)
        if len(bindings) < 2:
            return bindings
        done = bisect_right(bindings, start_of(read), key=self._takes_effect)
        nearest = range(done - 1, max(done - _MOST_CANDIDATES, 0) - 1, -1)
        first = next((n for n in nearest if self._dominates(bindings[n], read)), None)
        if first is None:
            return bindings[max(done - _MOST_CANDIDATES, 0) : done + _MOST_CANDIDATES]
        later = bindings[done : done + _MOST_CANDIDATES]
        may_run_again = self._may_run_again(read, bindings[first])
        return bindings[first:done] + [
            binding for binding in later if may_run_again or self._is_from_inner_scope(binding)
        ]

    def reads(self, name: str, scope: ast.AST | None) -> list[ast.Name]:
        """Every use of a scope's variable; with no scope, every use that nothing binds."""
        if name not in self._reads:
            by_scope = self._reads[name] = defaultdict(list)
            for node in self._tree.names.get(name, ()):
                if not isinstance(node.ctx, ast.Store):
                    bindings = self.lookup(name, node)
                    by_scope[bindings[0].scope if bindings else None].append(node)
        return self._reads[name].get(scope, [])

    def chains(self, name: str) -> list[Chains]:
        """Each read of a name with its attributes, in groups that must stand for the same path."""
        if name not in self._chains:
            groups: dict[object, Chains] = {}
            parents, is_constant = self._tree.parents, self.is_constant(name)
            for read in self._tree.names.get(name, ()):
                if type(read.ctx) is not ast.Store:
                    nodes: list[ast.expr] = [read]
                    suffix = ""
                    while type(parent := parents[nodes[-1]]) is ast.Attribute:
                        nodes.append(parent)
                        suffix += "." + parent.attr
                    group = groups.setdefault(suffix if is_constant else read, (suffix, []))
                    group[1].append(nodes)
            self._chains[name] = list(groups.values())
        return self._chains[name]

    def assigned_value(self, binding: Binding) -> ast.expr | None:
        """The expression in `name = expression`."""
        statement = self._tree.parents[binding.node]
        return statement.value if isinstance(statement, _WITH_VALUE) else None

    def only_value(self, node: ast.expr) -> ast.AST:
        """The value or definition of a name with one possible binding; else the node itself."""
        if isinstance(node, ast.Name) and len(bindings := self.reaching(node)) == 1:
            if isinstance(bindings[0].node, (*FUNCTIONS, ast.ClassDef)):
                return bindings[0].node
            return self.assigned_value(bindings[0]) or node
        return node

    @cached_property
    def members(self) -> set[str]:
        """The names of the module's functions and methods, and the attributes that it assigns."""
        attributes = self._tree.attributes.items()
        assigned = {name for name, found in attributes for e in found if type(e.ctx) is ast.Store}
        return assigned | {function.name for function in self._tree.all(ast.FunctionDef)}

    @cached_property
    def exported(self) -> set[str]:
        """The strings in statements that set or extend `__all__`."""
        statements = map(self._tree.statement, self._tree.names.get("__all__", ()))
        return {text for each in statements for node in ast.walk(each) if (text := string(node))}

    @cached_property
    def _definitions(self) -> dict[str, list[ast.AST]]:
        """The bindings that are not `Name` nodes."""
        found: dict[str, list[ast.AST]] = defaultdict(list)
        for alias in self._tree.all(ast.alias):
            found[bound_name(alias)].append(alias)
        for parameter in self._tree.all(ast.arg):
            found[parameter.arg].append(parameter)
        named = (*FUNCTIONS, ast.ClassDef, ast.ExceptHandler, ast.MatchAs, ast.MatchStar)
        for node in self._tree.all(*named, ast.MatchMapping):
            if name := getattr(node, "name", None) or getattr(node, "rest", None):
                found[name].append(node)
        return found

    @cached_property
    def _declarations(self) -> dict[tuple[str, ast.AST], str]:
        return {
            (name, self.around(statement)): kind.__name__.lower()
            for kind in (ast.Global, ast.Nonlocal)
            for statement in self._tree.all(kind)
            for name in statement.names  # type: ignore[attr-defined]
        }

    def _table(self, name: str) -> dict[ast.AST, list[Binding]]:
        if name not in self._tables:
            nodes: list[ast.AST] = list(self._definitions.get(name, ()))
            nodes += [n for n in self._tree.names.get(name, ()) if type(n.ctx) is ast.Store]
            homes = [self._written_in(node) for node in nodes]
            table: dict[ast.AST, list[Binding]] = {}
            for node, home in zip(nodes, homes, strict=True):
                scope = self._owner(name, home, homes) if self._declarations else home
                self._owners[node] = scope
                table.setdefault(scope, []).append(Binding(node, scope))
            for bindings in table.values():
                if len(bindings) > 1:
                    bindings.sort(key=self._takes_effect)
            self._tables[name] = table
        return self._tables[name]

    def _written_in(self, node: ast.AST) -> ast.AST:
        parent = self._tree.parents[node]
        if isinstance(node, ast.arg):
            return self._tree.parents[parent]
        scope = self.around(node)
        while isinstance(parent, ast.NamedExpr) and isinstance(scope, _COMPREHENSIONS):
            scope = self.around(scope)
        return scope

    def _owner(self, name: str, scope: ast.AST, binding_scopes: list[ast.AST]) -> ast.AST:
        while (declared := self._declarations.get((name, scope))) and scope is not self._tree.root:
            scope = self._tree.root if declared == "global" else self._outer(scope)
            while scope is not self._tree.root and scope not in binding_scopes:
                scope = self._outer(scope)
        return scope

    def _outer(self, scope: ast.AST) -> ast.AST:
        """The next scope whose variables are visible in `scope`."""
        scope = self.around(scope)
        while isinstance(scope, ast.ClassDef):
            scope = self.around(scope)
        return scope

    def _takes_effect(self, binding: Binding) -> tuple[int, int]:
        parent = self._tree.parents[binding.node]
        return end_of(parent if isinstance(parent, _ASSIGNMENTS) else binding.node)

    def _is_from_inner_scope(self, binding: Binding) -> bool:
        return bool(self._declarations) and self._written_in(binding.node) is not binding.scope

    def _dominates(self, binding: Binding, read: ast.AST) -> bool:
        if isinstance(binding.node, ast.arg):
            return True
        statement = self._tree.statement(binding.node)
        is_direct = statement is binding.node or statement is self._tree.parents[binding.node]
        return (
            is_direct
            and isinstance(statement, _UNCONDITIONAL)
            and self._tree.dominates(statement, read)
        )

    def _may_run_again(self, read: ast.AST, binding: Binding) -> bool:
        """Whether the read sits in a function or loop that started after the binding."""
        for parent, _ in self._tree.ancestors(read):
            if parent is binding.scope:
                break
            if isinstance(parent, (*FUNCTIONS, ast.Lambda, *_LOOPS)):
                return start_of(parent) > start_of(binding.node)
        return False
