"""Statements that only served something which JAX has removed, and `config.FLAGS`."""

from __future__ import annotations

import ast
from functools import partial

from jaxcompat._catalog.moves import CONFIG, Move, move_of
from jaxcompat._catalog.paths import is_within, owner
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._engine.mentions import uses
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import as_argument
from jaxcompat_codemods._engine.values import is_inert
from jaxcompat_codemods._rules.names import rule_for

_FLAGS = f"{CONFIG}.FLAGS"
_UNBOUND_PRIMITIVES = {"xla_call_p": ("jit_p", "pjit_p"), "zeros_like_p": ()}
"""No jaxpr holds these once their names are gone. Each has the names of its successor, if any."""


def apply(context: Context) -> None:
    if context.prefers_mirror:
        return
    for use in context.references(lambda path: move_of(path, context.options.target)):
        reach = context.guards.of(use)
        move = move_of(use.path, reach.releases)
        if not move or move.is_deprecated or reach.is_optional or context.obstacle(use):
            continue
        if not context.is_enabled(rule_for(move), use.node):
            continue
        if move.entry.advice.startswith("Delete"):
            others = context.references(partial(is_within, prefix=move.old))
            if all(_is_idle(context, each) for each in others):
                _delete(context, use, move, move.entry.advice)
        elif move.entry.name == "unitvar" and _only_stores_the_unit(context, use):
            _delete(context, use, move, "No jaxpr has units any more. Delete the statement.")
        elif move.entry.name in _UNBOUND_PRIMITIVES and _only_gets_rules(context, use, move):
            _delete(context, use, move, "No jaxpr has this primitive any more. Delete its rule.")
        elif _FLAGS in (owner(use.path), *(each.path for each in move.entry.homes)):
            _use_config(context, use, move)


def _is_idle(context: Context, use: Reference) -> bool:
    """Whether the use is a statement of its own, which calls the name or fills it."""
    match context.module.tree.statement(use.node):
        case ast.Expr(value=ast.Call(func=function, args=values, keywords=[])):
            return function is use.node and all(map(is_inert, values))
        case ast.Assign(targets=[ast.Subscript(value=table)], value=value):
            return table is use.node and is_inert(value)
    return False


def _only_gets_rules(context: Context, use: Reference, move: Move) -> bool:
    """Whether the primitive is only a key to store under, in tables that know its successor."""
    module, name = context.module, move.entry.name
    oldest = move_of(use.path, move.target[:1])
    is_bound_or_looked_up = module.package_holds(rf"\b{name}(\.|\](?!\s*=[^=]))")
    if not oldest or oldest.is_deprecated or is_bound_or_looked_up:
        return False
    tables = {_table_keyed_by(context, each) for each in uses(module, name)}
    successors = " ".join(_UNBOUND_PRIMITIVES[name])
    served = {_table_keyed_by(context, each) for each in uses(module, successors)}
    is_complete = not successors or tables <= served
    return bool(_table_keyed_by(context, use.node)) and "" not in tables and is_complete


def _table_keyed_by(context: Context, node: ast.AST) -> str:
    """The table in `table[node] = rule`, or nothing for any other use."""
    match context.module.tree.statement(node):
        case ast.Assign(targets=[ast.Subscript(value=table, slice=key)], value=rule) if key is node:
            return ast.unparse(table) if is_inert(table) and is_inert(rule) else ""
    return ""


def _only_stores_the_unit(context: Context, use: Reference) -> bool:
    """An interpreter used to start with `write(unitvar, unit)` or `env[unitvar] = unit`."""
    match context.module.tree.statement(use.node):
        case (
            ast.Expr(value=ast.Call(func=ast.Name(), args=[key, value], keywords=[]))
            | ast.Assign(targets=[ast.Subscript(value=ast.Name(), slice=key)], value=value)
        ) if key is use.node and last_name(value) == "unit":
            # Other uses of units may read what is stored.
            mentioned = uses(context.module, "unit unitvar")
            return len(mentioned) == 2 * len(set(map(context.module.tree.statement, mentioned)))
    return False


def _delete(context: Context, use: Reference, move: Move, how: str) -> None:
    statement = context.module.tree.statement(use.node)
    inside = set(ast.walk(statement))
    for each in [other for other in context.references(bool) if other.node in inside]:
        context.claimed.add(each)
        context.rewriter.release(each.node)
    context.rewriter.delete(statement)
    context.fixed(rule_for(move), use.node, move.entry, how)


def _use_config(context: Context, use: Reference, move: Move) -> None:
    """A flag that is gone as well is found when the result is reviewed."""
    module, node = context.module, use.node
    if not isinstance(node, ast.Attribute) or owner(use.path) != move.old:
        return
    statement, near = module.tree.parents[node], use.origin.source
    if not node.attr.startswith("jax_") or module.tree.enclosing_strings(node):
        return
    if isinstance(statement, ast.Assign) and statement.targets == [node]:
        name = node.attr.join(module.source.quote * 2)
        value = as_argument(module, statement.value)
        update = Symbol(f"{CONFIG}.update", node, near)
        context.rewriter.replace(statement, update, f"({name}, ", value, ")")
    elif isinstance(node.ctx, ast.Load):
        # Only some flags are attributes.
        name = node.attr.join(module.source.quote * 2)
        context.rewriter.replace(node, Symbol(f"{CONFIG}.values", node, near), f"[{name}]")
    else:
        return
    context.claimed.add(use)
    context.rewriter.release(node)
    context.fixed(rule_for(move), node, move.entry, "Use `jax.config`.")
