"""The last resort for a member, and for a name outside the mirror: `methods.old(x).name`."""

from __future__ import annotations

import ast

from jaxcompat._catalog import describe
from jaxcompat._catalog.model import PLACEHOLDER, Entry
from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import as_argument

OLD = "jaxcompat.methods.old"


def read(context: Context, rule: Rule, node: ast.expr, *entries: Entry) -> bool:
    """Safe whatever `x` turns out to be. False if the use was only reported."""
    if not isinstance(node, ast.Attribute) or any(_is_beyond(context, node, e) for e in entries):
        _report(context, rule, node, *entries)
        return False
    may_shim = [context.shim(rule, node, entry, OLD) for entry in entries]
    if all(may_shim):
        quote, is_dated = context.module.source.quote, any(e.changes_results for e in entries)
        end = f", {quote}{context.options.as_of}{quote})" if is_dated else ")"
        receiver = as_argument(context.module, node.value)
        context.rewriter.replace(node, Symbol(OLD, node), "(", receiver, f"{end}.{node.attr}")
    return all(may_shim)


def wrap(context: Context, rule: Rule, node: ast.expr, *entries: Entry) -> None:
    """For a class that is called or derived from."""
    if not context.is_placed(node) or any(e.fidelity is PLACEHOLDER for e in entries):
        _report(context, rule, node, *entries)
        return
    may_shim = [context.shim(rule, node, entry, OLD) for entry in entries]
    if all(may_shim):
        whole = as_argument(context.module, node)
        context.rewriter.replace(node, Symbol(OLD, node), "(", whole, ")")


def is_old_already(module: Module, receiver: ast.expr) -> bool:
    return isinstance(receiver, ast.Call) and module.names.resolve(receiver.func) == OLD


def _report(context: Context, rule: Rule, node: ast.expr, *entries: Entry) -> None:
    for entry in entries:
        context.report(rule, node, entry, describe.replacement(entry), wording.RUN_INSTEAD)


def _is_beyond(context: Context, node: ast.Attribute, entry: Entry) -> bool:
    module = context.module
    return (
        entry.fidelity is PLACEHOLDER
        or getattr(entry, "module", False)
        or not context.is_placed(node)
        or (isinstance(node.value, ast.Call) and last_name(node.value.func) == "super")
        # The release would need quotes that the string may not have left free.
        or (entry.changes_results and bool(module.tree.enclosing_strings(node)))
        # What is put into a stand-in for a constant is lost.
        or (bool(getattr(entry, "constant", "")) and roles.is_filled(module, node))
    )
