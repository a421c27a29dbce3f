"""`custom_transpose`.

`linear_call` would not do: transposed twice it gives the function, whatever rule its rule has.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from jax.tree_util import tree_flatten, tree_unflatten

from jaxcompat._jax import ad, core
from jaxcompat._legacy.custom_rules.staged import (
    Decorator,
    Function,
    calling_primitive,
    leaves_for,
    stage,
)

custom_transpose_p = calling_primitive("custom_transpose_call")


class custom_transpose(Decorator):
    """A function `fun(residuals, linear)` with a transpose `rule(residuals, cotangent)`."""

    transpose: Function | None = None

    def def_transpose(self, transpose: Function) -> Function:
        self.transpose = transpose
        return transpose

    def __call__(self, *args: Any) -> Any:
        # Later releases took the output types first. They follow from tracing `fun`.
        *_, residuals, linear = args
        operands, in_tree = tree_flatten((residuals, linear))
        if not any(isinstance(each, core.Tracer) for each in operands):
            return self.fun(residuals, linear)
        call, constants, out_tree = stage(self.fun, residuals, linear)
        results = custom_transpose_p.bind(
            *constants,
            *operands,
            call_jaxpr=call,
            transpose=partial(_on_leaves, self.transpose, in_tree, out_tree),
            first_linear=len(constants) + len(tree_flatten(residuals)[0]),
        )
        return tree_unflatten(out_tree, results)


def _on_leaves(
    rule: Function | None, in_tree: Any, out_tree: Any, fixed: Sequence[Any], cotangents: Any
) -> list[Any]:
    """The cotangents of the linear operands. The residuals come last in `fixed`."""
    if rule is None:
        raise ValueError("give this function its transpose with `def_transpose` first")
    residual_tree, linear_tree = in_tree.children()
    residuals = tree_unflatten(residual_tree, fixed[len(fixed) - residual_tree.num_leaves :])
    return leaves_for(linear_tree, rule(residuals, tree_unflatten(out_tree, cotangents)))


_NOT_LINEAR = "`custom_transpose` is linear in its last argument, and in nothing else"


def _transposed(
    cotangents: Any, *operands: Any, call_jaxpr: Any, transpose: Function, first_linear: int
) -> list[Any]:
    fixed, linear = operands[:first_linear], operands[first_linear:]
    if any(map(ad.is_undefined_primal, fixed)):
        raise NotImplementedError(_NOT_LINEAR)
    results = transpose(fixed, [ad.instantiate_zeros(each) for each in cotangents])
    pairs = zip(linear, results, strict=True)
    return [None] * first_linear + [ct if ad.is_undefined_primal(x) else None for x, ct in pairs]


def _jvp(primals: Any, tangents: Any, **params: Any) -> Any:
    first = params["first_linear"]
    if not all(isinstance(each, ad.Zero) for each in tangents[:first]):
        raise NotImplementedError(_NOT_LINEAR)
    slopes = map(ad.instantiate_zeros, tangents[first:])
    bind = partial(custom_transpose_p.bind, **params)
    return bind(*primals), bind(*primals[:first], *slopes)


ad.primitive_transposes[custom_transpose_p] = _transposed
ad.primitive_jvps[custom_transpose_p] = _jvp
