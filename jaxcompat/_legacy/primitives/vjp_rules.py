"""Reverse-mode rules for a primitive, on `jax.custom_vjp`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import jax

from jaxcompat._jax import ad

Rule = Callable[..., Any]


def defvjp_all(prim: Any, custom_vjp: Rule) -> None:
    """`custom_vjp(*operands, **params)` gives the results and a function of their cotangents."""

    def jvp_rule(primals: Any, tangents: Any, /, **params: Any) -> Any:
        rule = partial(custom_vjp, **params)

        def backward(operands: Any, cotangents: Any) -> Any:
            pull_back = rule(*operands)[1]
            return tuple(pull_back(*cotangents) if prim.multiple_results else pull_back(cotangents))

        function = jax.custom_vjp(lambda *operands: prim.bind(*operands, **params))
        function.defvjp(lambda *operands: (rule(*operands)[0], operands), backward)
        return jax.jvp(function, list(primals), list(map(ad.instantiate_zeros, tangents)))

    ad.primitive_jvps[prim] = jvp_rule


def defvjp2(prim: Any, *vjps: Rule | None) -> None:
    """A rule `(cotangent, result, *operands)` for each operand. None stands for zero."""

    def custom_vjp(*operands: Any) -> tuple[Any, Rule]:
        result = prim.bind(*operands)
        return result, lambda ct: [rule and rule(ct, result, *operands) for rule in vjps]

    defvjp_all(prim, custom_vjp)


def defvjp(prim: Any, *vjps: Rule | None) -> None:
    """A rule `(cotangent, *operands)` for each operand. None stands for zero."""
    defvjp2(prim, *(rule and partial(_without_result, rule) for rule in vjps))


def _without_result(rule: Rule, cotangent: Any, result: Any, *operands: Any) -> Any:
    return rule(cotangent, *operands)
