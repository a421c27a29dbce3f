"""`jax.ops.index_update` and its kin, as `.at[]`.

Uses whose arguments do not show are left to the rule for removed names.
"""

from __future__ import annotations

import ast
import re

from jaxcompat._catalog import describe
from jaxcompat._catalog.moves import move_of
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.source import Span
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import Call, call_of, keeps_effects
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._engine.templates import Part, as_argument

_METHODS = {"update": "set", "add": "add", "mul": "multiply", "min": "min", "max": "max"}
_FUNCTION = re.compile(rf"jax\.ops\.index_({'|'.join(_METHODS)})")
_HINTS = ["indices_are_sorted", "unique_indices"]


def apply(context: Context) -> None:
    indexers = {each.node: each for each in context.references("jax.ops.index".__eq__)}
    for reference in context.references(_FUNCTION.fullmatch):
        call = call_of(context.module, reference.node)
        is_written_here = reference.origin.is_direct or reference.spells(reference.path)
        if not call or not is_written_here or context.obstacle(reference):
            continue
        if not context.is_enabled(RULE, reference.node):
            context.claimed.add(reference)
        else:
            _rewrite(context, reference, call, indexers)


def _rewrite(
    context: Context, reference: Reference, call: Call, indexers: dict[ast.expr, Reference]
) -> None:
    parameters = ["x", "idx", "y", *_HINTS]
    given = call.bind(parameters)
    move = move_of(reference.path, context.options.target)
    if not given or not call.node or not move or not {"x", "idx", "y"} <= given.keys():
        return
    if not keeps_effects(list(given.values()), [given[n] for n in parameters if n in given]):
        return
    span = context.module.source.span
    parts: list[Part] = [Operand(*span(given["x"]))]
    if context.module.values.kind(given["x"]) != "array":
        # The old functions took NumPy's arrays too, which have no `.at`.
        asarray = Symbol("jax.numpy.asarray", call.node, reference.origin.source)
        parts = [asarray, "(", as_argument(context.module, given["x"]), ")"]
    method = _METHODS[reference.path.rpartition("_")[2]]
    parts += [
        ".at[",
        _subscript(context, given["idx"], indexers),
        f"].{method}(",
        as_argument(context.module, given["y"]),
    ]
    for hint in _HINTS:
        parts += [f", {hint}=", as_argument(context.module, given[hint])] if hint in given else []
    context.rewriter.replace(call.node, *parts, ")")
    _take(context, reference)
    context.fixed(RULE, reference.node, move.entry, describe.replacement(move.entry))


def _subscript(context: Context, node: ast.expr, indexers: dict[ast.expr, Reference]) -> Span:
    """What goes between the brackets: `a:b` for `index[a:b]`, and `i, j` for `(i, j)`."""
    source = context.module.source
    if isinstance(node, ast.Subscript):
        indexer = indexers.get(node.value)
        if indexer and not context.obstacle(indexer):
            _take(context, indexer)
            return source.span(node.slice)
    if isinstance(node, ast.Tuple) and len(node.elts) > 1:
        start, end = source.span(node)
        if not any(isinstance(each, ast.Starred | ast.NamedExpr) for each in node.elts):
            return Span(start + 1, end - 1)
    return as_argument(context.module, node)


def _take(context: Context, reference: Reference) -> None:
    context.claimed.add(reference)
    context.rewriter.release(reference.node)


RULE = Rule(
    "index-update",
    "`jax.ops.index_update` and its kin become `.at[]`.",
    apply,
    before=(
        "import jax\nimport jax.numpy as jnp\n\n"
        "edge = jax.ops.index_update(jnp.zeros((3, 3)), jax.ops.index[0, :], 1.0)\n"
    ),
    after="import jax.numpy as jnp\n\nedge = jnp.zeros((3, 3)).at[0, :].set(1.0)\n",
)
