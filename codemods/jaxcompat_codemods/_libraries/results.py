"""Uses of a library that give other numbers today, where plain code cannot keep the old ones."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from jaxcompat._catalog import libraries
from jaxcompat._catalog.libraries.flax.linen import DEFAULT_DTYPE, KEYS
from jaxcompat._catalog.libraries.flax.nnx import FORKED_KEYS
from jaxcompat._catalog.libraries.model import Change, OtherResult
from jaxcompat._project.python.tree import last_name, literal
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._libraries.review import Review, review_of

_DOUBLE_PRECISION = r"(?i)enable_x64.{1,5}(true|1)"
_ROUNDING_LAYERS = r"flax\.linen\.(Dense|DenseGeneral|Conv|ConvTranspose|\w+Norm)"


def apply(context: Context) -> None:
    review, told = review_of(context), set[Change]()
    for node, change in _uses(review):
        if change not in told and review.is_due(RULE, node, change):
            told.add(change)
            review.report(RULE, node, change)


def _uses(review: Review) -> Iterator[tuple[ast.expr, Change]]:
    for each in review.references():
        changes = (c for c in libraries.at(each.path) if isinstance(c, OtherResult))
        holder = review.class_around(each.node) if libraries.at(each.path) else None
        # The classes that replace `flax.optim` are written for today's optax.
        if not (holder and "OptimizerDef" in map(last_name, holder.bases)):
            yield from ((each.node, change) for change in changes if review.predates(change))
    # An optimiser's `init` takes one argument, and a module's takes a key and its inputs.
    calls = (call for call, _ in review.method_calls("init", "init_with_output"))
    inits = [call for call in calls if call.args and len(call.args) + len(call.keywords) > 1]
    if inits and review.predates(KEYS) and review.uses("flax") and not review.uses("haiku"):
        yield from ((call, KEYS) for call in inits)
    for each in review.references(_ROUNDING_LAYERS):
        call = call_of(review.module, each.node)
        is_open = call and not call.get("dtype") and not call.splats("**")
        if is_open and review.predates(DEFAULT_DTYPE):
            is_double = review.module.package_holds(_DOUBLE_PRECISION)
            yield from [(each.node, DEFAULT_DTYPE)] * is_double
    for each in review.references(r"flax\.nnx\.(Dropout|MultiHeadAttention|RNN|Bidirectional)"):
        call = call_of(review.module, each.node)
        if call and call.get("rngs") and review.predates(FORKED_KEYS):
            rate = call.value("dropout_rate")
            if not each.path.endswith("Attention") or (rate and literal(rate) != 0):
                yield each.node, FORKED_KEYS


_EXAMPLE = "import optax\n\noptimizer = optax.adabelief(1e-3)\n"
RULE = Rule(
    "library-result",
    "A use of a library whose numbers changed, and that plain code cannot keep, is reported once.",
    apply,
    before=_EXAMPLE,
    after=_EXAMPLE,
    as_of="0.4.13",
)
