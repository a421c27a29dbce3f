"""Assignments to items and augmented assignments, and which of them JAX can take over."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from jaxcompat_codemods._engine.values import is_inert
from jaxcompat_codemods._from_numpy import kinds
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.ownership import Owned
from jaxcompat_codemods._from_numpy.program import Program


class Item(NamedTuple):
    target: ast.Subscript
    value: ast.expr


class Write(NamedTuple):
    statement: ast.stmt
    data: ast.expr
    """What is changed in place."""
    operand: ast.expr | None = None
    """The right side of an augmented assignment."""
    owned: Owned | None = None
    """Set if the variable can be given a new array instead."""
    items: tuple[Item, ...] = ()


def writes(program: Program) -> Iterator[Write]:
    tree = program.tree
    by_statement: dict[ast.stmt, list[ast.Subscript]] = {}
    for target in tree.all(ast.Subscript):
        if isinstance(target.ctx, ast.Store) and _may_be_array(program, target):
            by_statement.setdefault(tree.statement(target), []).append(target)
    for statement, targets in by_statement.items():
        yield from _item_writes(program, statement, targets)
    for statement in tree.all(ast.AugAssign):
        if write := _whole_write(program, statement):
            yield write


def _may_be_array(program: Program, target: ast.Subscript) -> bool:
    base = program.kinds(target.value)
    is_keyed = program.kinds(target.slice) == {Kind.TEXT} and not base & kinds.ARRAYS
    return bool(base & kinds.MAYBE_WRITABLE) and not is_keyed


def _whole_write(program: Program, statement: ast.AugAssign) -> Write | None:
    target = statement.target
    if isinstance(target, ast.Subscript) and program.kinds(target.value) <= kinds.ARRAYS:
        return None
    possible = program.kinds(target)
    if not possible & kinds.MAYBE_WRITABLE:
        return None
    owned = program.ownership.owned(target) if isinstance(target, ast.Name) else None
    if owned and not possible <= kinds.ARRAYS:
        assert isinstance(target, ast.Name)
        users = map(program.tree.parents.get, program.ownership.reads_before(target, owned))
        calls = (program.flow.callees[user] for user in users if isinstance(user, ast.Call))
        if not any(callee.is_array_library for callee in calls):
            return None  # In place or not, nothing can tell.
        owned = None
    return Write(statement, target, statement.value, owned)


def _item_writes(
    program: Program, statement: ast.stmt, targets: list[ast.Subscript]
) -> Iterator[Write]:
    array, items = targets[0].value, _items(statement)
    if (
        isinstance(array, ast.Name)
        and program.kinds(array) <= kinds.ARRAYS
        and items
        and all(getattr(item.target.value, "id", None) == array.id for item in items)
        and _can_be_reordered(program, array.id, items)
        and (owned := program.ownership.owned(array))
    ):
        yield Write(statement, array, None, owned, items)
    else:
        yield from (Write(statement, target.value) for target in targets)


def _items(statement: ast.stmt) -> tuple[Item, ...]:
    """What the statement assigns, if it is all items."""
    pairs: list[tuple[ast.expr, ast.expr]] = []
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            pairs = list(zip(targets, values, strict=True))
        case ast.Assign(targets, value):
            pairs = [(target, value) for target in targets]
        case ast.AugAssign(target, _, value):
            pairs = [(target, value)]
    items = tuple(
        Item(target, value)
        for target, value in pairs
        if isinstance(target, ast.Subscript) and not isinstance(value, ast.Starred | ast.Yield)
    )
    return items if len(items) == len(pairs) else ()


def _can_be_reordered(program: Program, name: str, items: tuple[Item, ...]) -> bool:
    """An update reads the array and the index before the value, and may read them twice."""
    for target, value in items:
        if not program.is_pure(target.slice):
            return False
        if not program.is_pure(value) and not (len(items) == 1 and is_inert(target.slice)):
            return False
        if any(isinstance(node, ast.NamedExpr) for node in ast.walk(value)):
            return False
        is_view = _mentions(value, name) and not program.kinds(value) <= kinds.SCALARS
        if len(items) > 1 and (is_view or _mentions(target.slice, name)):
            return False
    return True


def _mentions(expression: ast.expr, name: str) -> bool:
    return any(getattr(node, "id", None) == name for node in ast.walk(expression))
