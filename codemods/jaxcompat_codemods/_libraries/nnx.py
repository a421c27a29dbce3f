"""The optimiser of flax's nnx, and the containers that its modules hold."""

from __future__ import annotations

import ast

from jaxcompat._catalog.libraries.flax.nnx import CONTAINERS, EAGER_SHARDING, OPTIMIZER
from jaxcompat._project.python.names import Reference
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import Call, arguments_of, call_of
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._libraries.nnx_data import NNX, unmarked_data
from jaxcompat_codemods._libraries.review import Review, review_of

_UPDATE_WITH_THE_MODEL = r"(?i)opt\w*\.update\([\w.]+, \w*grad\w*\s*[,)]"
_UPDATE_WITH_GRADIENTS_ALONE = r"(?i)opt\w*\.update\([^,()]+\)|\.update\([\w.=]*grad\w*\)"
_SHARDING_FLAG = "flax_always_shard_variable"


def apply(context: Context) -> None:
    review = review_of(context)
    for reference in review.references(NNX + r"(optimizer\.)?Optimizer"):
        if review.is_due(RULE, reference.node, OPTIMIZER):
            _migrate_optimizer(review, reference)
    for reference in list(review.references(NNX + "with_partitioning"))[:1]:
        is_due = review.predates(EAGER_SHARDING) and review.is_due(
            RULE, reference.node, EAGER_SHARDING
        )
        if is_due and _SHARDING_FLAG not in review.source.text:
            comment = "# As before flax 0.12."
            review.set_flax_flag(reference.origin.source, _SHARDING_FLAG, False, comment)
            review.fixed(RULE, reference.node, EAGER_SHARDING)
    if any(review.references(NNX + ".*")):
        _pass_gradients_by_position(review)
        for value in unmarked_data(review):
            if review.is_due(RULE, value, CONTAINERS):
                span = review.source.span(value)
                argument = Operand(*span) if isinstance(value, ast.Tuple) else span
                review.rewriter.replace(value, Symbol("flax.nnx.data", value), "(", argument, ")")
                review.fixed(RULE, value, CONTAINERS)


def _pass_gradients_by_position(review: Review) -> None:
    for node, method in review.method_calls("update"):
        call, receiver = Call(node, arguments_of(node)), review.source.of(method.value)
        grads = call.get("grads")
        if not grads or node.args or not review.is_due(RULE, node, OPTIMIZER):
            continue
        is_overridden = review.module.package_holds(r"def update\([^)]*grads")
        if receiver == "super()" or ("opt" in receiver.lower() and not is_overridden):
            review.rewriter.set_arguments(call.with_positional(grads))
            review.fixed(RULE, node, OPTIMIZER, "Pass `grads` by position.")


def _migrate_optimizer(review: Review, reference: Reference) -> None:
    node = reference.node
    call, parent = call_of(review.module, node), review.tree.parents[node]
    takes_the_model = review.module.package_holds(_UPDATE_WITH_THE_MODEL)
    lacks_wrt = bool(call and not (call.get("wrt", 2) or call.has_splats or call.is_partial))
    is_old = review.predates(OPTIMIZER) and not takes_the_model
    is_old = is_old and review.module.package_holds(_UPDATE_WITH_GRADIENTS_ALONE)
    if call and lacks_wrt and takes_the_model and not review.predates(OPTIMIZER):
        review.report(RULE, node, OPTIMIZER, "Pass `wrt=nnx.Param`.")
    elif lacks_wrt or (is_old and (call or isinstance(parent, ast.ClassDef))):
        review.context.claimed.add(reference)
        review.rewriter.respell(reference, node, "flax.nnx.ModelAndOptimizer")
        if call and len(call.positional) == 3:
            review.rewriter.set_arguments(call.with_keyword(call.positional[2], "wrt"))
        review.fixed(RULE, node, OPTIMIZER)


RULE = Rule(
    "nnx-object",
    "An optimiser of nnx keeps its model, and a module's lists of layers are marked as data.",
    apply,
    before="from flax import nnx\n\noptimizer = nnx.Optimizer(model, tx)\n",
    after="from flax import nnx\n\noptimizer = nnx.ModelAndOptimizer(model, tx)\n",
)
