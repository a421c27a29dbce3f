"""Decides whether anything but its own variable can see a write to an array."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from jaxcompat._project.python.tree import FUNCTIONS, end_of, start_of
from jaxcompat_codemods._from_numpy import kinds
from jaxcompat_codemods._from_numpy.callees import Role, receiver
from jaxcompat_codemods._from_numpy.flow import CALLBACKS, Flow
from jaxcompat_codemods._from_numpy.graph import FIELD, RETURN, Element, Node, Slot
from jaxcompat_codemods._from_numpy.inference import Inference
from jaxcompat_codemods._from_numpy.kinds import Kind

_LONGEST_SEARCH = 300
_DEEPEST_CALL = 4


class Owned(NamedTuple):
    bindings: frozenset[ast.AST]
    values: tuple[ast.expr, ...]
    """The expressions that made the array."""


class Ownership:
    def __init__(self, flow: Flow, inference: Inference) -> None:
        self._flow, self._kinds = flow, inference.of
        self._tree, self._codebase = flow.codebase.tree, flow.codebase
        self._stored = {value for values in flow.stored_in.values() for value in values}
        self._escaping_reads = cache(self._find_escaping_reads)

    def owned(self, use: ast.Name, depth: int = 0) -> Owned | None:
        """How the variable's value was made, if it is new and has no other name at this use."""
        scope = self._codebase.around(use)
        if isinstance(scope, ast.ClassDef):
            return None
        bindings: set[ast.AST] = set()
        values, pending = [], [use]
        while pending:
            for binding in self._codebase.reaching(pending.pop()):
                if binding.node in bindings:
                    continue
                bindings.add(binding.node)
                if binding.scope is not scope or not isinstance(binding.node, ast.Name):
                    return None
                statement = self._tree.statement(binding.node)
                value = next(iter(self._flow.shared.get(binding.node, ())), None)
                if isinstance(statement, ast.AugAssign):
                    pending.append(binding.node)
                elif _is_swap(statement) and isinstance(value, ast.Name):
                    pending.append(value)
                elif isinstance(value, ast.expr) and self.is_new(value, depth):
                    values.append(value)
                else:
                    return None
        is_seen = any(self._may_precede(read, use, bindings) for read in self._escapes(bindings))
        return Owned(frozenset(bindings), tuple(values)) if values and not is_seen else None

    def reads_before(self, use: ast.Name, owned: Owned) -> Iterator[ast.Name]:
        """The reads of the array that may have run when this use does."""
        reads = {read for binding in owned.bindings for read in self._flow.sharers[binding]}
        for read in reads:
            if isinstance(read, ast.Name) and self._may_precede(read, use, set(owned.bindings)):
                yield read

    def is_new(self, value: Node, depth: int = 0) -> bool:
        """Whether the value shares memory with nothing that has a name."""
        if self._kinds(value) <= kinds.IMMUTABLE:
            return True
        if not isinstance(value, ast.expr) or len(self._flow.sharers[value]) > 1:
            return False
        if isinstance(value, ast.BinOp | ast.UnaryOp | ast.Compare | ast.List | ast.ListComp):
            return True
        if isinstance(value, ast.Call):
            callee = self._flow.callees[value]
            if callee.role is Role.LOCAL:
                return all(self._returns_new(each, depth + 1) for each in callee.definitions)
            if callee.role is Role.METHOD and callee.name in self._flow.methods:
                return False
            if callee.role is Role.METHOD and self._kinds(receiver(value)) == {Kind.RANDOM}:
                return True
            if not (callee.is_array_library or callee.role is Role.METHOD):
                return False
        elif not isinstance(value, ast.Attribute | ast.Subscript | ast.IfExp | ast.Tuple):
            return False
        sources = self._flow.shared.get(value, ())
        return all(self.is_new(s, depth) for s in sources if not _is_unused_field(self._flow, s))

    def _returns_new(self, function: ast.AST, depth: int) -> bool:
        if depth > _DEEPEST_CALL or not isinstance(function, FUNCTIONS) or function.decorator_list:
            return False
        results = self._flow.shared.get(Slot(function, RETURN), ())
        return all(
            self.owned(each, depth) if isinstance(each, ast.Name) else self.is_new(each, depth)
            for each in results
        )

    def _escapes(self, bindings: set[ast.AST]) -> Iterator[ast.Name]:
        for binding in bindings:
            yield from self._escaping_reads(binding)

    def _find_escaping_reads(self, binding: ast.AST) -> list[ast.Name]:
        scope = self._codebase.around(binding)
        reads = (each for each in self._flow.sharers[binding] if isinstance(each, ast.Name))
        return [
            read
            for read in reads
            if isinstance(read.ctx, ast.Load)
            and not _is_swap(self._tree.statement(read))
            and self._outlives_statement(read, scope)
        ]

    def _outlives_statement(self, read: ast.Name, scope: ast.AST) -> bool:
        """Whether the array, or a view of it, gets another name or is kept somewhere."""
        lasting = {scope, *(parent for parent, _ in self._tree.ancestors(scope))}
        seen: set[Node] = {read}
        pending: list[Node] = [read]
        while pending and len(seen) < _LONGEST_SEARCH:
            node = pending.pop()
            if node in self._stored and self._is_put_in_container(node):
                return True
            for user in self._flow.sharers.get(node, ()):
                if isinstance(user, Element) and self._is_loop_in(user.of, scope):
                    return True  # The loop goes on reading while its body writes.
                if user in seen or user == Slot(scope, RETURN) or self._is_copy(user):
                    continue
                if self._keeps(user, lasting):
                    return True
                seen.add(user)
                pending.append(user)
        return bool(pending)

    def _is_put_in_container(self, value: Node) -> bool:
        """Assigning to an array's items, and adding to an array, copy the value."""
        assert isinstance(value, ast.AST)
        parent = self._tree.parents[value]
        if isinstance(parent, ast.Call):
            holder = receiver(parent)
        elif isinstance(parent, ast.AugAssign):
            return bool(self._kinds(parent.target) & kinds.CONTAINERS)
        else:
            assert isinstance(value, ast.Subscript)
            holder = value.value
        return not self._kinds(holder) <= kinds.ARRAYS

    def _is_loop_in(self, iterable: Node, scope: ast.AST) -> bool:
        loop = self._tree.parents[iterable] if isinstance(iterable, ast.AST) else None
        return isinstance(loop, ast.For) and self._codebase.around(loop) is scope

    def _is_copy(self, node: Node) -> bool:
        return self._kinds(node) <= kinds.IMMUTABLE

    def _keeps(self, node: Node, lasting: set[ast.AST]) -> bool:
        if isinstance(node, Slot):
            is_unseen_function = node.owner == CALLBACKS and not self._flow.has_callbacks
            return node.place == FIELD or is_unseen_function
        if isinstance(node, ast.arg):
            defaults = (each for each in self._flow.shared[node] if isinstance(each, ast.expr))
            return not all(map(self._is_copy, defaults))
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            return self._codebase.scopes(node).owner(node.id, node) in lasting
        if isinstance(node, ast.Name):  # A closure keeps what it reads.
            here = self._codebase.around(node)
            is_function = isinstance(here, (*FUNCTIONS, ast.Lambda))
            return is_function and self._codebase.reaching(node)[0].scope is not here
        return isinstance(node, ast.Yield | ast.YieldFrom | ast.pattern)

    def _may_precede(self, read: ast.Name, use: ast.Name, bindings: set[ast.AST]) -> bool:
        """Whether the read may run before the use, on the same array."""
        statement = self._tree.statement(use)
        if read is use:
            return False
        if start_of(read) < end_of(statement) or self._codebase.around(
            read
        ) is not self._codebase.around(use):
            return True
        around_read = {parent for parent, _ in self._tree.ancestors(read)}
        for loop, _ in self._tree.ancestors(use):
            if isinstance(loop, ast.For | ast.While) and loop in around_read:
                made = [self._tree.statement(binding) for binding in bindings]
                is_inside = all(start_of(loop) < start_of(each) < end_of(loop) for each in made)
                return not is_inside or not any(
                    self._tree.dominates(each, use) and not isinstance(each, ast.AugAssign)
                    for each in made
                )
        return False


def _is_unused_field(flow: Flow, node: Node) -> bool:
    return isinstance(node, Slot) and not flow.shared.get(node)


def _is_swap(statement: ast.stmt) -> bool:
    """`a, b = b, a` leaves each array with one name."""
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            names = [[getattr(each, "id", "") for each in side] for side in (targets, values)]
            return all(names[0]) and sorted(set(names[0])) == sorted(names[1])
    return False
