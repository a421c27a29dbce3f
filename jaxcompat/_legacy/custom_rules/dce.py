"""`custom_dce`."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from functools import partial
from itertools import compress
from typing import Any

import jax
from jax.tree_util import tree_flatten, tree_unflatten

from jaxcompat._jax import ad, batching, core, partial_eval
from jaxcompat._legacy.custom_rules.staged import (
    Decorator,
    Function,
    calling_primitive,
    leaves_for,
    stage,
)

custom_dce_p = calling_primitive("custom_dce_call")

Used = tuple[bool, ...]


class custom_dce(Decorator):
    """A function with a `rule(*static, used, *args)` that computes only the results in use."""

    def __init__(self, fun: Function, *, static_argnums: Sequence[int] = ()) -> None:
        super().__init__(fun)
        self.static_argnums = static_argnums
        self.dce_rule: Function | None = None

    def def_dce(self, dce_rule: Function) -> Function:
        self.dce_rule = dce_rule
        return dce_rule

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if (rule := self.dce_rule) is None:
            raise AttributeError("give this function its rule with `def_dce` first")
        if kwargs:
            bound = inspect.signature(self.fun).bind(*args, **kwargs)
            bound.apply_defaults()
            args = bound.args
        statics = [args[number] for number in self.static_argnums]
        dynamic = {n: arg for n, arg in enumerate(args) if n not in self.static_argnums}
        operands, in_tree = tree_flatten(tuple(dynamic.values()))

        def whole(*values: Any) -> Any:
            filled = dict(enumerate(args)) | dict(zip(dynamic, values, strict=True))
            return self.fun(*filled.values())

        call, constants, out_tree = stage(whole, *dynamic.values())
        skipped = len(constants)

        def in_part(used: Used, *leaves: Any) -> list[Any]:
            values = tree_unflatten(in_tree, leaves[skipped:])
            given = rule(*statics, tree_unflatten(out_tree, used), *values)
            results = list(compress(leaves_for(out_tree, given), used))
            _require_like(results, list(compress(call.out_avals, used)))
            return results

        results = custom_dce_p.bind(*constants, *operands, call_jaxpr=call, in_part=in_part)
        return tree_unflatten(out_tree, results)


def _require_like(results: list[Any], avals: list[Any]) -> None:
    for result, aval in zip(results, avals, strict=True):
        found = None if result is None else core.typeof(result)
        if found is None or (found.shape, found.dtype) != (aval.shape, aval.dtype):
            raise ValueError(f"the `def_dce` rule gave {found} where the function gives {aval}")


def _eliminate(used: Sequence[bool], *rest: Any) -> tuple[list[bool], Any]:
    equation = rest[-1]  # From 0.12.0 the live operands come before it.
    if all(used) or not (any(used) or equation.effects):
        return [any(used)] * len(equation.invars), equation if any(used) else None
    in_part, avals = equation.params["in_part"], equation.params["call_jaxpr"].in_avals

    def in_smaller_part(still_used: Used, *leaves: Any) -> Any:
        answers = iter(still_used)
        return in_part(tuple(each and next(answers) for each in used), *leaves)

    call = jax.make_jaxpr(partial(in_part, tuple(used)))(*avals)
    return [True] * len(equation.invars), equation.replace(
        outvars=list(compress(equation.outvars, used)),
        params={"call_jaxpr": call, "in_part": in_smaller_part},
        effects=call.effects,
    )


def _jvp(primals: Any, tangents: Any, *, call_jaxpr: Any, in_part: Function) -> Any:
    slopes = tuple(map(ad.instantiate_zeros, tangents))
    return jax.jvp(core.jaxpr_as_fun(call_jaxpr), tuple(primals), slopes)


def _batched(operands: Any, axes: Any, *, call_jaxpr: Any, in_part: Function) -> Any:
    def mapped_part(used: Used, *leaves: Any) -> Any:
        return jax.vmap(lambda *each: in_part(used, *each), tuple(axes))(*leaves)

    call = jax.make_jaxpr(jax.vmap(core.jaxpr_as_fun(call_jaxpr), tuple(axes)))(*operands)
    results = custom_dce_p.bind(*operands, call_jaxpr=call, in_part=mapped_part)
    return results, [0] * len(results)


partial_eval.dce_rules[custom_dce_p] = _eliminate
ad.primitive_jvps[custom_dce_p] = _jvp
batching.primitive_batchers[custom_dce_p] = _batched
