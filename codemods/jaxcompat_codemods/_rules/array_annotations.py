"""Old names for arrays in annotations, where `jax.Array` says all that they did."""

from __future__ import annotations

from jaxcompat._catalog.moves import move_of
from jaxcompat._catalog.releases import release
from jaxcompat_codemods._changes.context import Context, Rule

_FUNCTION = "jax.numpy.array"
_FIRST_WITH_STUBS = release("0.4.15")
_IS_NO_TYPE = f"`{_FUNCTION}` is no type: from JAX 0.4.15 on, its stubs declare it as a function."


def apply(context: Context) -> None:
    _replace_old_classes(context)
    if context.options.as_of and context.options.as_of < _FIRST_WITH_STUBS:
        _replace_the_function(context)


def _replace_the_function(context: Context) -> None:
    for reference in context.references(_FUNCTION.__eq__):
        node = reference.node
        if not (reference.origin.is_direct and context.module.tree.is_annotation(node)):
            continue
        if context.is_enabled(RULE, node) and not context.obstacle(reference):
            context.claimed.add(reference)
            context.rewriter.respell(reference, node, "jax.numpy.ndarray")
            context.fixed(RULE._replace(effect="warning"), node, _IS_NO_TYPE, "Use `ndarray`.")


def _replace_old_classes(context: Context) -> None:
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
    "`DeviceArray` and its kin become `jax.Array` in annotations, quoted ones included. In code "
    "from before JAX 0.4.15, the function `jnp.array` becomes `jnp.ndarray` there.",
    apply,
    before='import jax\n\ndef norm(x: jax.xla.DeviceArray) -> "jax.numpy.DeviceArray": ...\n',
    after='import jax\n\ndef norm(x: jax.Array) -> "jax.Array": ...\n',
)
