"""A file gets its own copy of each small function that JAX removed."""

from __future__ import annotations

import ast
from functools import cache

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.moves import Move, affects, move_of
from jaxcompat._catalog.paths import last_part
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._project.python.names import Import, Reference
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._changes.helper_code import OF_REMOVED
from jaxcompat_codemods._changes.helpers import takes
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._rules.calls import OLD_RESULT
from jaxcompat_codemods._rules.names import rule_for

_ADVICE = "Define it in this file."


def apply(context: Context) -> None:
    if context.prefers_mirror:
        return
    uses = list(context.references(_code_for))
    for reference in (each for each in uses if each.spells(each.path)):
        move = _move(context, reference.path, reference.node)
        if move and not context.obstacle(reference) and _fits(context, reference):
            wanted, code = f"_{last_part(reference.path)}", _code_for(reference.path)
            _take(context, reference)
            context.rewriter.release(reference.node)
            name = context.helpers.name_of(wanted, code, reference.node)
            context.rewriter.replace(reference.node, name)
            context.fixed(rule_for(move), reference.node, move.entry, _ADVICE)
    for imported in (each for each in context.imports if _code_for(each.loads)):
        _replace_import(context, imported, [u for u in uses if u.origin.source is imported])


@cache
def _code_for(path: str) -> str:
    """A name that first moved, and was then removed, gets the helper of its last home."""
    move = move_of(path, (NEWEST,))
    homes = move.entry.homes if move and not (move.public or move.is_deprecated) else ()
    paths = (path, *(home.path + path[len(move.entry.path) :] for home in homes if move))
    return next((OF_REMOVED[each] for each in paths if each in OF_REMOVED), "")


def _replace_import(context: Context, imported: Import, uses: list[Reference]) -> None:
    scopes, root = context.module.scopes, context.module.tree.root
    move = _move(context, imported.loads, imported.alias)
    is_sole = [each.node for each in scopes.in_scope(imported.name, root)] == [imported.alias]
    is_on_top = context.module.tree.parents[imported.statement] is root
    if not (move and is_sole and is_on_top and all(_fits(context, use) for use in uses)):
        return
    context.helpers.define(imported.name, _code_for(imported.loads), imported.alias)
    for use in uses:
        _take(context, use)
    context.claimed.add(imported.alias)
    for read in scopes.reads(imported.name, root):
        context.rewriter.release(read)
    context.rewriter.retarget(imported, None)
    context.fixed(rule_for(move), imported.alias, move.entry, _ADVICE)


def _move(context: Context, path: str, node: ast.AST) -> Move | None:
    """None unless the name is gone, and the file has a place for the definition."""
    releases = context.guards.at(node).releases
    move = move_of(path, releases) if releases else None
    if not move or move.is_deprecated or not context.is_enabled(rule_for(move), node):
        return None
    if move.entry.hint and context.module.package_holds(move.entry.hint):
        return None  # The project may use more of the original than the copy has.
    return move if context.helpers.can_define(_code_for(path), node) else None


def _fits(context: Context, use: Reference) -> bool:
    call = call_of(context.module, use.node)
    return not roles.is_assigned(use.node) and takes(_code_for(use.path), call)


def _take(context: Context, use: Reference) -> None:
    """A copy gives today's kind of result, which some code can tell from the old."""
    context.claimed.add(use)
    for entry in index.at(use.path):
        is_met = entry.changes_results and affects(entry, context.options.target)
        if is_met and context.is_enabled(OLD_RESULT, use.node) and context.predates(entry):
            if entry.hint and not context.module.code_holds(entry.hint):
                context.doubt(use.node, entry)
            else:
                context.report(OLD_RESULT, use.node, entry, describe.replacement(entry))
