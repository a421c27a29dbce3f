"""Functions that dispatch on `jax.Array`, whose subclasses no longer include the tracers."""

from __future__ import annotations

import ast

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.moves import affects
from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.tree import FUNCTIONS
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._rules.classes import RULE

_ARRAYS = ("jax.Array", "jax.numpy.ndarray")


def apply(context: Context) -> None:
    module, source = context.module, context.module.source
    if "singledispatch" not in source.text:
        return
    entry = index.process_wide("jax.Array.__subclasscheck__")[0]
    registers = module.tree.attributes.get("register", ())
    found = [(each, *_registered(module, each)) for each in registers]
    with_tracers = {source.of(each) for each, _, path in found if last_part(path) == "Tracer"}
    for register, decorator, path in found:
        if path not in _ARRAYS or source.of(register) in with_tracers:
            continue
        is_changed = affects(entry, context.guards.at(register).releases)
        is_old = context.options.as_of and context.predates(entry)
        if is_changed and is_old and context.is_enabled(RULE, register):
            with_tracers.add(source.of(register))
            span = source.span(decorator)
            next_line = source.newline + source.before_on_line(span.start)
            tracer = Symbol("jax.core.Tracer", decorator)
            parts = (source.of(register), "(", tracer, ")", next_line, span)
            context.rewriter.replace(decorator, *parts)
            context.fixed(RULE, register, entry, describe.replacement(entry))


def _registered(module: Module, register: ast.Attribute) -> tuple[ast.expr, str]:
    """The whole decorator, and the class that it names or takes from an annotation."""
    parent = module.tree.parents[register]
    decorator = parent if isinstance(parent, ast.Call) and parent.func is register else register
    function = module.tree.parents[decorator]
    lead = module.source.before_on_line(module.source.span(decorator).start).strip()
    if not isinstance(function, FUNCTIONS) or lead != "@":
        return decorator, ""
    annotations = [each.annotation for each in function.args.args if each.annotation]
    named = decorator.args if isinstance(decorator, ast.Call) else annotations
    return decorator, (module.names.resolve(named[0]) if named else None) or ""
