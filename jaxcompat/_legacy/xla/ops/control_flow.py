"""Tuples, tokens, calls, branches and loops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
from jax import lax

from jaxcompat._jax import jaxlib
from jaxcompat._legacy.xla.callee import as_function, result_shape
from jaxcompat._legacy.xla.graph import XlaBuilder, XlaOp, builder_of, record
from jaxcompat._legacy.xla.shapes import check_same_types
from jaxcompat._legacy.xla.stablehlo import emit


def Tuple(builder: XlaBuilder, elements: Sequence[XlaOp]) -> XlaOp:
    shape = jaxlib.Shape.tuple_shape([builder.get_shape(element) for element in elements])
    return XlaOp(builder, shape, lambda *values: values, elements)


def GetTupleElement(tuple_data: XlaOp, index: int) -> XlaOp:
    builder, shape = builder_of(tuple_data), tuple_data.shape
    if not shape.is_tuple() or not 0 <= index < len(shape.tuple_shapes()):
        raise TypeError(f"A value of shape {shape} has no tuple element {index}.")
    return XlaOp(builder, shape.tuple_shapes()[index], lambda values: values[index], [tuple_data])


def AfterAll(builder: XlaBuilder, tokens: Sequence[XlaOp]) -> XlaOp:
    def join(*values: Any) -> Any:
        return emit(
            lambda _, *after: jaxlib.hlo.AfterAllOp(after).results,
            jaxlib.Shape.token_shape(),
            *values,
        )

    return XlaOp(builder, jaxlib.Shape.token_shape(), join, tokens)


def CreateToken(builder: XlaBuilder) -> XlaOp:
    return AfterAll(builder, [])


def OptimizationBarrier(operand: XlaOp) -> XlaOp:
    return XlaOp(builder_of(operand), operand.shape, lax.optimization_barrier, [operand])


def Call(builder: XlaBuilder, computation: Any, operands: Sequence[XlaOp]) -> XlaOp:
    function = as_function(computation, [builder.get_shape(operand) for operand in operands])
    return XlaOp(builder, result_shape(computation), function, operands)


def Map(
    builder: XlaBuilder,
    operands: Sequence[XlaOp],
    computation: Any,
    dimensions: Sequence[int],
    static_operands: Sequence[XlaOp] = (),
) -> XlaOp:
    shapes = [builder.get_shape(operand) for operand in operands]
    if static_operands or list(dimensions) != list(range(shapes[0].rank())):
        raise ValueError("Map applies to every dimension, in order, and takes no static operands.")
    function = as_function(
        computation, [jaxlib.Shape.scalar_shape(s.numpy_dtype()) for s in shapes]
    )

    def map_elements(*arrays: Any) -> Any:
        results = lax.map(lambda scalars: function(*scalars), [x.ravel() for x in arrays])
        return results.reshape(arrays[0].shape)

    return record(map_elements, *operands)


def While(condition: Any, body: Any, init: XlaOp) -> XlaOp:
    builder, shape = builder_of(init), init.shape
    check_same_types("The result of a loop's body", [result_shape(body)], [shape])
    goes_on, step = as_function(condition, [shape]), as_function(body, [shape])
    return XlaOp(builder, shape, lambda state: lax.while_loop(goes_on, step, state), [init])


def _switch(
    branch_index: XlaOp, branch_computations: Sequence[Any], branch_operands: Sequence[XlaOp]
) -> XlaOp:
    builder, count = builder_of(branch_index), len(branch_computations)
    shapes = [result_shape(computation) for computation in branch_computations]
    check_same_types("The results of the branches", shapes, shapes[:1] * count)
    functions = [
        as_function(computation, [builder.get_shape(operand)])
        for computation, operand in zip(branch_computations, branch_operands, strict=True)
    ]
    branches = [lambda values, i=i: functions[i](values[i]) for i in range(count)]

    def switch(index: Any, *values: Any) -> Any:
        # A true predicate takes the first branch. An index out of range takes the last.
        if index.dtype == bool:
            return lax.cond(index, *branches, values)
        return lax.switch(jnp.where(index < 0, count - 1, index), branches, values)

    return XlaOp(builder, shapes[0], switch, [branch_index, *branch_operands])


def _either(
    predicate: XlaOp,
    true_operand: XlaOp,
    true_computation: Any,
    false_operand: XlaOp,
    false_computation: Any,
) -> XlaOp:
    return _switch(predicate, [true_computation, false_computation], [true_operand, false_operand])


def Conditional(*args: Any, **kwargs: Any) -> XlaOp:
    """Takes the parameters of `_switch` or of `_either`."""
    return (_switch if len(args) + len(kwargs) == 3 else _either)(*args, **kwargs)
