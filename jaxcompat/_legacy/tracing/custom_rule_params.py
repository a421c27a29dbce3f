"""The functions in the equations of `custom_jvp` and `custom_vjp`, in each release's convention."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from jaxcompat._jax import ad
from jaxcompat._jax import linear_util as lu
from jaxcompat._legacy.tracing.custom_rules import old_backward, unwrapped
from jaxcompat._legacy.tracing.linear_util import unknown_debug_info, wrap_init
from jaxcompat._legacy.tracing.param_rules import Params, Rule, converted

Function = Callable[..., Any]


def _wrapped(function: Any) -> Any:
    return function if isinstance(function, lu.WrappedFun) else wrap_init(function)


def became_wrapped(name: str) -> Rule:
    return converted(name, unwrapped, _wrapped)


def _in_both_forms(bwd: Any) -> Any:
    return old_backward(bwd, has_logs=False)


backward_became_plain = converted(
    "bwd", _in_both_forms, lambda bwd: bwd if ad.BWD_IS_WRAPPED else unwrapped(bwd)
)
backward_became_wrapped = converted("bwd", _in_both_forms, _wrapped)


def _with_logs(bwd: Any) -> Any:
    if hasattr(getattr(bwd, "f", None), "call_with_accums"):  # JAX looks for this kind of its own.
        return bwd

    def backward(*args: Any) -> Any:
        result = unwrapped(bwd)(*args)
        # Cotangents are flat, so a list among them is the first half of today's pair.
        has_logs = len(result) == 2 and isinstance(result[0], list | tuple)
        return result if has_logs else (result, None)

    return wrap_init(backward)


backward_gained_logs = converted("bwd", old_backward, _with_logs)


def _takes_flags(thunk: Any) -> bool:
    return not callable(thunk) or bool(inspect.signature(thunk).parameters)


def thunk_gained_flags(name: str, flag: bool, *, gives_zeros: bool) -> Rule:
    """A thunk now takes a flag per operand for a zero tangent. `flag` means that it is not zero."""

    def undo(operands: Sequence[Any], params: Params) -> Params:
        thunk, flags = params[name], [flag] * (len(operands) - params["num_consts"])
        if not _takes_flags(thunk):
            return params
        return params | {name: lambda: tuple(thunk(*flags)[:2])}

    def redo(operands: Sequence[Any], params: Params) -> Params:
        thunk: Any = params.get(name)
        if _takes_flags(thunk):
            return params

        def with_flags(*flags: bool) -> Any:
            jaxpr, consts = thunk()
            zeros = [False] * (len(jaxpr.outvars) // 2)
            return (jaxpr, consts, zeros) if gives_zeros else (jaxpr, consts)

        return params | {name: with_flags}

    return Rule(undo, redo)


def _output_every_residual(operands: Sequence[Any], params: Params) -> Params:
    thunk, out_trees = unwrapped(params["fwd_jaxpr_thunk"]), params["out_trees"]

    def forward(*flags: bool) -> Any:
        jaxpr, consts = thunk(*flags)
        outputs = iter(jaxpr.outvars)
        # The numbers count the equation's constants, which the jaxpr does not take.
        residuals = [
            next(outputs) if number is None else jaxpr.invars[number - len(operands)]
            for number in out_trees()[2]
        ]
        whole = jaxpr.replace(outvars=[*residuals, *outputs], debug_info=unknown_debug_info())
        return whole, consts

    return params | {"fwd_jaxpr_thunk": wrap_init(forward), "out_trees": lambda: out_trees()[:2]}


def _forwarding_nothing(out_trees: Function) -> Function:
    def three_trees() -> Any:
        outputs, residuals, *forwarded = out_trees()
        return outputs, residuals, *(forwarded or [[None] * residuals.num_leaves])

    return three_trees


inputs_became_forwarded = Rule(
    _output_every_residual, converted("out_trees", _forwarding_nothing, _forwarding_nothing).redo
)
"""A residual that is one of the inputs is left out of the jaxpr, and numbered in `out_trees`."""
