"""Lets rebuilt operations call any computation: a builder's, or one of jaxlib's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax

from jaxcompat._jax import config, jaxlib, mlir
from jaxcompat._legacy.xla.graph import Computation
from jaxcompat._legacy.xla.shapes import aval_of, check_same_types
from jaxcompat._legacy.xla.stablehlo import call_jaxlib_computation, emit, ir_type


def result_shape(computation: Any) -> Any:
    return computation.program_shape().result_shape()


def check_arguments(computation: Any, shapes: Sequence[Any]) -> None:
    wanted = computation.program_shape().parameter_shapes()
    check_same_types(f"The arguments of {computation.name()!r}", shapes, wanted)


def as_function(computation: Any, argument_shapes: Sequence[Any]) -> Callable[..., Any]:
    """A traceable function, once the arguments' shapes are known to fit."""
    check_arguments(computation, argument_shapes)
    if isinstance(computation, Computation):
        return computation.replay

    def call(ctx: Any, *leaves: Any) -> list[Any]:
        return call_jaxlib_computation(ctx, computation, leaves)

    return lambda *arguments: emit(call, result_shape(computation), *arguments)


def lower(ctx: Any, computation: Any, leaves: Sequence[Any]) -> list[Any]:
    """Emit a computation's operations on flat IR values."""
    if not isinstance(computation, Computation):
        return call_jaxlib_computation(ctx, computation, leaves)
    signature = computation.program_shape()
    avals_in, tree = jax.tree_util.tree_flatten(list(map(aval_of, signature.parameter_shapes())))
    avals_out = jax.tree_util.tree_leaves(aval_of(signature.result_shape()))

    def replay(*values: Any) -> list[Any]:
        arguments = jax.tree_util.tree_unflatten(tree, values)
        return jax.tree_util.tree_leaves(computation.replay(*arguments))

    inner = ctx.replace(primitive=None, avals_in=avals_in, avals_out=avals_out, tokens_out=None)
    with config.enable_x64(True):
        return list(mlir.lower_fun(replay, multiple_results=True)(inner, *leaves))


def fill_region(ctx: Any, region: Any, computation: Any) -> None:
    """Make a computation on scalars the body of a StableHLO operation."""
    block = region.blocks.append(*map(ir_type, computation.program_shape().parameter_shapes()))
    with jaxlib.ir.InsertionPoint(block):
        jaxlib.hlo.ReturnOp(lower(ctx, computation, list(block.arguments)))
