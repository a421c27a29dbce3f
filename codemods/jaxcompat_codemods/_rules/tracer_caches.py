"""Caches of `functools` that a run saw being given tracers, which JAX can no longer hash."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from jaxcompat._catalog import index
from jaxcompat._catalog.moves import affects
from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._rules.members import RULE

_FUNCTION = "jaxcompat.methods.lru_cache"
_ARGUMENTS = {"lru_cache": "", "cache": "(None)"}


def apply(context: Context) -> None:
    if not context.sightings:
        return
    (entry,) = index.process_wide("jax.core.Tracer.__hash__")
    module = context.module
    for function, decorator in _cached_functions(context):
        uses = [*module.tree.names.get(function, ()), *module.tree.attributes.get(function, ())]
        seen = [use for use in uses if context.sightings.show(entry, use)]
        is_due = seen and affects(entry, context.guards.at(decorator).releases)
        if is_due and context.is_enabled(RULE, decorator):
            for use in seen:
                context.sightings.explain(entry, use)
            if context.shim(RULE, decorator, entry, _FUNCTION):
                arguments = _ARGUMENTS[last_name(decorator)]
                context.rewriter.replace(decorator, Symbol(_FUNCTION, decorator), arguments)


def _cached_functions(context: Context) -> Iterator[tuple[str, ast.expr]]:
    for function in context.module.tree.all(ast.FunctionDef):
        for decorator in function.decorator_list:
            name = decorator.func if isinstance(decorator, ast.Call) else decorator
            path = context.module.names.resolve(name)
            if last_name(name) in _ARGUMENTS and path == f"functools.{last_name(name)}":
                yield function.name, name
