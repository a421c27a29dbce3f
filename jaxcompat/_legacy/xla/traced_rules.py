"""Translation rules made from ordinary JAX functions and from jaxprs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import jax

from jaxcompat._jax import config, core, jaxlib, mlir
from jaxcompat._legacy.xla.axes import AxisEnv
from jaxcompat._legacy.xla.builder import XlaBuilder, XlaOp, ops, parameter, xla_destructure
from jaxcompat._legacy.xla.computation import xla_computation
from jaxcompat._legacy.xla.conventions import TranslationContext
from jaxcompat._legacy.xla.shapes import aval_of, flat_shapes, shape_of
from jaxcompat._legacy.xla.stablehlo import emit

_NO_AXES = AxisEnv(1, (), ())


def _call(
    builder: Any, fun: Callable[..., Any], operands: Sequence[Any], avals: Any, axis_env: AxisEnv
) -> Any:
    """The tuple of the results of `fun`, traced for `avals` or else for the operands' shapes."""
    if avals is None:
        avals = [aval_of(builder.get_shape(operand)) for operand in operands]
    axes = list(zip(axis_env.names, axis_env.sizes, strict=True))
    if jaxlib.HAS_REAL_BUILDER:
        return ops.Call(builder, xla_computation(fun, axis_env=axes)(*avals), list(operands))
    traced = jax.make_jaxpr(lambda *args: fun(*args), axis_env=axes)(*avals)
    shape, uses_x64 = shape_of(list(traced.out_avals)), config.enable_x64.value

    def rule(ctx: Any, *values: Any) -> Any:
        # A builder's operations are lowered with 64-bit types, which would change this function.
        inner = ctx.replace(avals_in=list(traced.in_avals), avals_out=list(traced.out_avals))
        with config.enable_x64(uses_x64):
            return mlir.lower_fun(core.jaxpr_as_fun(traced), multiple_results=True)(inner, *values)

    return XlaOp(builder, shape, partial(emit, rule, shape), operands)


@dataclass(frozen=True)
class TracedRule:
    """A JAX function as a rule of any convention. A table lowers the function with no builder."""

    fun: Callable[..., Any]
    multiple_results: bool
    invoke: Callable[..., Any]

    def __call__(self, /, *args: Any, **params: Any) -> Any:
        return self.invoke(self, *args, **params)

    def results(
        self, builder: Any, operands: Any, params: Any, avals: Any = None, axis_env: Any = _NO_AXES
    ) -> Any:
        results = _call(builder, partial(self.fun, **params), operands, avals, axis_env)
        return results if self.multiple_results else ops.GetTupleElement(results, 0)


def _builder_first(rule: TracedRule, c: Any, /, *operands: Any, **params: Any) -> Any:
    return rule.results(c, operands, params)


def _with_avals(rule: TracedRule, c: Any, avals: Any, operands: Any, params: Any) -> Any:
    return rule.results(c, operands, params, avals)


def _parallel(
    rule: TracedRule, c: Any, /, *operands: Any, axis_env: Any, platform: Any, **params: Any
) -> Any:
    return rule.results(c, operands, params, None, axis_env)


def _initial_style(
    rule: TracedRule,
    c: Any,
    axis_env: Any,
    _: Any,
    avals: Any,
    __: Any,
    /,
    *operands: Any,
    **params: Any,
) -> Any:
    return rule.results(c, operands, params, avals, axis_env)


def _context_first(
    rule: TracedRule, ctx: Any, avals_in: Any, _: Any, /, *operands: Any, **params: Any
) -> Any:
    results = rule.results(ctx.builder, operands, params, avals_in, ctx.axis_env)
    return xla_destructure(ctx.builder, results) if rule.multiple_results else [results]


def lower_fun(
    fun: Callable[..., Any],
    multiple_results: bool,
    parallel: bool = False,
    with_avals: bool = False,
    backend: str | None = None,
    *,
    new_style: bool = False,
) -> TracedRule:
    """A translation rule that traces `fun`. The platform is that of the computation around it."""
    if new_style:
        return TracedRule(fun, multiple_results, _context_first)
    if with_avals:
        return TracedRule(fun, multiple_results, _with_avals)
    return TracedRule(fun, multiple_results, _parallel if parallel else _builder_first)


def lower_fun_initial_style(fun: Callable[..., Any]) -> TracedRule:
    return TracedRule(fun, True, _initial_style)


def jaxpr_subcomp(context: Any, jaxpr: Any, *rest: Any) -> list[Any]:
    """Add the equations of a jaxpr to a builder, and return its results.

    Takes `(ctx, jaxpr, consts, *args)` or
    `(c, jaxpr, backend, axis_env, consts, name_stack, *args)`.
    """
    if hasattr(context, "axis_env"):
        consts, *args = rest
    else:
        backend, axis_env, consts, name_stack, *args = rest
        context = TranslationContext(context, backend, axis_env, name_stack)

    def evaluate(*values: Any) -> Any:
        return core.eval_jaxpr(jaxpr, values[: len(consts)], *values[len(consts) :])

    avals = [var.aval for var in (*jaxpr.constvars, *jaxpr.invars)]
    results = _call(context.builder, evaluate, [*consts, *args], avals, context.axis_env)
    return xla_destructure(context.builder, results)


def primitive_computation(
    prim: Any, axis_env: AxisEnv, backend: Any, tuple_args: bool, *avals: Any, **params: Any
) -> Any:
    """A computation that applies one primitive to its parameters."""
    c = XlaBuilder(f"primitive_computation_{prim.name}")
    shapes = flat_shapes(avals)
    if tuple_args:
        operands = xla_destructure(c, parameter(c, 0, jaxlib.Shape.tuple_shape(shapes)))
    else:
        operands = [parameter(c, *numbered) for numbered in enumerate(shapes)]
    rule = lower_fun(prim.bind, prim.multiple_results)
    return c.build(rule.results(c, operands, params, avals, axis_env))


def primitive_subcomputation(*args: Any, **params: Any) -> Any:
    """Takes `(prim, *avals)`, `(platform, axis_env, prim, *avals)`, or the latter with two lists
    of abstract values, those of the arguments and those of the results."""
    axis_env = _NO_AXES
    if not isinstance(args[0], core.Primitive):
        axis_env, args = args[1], args[2:]
    prim, *avals = args
    if avals and isinstance(avals[0], Sequence):
        avals = list(avals[0])
    return primitive_computation(prim, axis_env, None, False, *avals, **params)


zeros_like_translation_rule = lower_fun(jax.numpy.zeros_like, multiple_results=False)
add_jaxvals_translation_rule = lower_fun(jax.lax.add, multiple_results=False)
