"""The calling conventions of translation rules.

The last one is `rule(ctx, avals_in, avals_out, *operands, **params)`, which returns a list. Each
function here gives that form to a rule from one of the earlier tables. Those rules return one
operation, which is a tuple if the primitive has several results.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from jaxcompat._jax import mlir
from jaxcompat._legacy.xla.axes import AxisEnv
from jaxcompat._legacy.xla.builder import xla_destructure
from jaxcompat._legacy.xla.shapes import aval_to_xla_shapes

Rule = Callable[..., Any]


@dataclasses.dataclass
class TranslationContext:
    builder: Any
    platform: str | None
    axis_env: AxisEnv
    name_stack: Any

    def replace(self, **changes: Any) -> TranslationContext:
        return dataclasses.replace(self, **changes)


class TranslationRule(Protocol):
    def __call__(
        self,
        ctx: TranslationContext,
        avals_in: Sequence[Any],
        avals_out: Sequence[Any],
        /,
        *args: Any,
        **params: Any,
    ) -> Sequence[Any]: ...


def check_backend_matches(inner_backend: str | None, outer_backend: str | None) -> None:
    if inner_backend is None or inner_backend == outer_backend:
        return
    outer = mlir.expand_platform_alias(outer_backend) if outer_backend else []
    if set(outer).isdisjoint(mlir.expand_platform_alias(inner_backend)):
        raise ValueError(
            f"An inner jit asks for the backend {inner_backend}, inside a computation "
            f"for {outer_backend}. The two must match."
        )


def check_backend_params(params: dict[str, Any], outer_backend: str | None) -> dict[str, Any]:
    """The parameters without `backend`, which must agree with the backend around them."""
    others = dict(params)
    check_backend_matches(others.pop("backend", None), outer_backend)
    return others


def builder_first(rule: Rule, ctx: Any, avals: Any, operands: Any, params: Any) -> Any:
    return rule(ctx.builder, *operands, **params)


def with_avals(rule: Rule, ctx: Any, avals: Any, operands: Any, params: Any) -> Any:
    return rule(ctx.builder, avals, operands, params)


def parallel(rule: Rule, ctx: Any, avals: Any, operands: Any, params: Any) -> Any:
    return rule(ctx.builder, *operands, axis_env=ctx.axis_env, platform=ctx.platform, **params)


def initial_style(rule: Rule, ctx: Any, avals: Any, operands: Any, params: Any) -> Any:
    params = check_backend_params(params, ctx.platform)
    return rule(ctx.builder, ctx.axis_env, "", avals, ctx.platform, *operands, **params)


def call(rule: Rule, ctx: Any, avals: Any, operands: Any, params: Any) -> Any:
    params = check_backend_params(params, ctx.platform)
    return rule(ctx.builder, ctx.axis_env, list(operands), "", backend=ctx.platform, **params)


def modernized(prim: Any, rule: Rule, convention: Rule) -> TranslationRule:
    def translate(ctx: Any, avals_in: Any, avals_out: Any, /, *operands: Any, **params: Any) -> Any:
        result = convention(rule, ctx, avals_in, operands, params)
        is_tuple = prim.multiple_results or len(aval_to_xla_shapes(avals_out[0])) > 1
        return xla_destructure(ctx.builder, result) if is_tuple else [result]

    return translate
