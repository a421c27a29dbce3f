"""A list as the whole index of an array, which raises on every supported release."""

from __future__ import annotations

import ast

from jaxcompat._catalog import describe, index
from jaxcompat._project.python.tree import is_none, last_name
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import as_argument
from jaxcompat_codemods._rules.calls import CALL_FORM


def apply(context: Context) -> None:
    module = context.module
    for item in module.tree.all(ast.Subscript) if context.uses_jax else ():
        written = _list_in(module, item)
        if written and context.guards.is_live(item) and context.is_enabled(CALL_FORM, item):
            entries = index.process_wide("jax.Array.__getitem__")
            entry = next(each for each in entries if not each.changes_results)
            context.claimed.add(item)
            function = _conversion(module, written)
            if function and context.is_placed(item):
                parts = (Symbol(function, item), "(", as_argument(module, item.slice), ")")
                context.rewriter.replace(item.slice, *parts)
                context.fixed(CALL_FORM, item, entry, describe.replacement(entry))
            else:
                context.report(CALL_FORM, item, entry, describe.replacement(entry))


def _list_in(module: Module, item: ast.Subscript) -> ast.List | ast.ListComp | None:
    if not isinstance(item.slice, ast.Name | ast.List | ast.ListComp):
        return None
    written, holder = module.scopes.only_value(item.slice), item.value
    if not isinstance(written, ast.List | ast.ListComp):
        return None
    if isinstance(holder, ast.Attribute) and holder.attr == "at":
        holder = holder.value
    return written if module.values.kind(holder) == "array" else None


def _conversion(module: Module, written: ast.List | ast.ListComp) -> str:
    """A list was an array if it held only scalars, and otherwise an index for each axis."""
    items = written.elts if isinstance(written, ast.List) else [written.elt]
    kinds = set(map(module.values.kind, items))
    if kinds and kinds <= {"int", "bool"}:
        return "numpy.array"
    has_slice = any(is_none(e) or last_name(getattr(e, "func", e)) == "slice" for e in items)
    return "builtins.tuple" if has_slice or "sequence" in kinds else ""
