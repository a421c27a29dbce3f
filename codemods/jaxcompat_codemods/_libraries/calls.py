"""Calls of a library's functions whose arguments or results changed."""

from __future__ import annotations

import ast

from jaxcompat._catalog import libraries
from jaxcompat._catalog.libraries.flax.linen import ATTENTION_INPUTS
from jaxcompat._catalog.libraries.flax.training import EARLY_STOPPING
from jaxcompat._catalog.libraries.model import Change, LostKeyword, NowRequired, Reordered
from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.tree import items_of, literal
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import Call, arguments_of, call_of
from jaxcompat_codemods._libraries.review import Review, review_of

_ATTENTION = "MultiHeadDotProductAttention"
_UNNAMED = "A starred argument hides the positions."


def apply(context: Context) -> None:
    review = review_of(context)
    for reference in review.references():
        changes = libraries.at(reference.path)
        call = call_of(review.module, reference.node) if changes else None
        if call and call.node and call.node not in context.claimed:
            due = [each for each in changes if review.is_due(RULE, reference.node, each)]
            _migrate_call(review, reference.node, call, due)
    if any(review.references(rf".*\.{_ATTENTION}")):
        _name_attention_masks(review)
    if any(review.references(r".*\.EarlyStopping")):
        _report_early_stopping(review)


def _migrate_call(review: Review, node: ast.expr, call: Call, changes: list[Change]) -> None:
    new = call
    if order := _old_order(review, call, changes):
        if call.splats("*") or len(call.positional) > len(order.parameters):
            review.report(RULE, node, order, _UNNAMED if call.splats("*") else "")
            return
        names = order.parameters[order.kept :]
        for argument, name in zip(call.positional[order.kept :], names, strict=False):
            new = new.with_keyword(argument, name)
        review.fixed(RULE, node, order)
    for change in changes:
        if isinstance(change, LostKeyword) and (lost := new.get(change.keyword)):
            if change.new_name:
                new = new.with_keyword(lost, change.new_name)
            elif literal(new.value(change.keyword)) in change.harmless:
                new = new.without(lost)
            else:
                review.report(RULE, node, change)
                continue
            review.fixed(RULE, node, change, "" if change.new_name else "Leave it out.")
        elif isinstance(change, NowRequired) and _lacks(review, new, change):
            new = new.with_added(change.keyword, change.old_default)
            review.fixed(RULE, node, change)
    if new is not call:
        review.rewriter.set_arguments(new)


def _lacks(review: Review, call: Call, change: NowRequired) -> bool:
    is_open = call.is_partial and not review.predates(change)
    return not (call.get(change.keyword) or call.splats("**") or is_open)


def _old_order(review: Review, call: Call, changes: list[Change]) -> Reordered | None:
    """The order of the code's day; failing that, the last one that fits a call which raises."""
    count = len(call.positional)
    orders = [each for each in changes if isinstance(each, Reordered) and count > each.kept]
    fitting = [each for each in orders if each.most < count <= len(each.parameters)]
    return next(filter(review.predates, orders), fitting[-1] if fitting else None)


def _name_attention_masks(review: Review) -> None:
    for node in review.tree.all(ast.Call) if review.predates(ATTENTION_INPUTS) else ():
        call = Call(node, arguments_of(node))
        if len(call.positional) < 3 or not review.is_due(RULE, node, ATTENTION_INPUTS):
            continue
        if any(last_part(path) == _ATTENTION for path, _ in review.made_by(node.func)):
            for argument, name in zip(call.positional[2:], ("mask", "deterministic"), strict=False):
                call = call.with_keyword(argument, name)
            review.rewriter.set_arguments(call)
            review.fixed(RULE, node, ATTENTION_INPUTS)


def _report_early_stopping(review: Review) -> None:
    for call, method in review.method_calls("update"):
        statement = review.tree.parents[call]
        pair = items_of(statement.targets[0]) if isinstance(statement, ast.Assign) else []
        is_state = len(pair) == 2 and review.source.of(pair[1]) == review.source.of(method.value)
        if is_state and len(call.args) == 1 and review.is_due(RULE, call, EARLY_STOPPING):
            review.report(RULE, call, EARLY_STOPPING)


RULE = Rule(
    "library-call",
    "Arguments that a library renamed, moved or now requires are given as it takes them today.",
    apply,
    before="import optax\n\nloss = optax.huber_loss(predictions, targets, 0.5)\n",
    after="import optax\n\nloss = optax.huber_loss(predictions, targets, delta=0.5)\n",
)
