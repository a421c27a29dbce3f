"""`ensure_compile_time_eval` in a project that looks for NaNs or infinities."""

from __future__ import annotations

import ast

from jaxcompat._catalog import index
from jaxcompat._catalog.moves import affects
from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import Part
from jaxcompat_codemods._rules.calls import CALL_FORM

_PATH = "jax.ensure_compile_time_eval"
_FLAGS = ("debug_nans", "debug_infs")


def apply(context: Context) -> None:
    module = context.module
    if "ensure_compile_time_eval" not in module.source.text:
        return
    (entry,) = index.process_wide(_PATH)
    for block in module.tree.all(ast.With) if context.predates(entry) else ():
        calls = [i.context_expr for i in block.items if isinstance(i.context_expr, ast.Call)]
        call = next((each for each in calls if module.names.resolve(each.func) == _PATH), None)
        if not call or any(item.optional_vars for item in block.items):
            continue
        entered = {last_name(each.func) for each in calls}
        flags = [flag for flag in _FLAGS if flag not in entered and _is_set(module, flag)]
        is_due = flags and affects(entry, context.guards.at(call).releases)
        if is_due and context.is_enabled(CALL_FORM, call):
            parts: list[Part] = [module.source.span(call)]
            for flag in flags:
                parts += [", ", Symbol(f"jax.{flag}", call.func), "(False)"]
            context.rewriter.replace(call, *parts)
            context.claimed.add(call.func)
            context.fixed(CALL_FORM, call.func, entry, entry.advice)


def _is_set(module: Module, flag: str) -> bool:
    pattern = rf"""{flag}(["'],|\(| =) ?True"""
    return module.package_holds(pattern)
