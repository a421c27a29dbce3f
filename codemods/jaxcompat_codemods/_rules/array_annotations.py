"""Old array classes in annotations, where `jax.Array` says all that they did."""

from __future__ import annotations

from jaxcompat._catalog.moves import move_of
from jaxcompat_codemods._changes.context import Context, Rule


def apply(context: Context) -> None:
    for reference in context.references(
        lambda path: path.endswith(("DeviceArray", "DeviceArrayBase"))
    ):
        node, path = reference.node, reference.path
        move = move_of(path, context.guards.at(node).releases)
        is_written_here = reference.origin.is_direct or reference.spells(path)
        if not move or not is_written_here or not context.module.tree.is_annotation(node):
            continue
        if not context.obstacle(reference):
            context.claimed.add(reference)
            if context.is_enabled(RULE, node):
                context.rewriter.respell(reference, node, "jax.Array")
                context.fixed(RULE, node, move.entry, "Use `jax.Array`.")


RULE = Rule(
    "array-annotation",
    "`DeviceArray` and its kin become `jax.Array` in annotations, quoted ones included.",
    apply,
    before='import jax\n\ndef norm(x: jax.xla.DeviceArray) -> "jax.numpy.DeviceArray": ...\n',
    after='import jax\n\ndef norm(x: jax.Array) -> "jax.Array": ...\n',
)
