"""Tests of an equation's primitive by a name that has changed, which now fail in silence."""

from __future__ import annotations

import ast

from jaxcompat._catalog.releases import release
from jaxcompat._project.python.tree import last_name, string
from jaxcompat_codemods._changes.context import Context, Rule

_OLD, _NEW, _RENAMED_IN = "pjit", "jit", release("0.7.0")
_CHANGE = f"The primitive of `jax.jit` is named `{_NEW}` from JAX {_RENAMED_IN} on, not `{_OLD}`."


def apply(context: Context) -> None:
    module = context.module
    for test in module.tree.all(ast.Compare) if _OLD in module.source.text else ():
        if last_name(test.left) != "name" or "prim" not in module.source.of(test.left):
            continue
        options = getattr(test.comparators[0], "elts", test.comparators[:1])
        names = {string(each): each for each in options}
        releases = context.guards.at(test).releases
        if _OLD not in names or _NEW in names or not releases or releases[-1] < _RENAMED_IN:
            continue
        node = names[_OLD]
        if not context.is_enabled(RULE, node):
            continue
        if releases[0] < _RENAMED_IN or _OLD not in module.source.of(node):
            context.report(RULE, node, _CHANGE, "Accept both names.")
        else:
            span = module.source.span(node)
            context.rewriter.replace(span, module.source.of(node).replace(_OLD, _NEW))
            context.fixed(RULE, node, _CHANGE, f"Compare with `{_NEW}`.")


RULE = Rule(
    "primitive-name",
    "A comparison with the old name of the `jit` primitive gets the new name.",
    apply,
    before='calls = [eqn for eqn in jaxpr.eqns if eqn.primitive.name == "pjit"]\n',
    after='calls = [eqn for eqn in jaxpr.eqns if eqn.primitive.name == "jit"]\n',
    effect="result",
)
