"""Transpose rules of bilinear primitives, which were given only the operand that is known."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from jaxcompat._jax import ad

Rule = Callable[..., Any]


def _accepts(rule: Rule, count: int, params: dict[str, Any]) -> bool:
    try:
        inspect.signature(rule).bind(*[None] * count, **params)
    except TypeError:
        return False
    return True


def _is_linear(operand: Any) -> bool:
    """Newer releases pass an accumulator for it, and older ones an `UndefinedPrimal`."""
    return ad.is_undefined_primal(operand) or hasattr(type(operand), "accum")


def _transpose(rule: Rule, prefers_old: bool, ct: Any, x: Any, y: Any, /, **params: Any) -> Any:
    is_old = _accepts(rule, 2, params) if prefers_old else not _accepts(rule, 3, params)
    operands = [x if _is_linear(y) else y] if is_old else [x, y]
    return rule(ct, *operands, **params)


def _adapting_rules(position: int, prefers_old: bool) -> Rule:
    """A handler for a function that takes the two rules at `position`."""

    def handler(real: Rule, /, *args: Any, **kwargs: Any) -> Any:
        rules = range(position, position + 2)
        args = tuple(
            partial(_transpose, a, prefers_old) if i in rules else a for i, a in enumerate(args)
        )
        for name in kwargs.keys() & {"lhs_rule", "rhs_rule"}:
            kwargs[name] = partial(_transpose, kwargs[name], prefers_old)
        return real(*args, **kwargs)

    return handler


# A rule that accepts both forms is called in the old one only under `as_of`.
defbilinear_as_of = _adapting_rules(1, prefers_old=True)
defbilinear_by_signature = _adapting_rules(1, prefers_old=False)
bilinear_transpose_as_of = _adapting_rules(0, prefers_old=True)
bilinear_transpose_by_signature = _adapting_rules(0, prefers_old=False)


def defbilinear_broadcasting(bcast: Rule, prim: Any, lhs_rule: Rule, rhs_rule: Rule) -> None:
    defbilinear_as_of(ad.defbilinear, prim, lhs_rule, rhs_rule)
    ad.defjvp(
        prim,
        lambda dx, x, y, **params: prim.bind(bcast(dx, y), y, **params),
        lambda dy, x, y, **params: prim.bind(x, bcast(dy, x), **params),
    )
