"""Operations that combine or order elements with a computation on scalars."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jaxcompat._jax import jaxlib, mlir
from jaxcompat._legacy.xla.callee import as_function, check_arguments, fill_region
from jaxcompat._legacy.xla.graph import XlaBuilder, XlaOp, builder_of, record
from jaxcompat._legacy.xla.ops.arrays import Parameter
from jaxcompat._legacy.xla.stablehlo import emit


def _listed(ops: XlaOp | Sequence[XlaOp]) -> list[XlaOp]:
    return [ops] if isinstance(ops, XlaOp) else list(ops)


def _scalars(ops: Sequence[XlaOp]) -> list[Any]:
    return [jaxlib.Shape.scalar_shape(builder_of(op).get_shape(op).numpy_dtype()) for op in ops]


def _reduction(
    reduce: Callable[..., Any], operands: list[XlaOp], init_values: list[XlaOp], computation: Any
) -> XlaOp:
    """One operand gives an array, and several give a tuple."""
    count = len(operands)
    function = as_function(computation, _scalars(init_values) + _scalars(operands))

    def combine(left: Any, right: Any) -> Any:
        return tuple(jax.tree_util.tree_leaves(function(*left, *right)))

    def compute(*values: Any) -> Any:
        results = reduce(values[:count], values[count:], combine)
        return results[0] if count == 1 else tuple(results)

    return record(compute, *operands, *init_values)


def Reduce(
    builder: XlaBuilder,
    operands: Sequence[XlaOp],
    init_values: Sequence[XlaOp],
    computation: Any,
    dimensions_to_reduce: Sequence[int],
) -> XlaOp:
    axes = tuple(map(int, dimensions_to_reduce))
    return _reduction(
        partial(lax.reduce, dimensions=axes),
        list(operands),
        list(init_values),
        computation,
    )


def ReduceWindowWithGeneralPadding(
    operand: XlaOp | Sequence[XlaOp],
    init_value: XlaOp | Sequence[XlaOp],
    computation: Any,
    window_dimensions: Sequence[int],
    window_strides: Sequence[int],
    base_dilations: Sequence[int],
    window_dilations: Sequence[int],
    padding: Sequence[tuple[int, int]],
) -> XlaOp:
    rank = len(window_dimensions)
    window: dict[str, Any] = {
        "window_dimensions": tuple(window_dimensions),
        "window_strides": tuple(window_strides) or (1,) * rank,
        "padding": tuple(map(tuple, padding)) or ((0, 0),) * rank,
        "base_dilation": tuple(base_dilations) or None,
        "window_dilation": tuple(window_dilations) or None,
    }
    return _reduction(
        partial(lax.reduce_window, **window),
        _listed(operand),
        _listed(init_value),
        computation,
    )


def _with_regions(
    name: str,
    operands: Sequence[XlaOp],
    result_count: int,
    computations: Sequence[Any],
    attributes: Callable[[], dict[str, Any]],
) -> XlaOp:
    """A StableHLO operation whose results are shaped like its first operands."""
    shapes = [operand.shape for operand in operands[:result_count]]
    shape = shapes[0] if result_count == 1 else jaxlib.Shape.tuple_shape(shapes)

    def rule(ctx: Any, *values: Any) -> list[Any]:
        types = [value.type for value in values[:result_count]]
        op = jaxlib.ir.Operation.create(
            name, types, list(values), attributes(), regions=len(computations)
        )
        for region, computation in zip(op.regions, computations, strict=True):
            fill_region(ctx, region, computation)
        return list(op.results)

    return XlaOp(builder_of(operands[0]), shape, lambda *xs: emit(rule, shape, *xs), operands)


def _first_is_less(scalars: Sequence[Any]) -> Any:
    """XLA's default comparator, which puts -0.0 before 0.0 and NaNs at the ends."""
    builder = XlaBuilder("less_than")
    x, y, *_ = [Parameter(builder, number, shape) for number, shape in enumerate(scalars)]
    kind = "TOTALORDER" if jnp.issubdtype(x.shape.numpy_dtype(), jnp.floating) else None
    shape = jaxlib.Shape.scalar_shape(np.dtype(bool))

    def rule(_: Any, left: Any, right: Any) -> Any:
        return [mlir.compare_hlo(left, right, "LT", kind)]

    return builder.build(XlaOp(builder, shape, lambda *xs: emit(rule, shape, *xs), [x, y]))


def Sort(
    builder: XlaBuilder,
    operands: Sequence[XlaOp],
    comparator: Any = None,
    dimension: int = -1,
    is_stable: bool = False,
) -> XlaOp:
    pairs = [shape for shape in _scalars(operands) for _ in range(2)]
    comparator = comparator or _first_is_less(pairs)
    check_arguments(comparator, pairs)
    axis = range(builder.get_shape(operands[0]).rank())[dimension]

    def attributes() -> dict[str, Any]:
        return {"dimension": mlir.i64_attr(axis), "is_stable": jaxlib.ir.BoolAttr.get(is_stable)}

    return _with_regions("stablehlo.sort", operands, len(operands), [comparator], attributes)


def TopK(input: XlaOp, k: int) -> XlaOp:
    return record(lambda x: tuple(lax.top_k(x, k)), input)


def Scatter(
    input: XlaOp | Sequence[XlaOp],
    scatter_indices: XlaOp,
    updates: XlaOp | Sequence[XlaOp],
    update_computation: Any,
    dimension_numbers: Any,
    indices_are_sorted: bool = False,
    unique_indices: bool = False,
) -> XlaOp:
    inputs, updates = _listed(input), _listed(updates)
    check_arguments(update_computation, _scalars(inputs) + _scalars(updates))
    numbers = {
        "update_window_dims": list(dimension_numbers.update_window_dims),
        "inserted_window_dims": list(dimension_numbers.inserted_window_dims),
        "input_batching_dims": [],
        "scatter_indices_batching_dims": [],
        "scattered_dims_to_operand_dims": list(dimension_numbers.scatter_dims_to_operand_dims),
        "index_vector_dim": dimension_numbers.index_vector_dim,
    }

    def attributes() -> dict[str, Any]:
        return {
            "scatter_dimension_numbers": jaxlib.hlo.ScatterDimensionNumbers.get(**numbers),
            "indices_are_sorted": jaxlib.ir.BoolAttr.get(indices_are_sorted),
            "unique_indices": jaxlib.ir.BoolAttr.get(unique_indices),
        }

    operands = [*inputs, scatter_indices, *updates]
    return _with_regions(
        "stablehlo.scatter", operands, len(inputs), [update_computation], attributes
    )


def SelectAndScatterWithGeneralPadding(
    operand: XlaOp,
    select: Any,
    window_dimensions: Sequence[int],
    window_strides: Sequence[int],
    padding: Sequence[tuple[int, int]],
    source: XlaOp,
    init_value: XlaOp,
    scatter: Any,
) -> XlaOp:
    check_arguments(select, _scalars([operand, operand]))
    check_arguments(scatter, _scalars([init_value, source]))
    sizes, strides = list(window_dimensions), list(window_strides)
    widths = np.array(list(padding) or [(0, 0)] * len(sizes), np.int64)

    def attributes() -> dict[str, Any]:
        return {
            "window_dimensions": jaxlib.ir.DenseI64ArrayAttr.get(sizes),
            "window_strides": jaxlib.ir.DenseI64ArrayAttr.get(strides),
            "padding": jaxlib.ir.DenseIntElementsAttr.get(widths),
        }

    operands = [operand, source, init_value]
    return _with_regions("stablehlo.select_and_scatter", operands, 1, [select, scatter], attributes)
