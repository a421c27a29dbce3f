"""Uses of old names that plain JAX can spell on every release, given the code around them."""

from __future__ import annotations

import ast

from jaxcompat._catalog import index
from jaxcompat._catalog.model import OldResult
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._changes.moves import affects, move_of
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.names import Reference
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.tree import items_of
from jaxcompat_codemods._rules import members
from jaxcompat_codemods._rules.calls import OLD_RESULT
from jaxcompat_codemods._rules.names import rule_for

_GET_BACKEND = "jax.lib.xla_bridge.get_backend"
_ARRAY, _NUMPY_ARRAY = "jax.numpy.ndarray", "numpy.ndarray"


def apply(context: Context) -> None:
    for reference in context.references(_GET_BACKEND.__eq__):
        _ask_for_the_platform(context, reference)
    for reference in context.references(_ARRAY.__eq__) if context.options.as_of else ():
        _include_numpy(context, reference)
    for node in context.module.tree.attributes.get("get_bind_params", ()):
        _leave_functions_in_the_parameters(context, node)


def _ask_for_the_platform(context: Context, reference: Reference) -> None:
    parents, node = context.module.tree.parents, reference.node
    move = move_of(reference.path, context.guards.at(node).releases)
    match parents.get(parents[node]):
        case ast.Attribute(value=ast.Call(args=[], keywords=[]), attr="platform") as whole if move:
            if context.is_enabled(rule_for(move), node) and not context.obstacle(reference):
                function = Symbol("jax.default_backend", whole, reference.origin.source)
                context.claimed.add(reference)
                context.rewriter.release(node)
                context.rewriter.replace(whole, function, "()")
                context.fixed(rule_for(move), node, move.entry, "Use `jax.default_backend()`.")


def _include_numpy(context: Context, reference: Reference) -> None:
    """`isinstance(x, jnp.ndarray)` was true of NumPy's arrays too."""
    module, node = context.module, reference.node
    entry = next(each for each in index.at(_ARRAY) if isinstance(each, OldResult))
    classes = parent if isinstance(parent := module.tree.parents[node], ast.Tuple) else node
    test = module.tree.parents[classes]
    is_test = isinstance(test, ast.Call) and module.names.is_builtin(test.func, "isinstance")
    if not (is_test and context.predates(entry)) or context.obstacle(reference):
        return
    context.claimed.add(reference)
    has_numpy = _NUMPY_ARRAY in map(module.names.resolve, items_of(classes))
    if not has_numpy and context.is_enabled(OLD_RESULT, node):
        opening, closing = ("(", ")") if classes is node else ("", "")
        parts = (opening, module.source.span(node), ", ", Symbol(_NUMPY_ARRAY, node), closing)
        context.rewriter.replace(node, *parts)
        context.fixed(OLD_RESULT, node, entry, f"Test for `{_NUMPY_ARRAY}` too.")


def _leave_functions_in_the_parameters(context: Context, node: ast.Attribute) -> None:
    """`subfuns, params = p.get_bind_params(...)`. `bind` now finds the functions in `params`."""
    call, releases = call_of(context.module, node), context.guards.at(node).releases
    entry = index.process_wide("jax.core.Primitive.get_bind_params")[0]
    if not (call and call.node and releases and _is_unpacked(context, call.node)):
        return
    if affects(entry, releases) and context.is_enabled(members.RULE, node):
        context.claimed.add(node)
        if entry.is_changed_on(releases[0]):
            context.rewriter.replace(call.node, "[], ", context.module.source.span(call.node))
            context.fixed(members.RULE, node, entry, "Take the functions to be `[]`.")
        else:
            context.report(members.RULE, node, entry, "Accept both a pair and a dict.")


def _is_unpacked(context: Context, value: ast.expr) -> bool:
    statement = context.module.tree.parents[value]
    return isinstance(statement, ast.Assign) and len(items_of(statement.targets[0])) == 2
