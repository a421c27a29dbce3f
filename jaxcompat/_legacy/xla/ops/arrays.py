"""Making, reshaping, slicing and indexing arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jaxcompat._jax import jaxlib
from jaxcompat._legacy.xla.graph import XlaBuilder, XlaOp, builder_of, record
from jaxcompat._legacy.xla.shapes import shape_from_pyval

# An operation runs long after it is recorded, so each one copies the lists that it is given.


def Parameter(
    builder: XlaBuilder,
    parameter_number: int,
    shape: Any,
    name: str = "",
    replicated_at_leaf_buffers: Sequence[bool] = (),
) -> XlaOp:
    if parameter_number in builder.parameters:
        raise ValueError(
            f"The builder {builder.name()!r} already has parameter {parameter_number}."
        )
    op = builder.parameters[parameter_number] = XlaOp(builder, shape, None)
    return op


def Constant(builder: XlaBuilder, literal: Any) -> XlaOp:
    if isinstance(literal, tuple):
        return record(lambda *xs: xs, *(Constant(builder, x) for x in literal), builder=builder)
    value = np.array(literal)
    return XlaOp(builder, shape_from_pyval(value), lambda: jnp.asarray(value))


ConstantLiteral = Constant


def Iota(builder: XlaBuilder, *args: Any, **kwargs: Any) -> XlaOp:
    """Takes `(shape, iota_dimension)` or `(type, size)`."""
    first, second = (*args, *(kwargs[name] for name in _IOTA_PARAMETERS if name in kwargs))
    shape, axis = (
        (first, second)
        if isinstance(first, jaxlib.Shape)
        else (jaxlib.Shape.array_shape(first, [second]), 0)
    )
    return XlaOp(
        builder, shape, lambda: lax.broadcasted_iota(shape.numpy_dtype(), shape.dimensions(), axis)
    )


_IOTA_PARAMETERS = ("shape", "iota_dimension", "type", "size")


def RngUniform(a: XlaOp, b: XlaOp, shape: Any) -> XlaOp:
    return record(lambda low, high: lax.rng_uniform(low, high, shape.dimensions()), a, b)


def GetDimensionSize(operand: XlaOp, dimension: int) -> XlaOp:
    return Constant(builder_of(operand), np.int32(operand.shape.dimensions()[dimension]))


def Broadcast(operand: XlaOp, sizes: Sequence[int]) -> XlaOp:
    sizes = tuple(sizes)
    return record(lambda x: lax.broadcast(x, sizes), operand)


def BroadcastInDim(
    operand: XlaOp, shape: Sequence[int], broadcast_dimensions: Sequence[int]
) -> XlaOp:
    shape, targets = tuple(shape), sorted(broadcast_dimensions)
    order = np.argsort(broadcast_dimensions).tolist()  # `lax` wants the targets in rising order.
    return record(lambda x: lax.broadcast_in_dim(lax.transpose(x, order), shape, targets), operand)


def Reshape(
    operand: XlaOp, dimensions: Sequence[int] | None = None, new_sizes: Sequence[int] | None = None
) -> XlaOp:
    """Takes `(new_sizes)` or `(dimensions, new_sizes)`."""
    if new_sizes is None:
        dimensions, new_sizes = None, dimensions
    if new_sizes is None:
        raise TypeError("Reshape needs new_sizes.")
    sizes, order = tuple(new_sizes), None if dimensions is None else tuple(dimensions)
    return record(lambda x: lax.reshape(x, sizes, order), operand)


def Collapse(operand: XlaOp, dimensions: Sequence[int]) -> XlaOp:
    axes = list(dimensions)
    if len(axes) < 2:
        return operand
    if axes != list(range(axes[0], axes[-1] + 1)):
        raise ValueError(f"Collapse needs consecutive dimensions, not {axes}.")
    return record(lambda x: lax.collapse(x, axes[0], axes[-1] + 1), operand)


def Transpose(operand: XlaOp, permutation: Sequence[int]) -> XlaOp:
    permutation = tuple(permutation)
    return record(lambda x: lax.transpose(x, permutation), operand)


def Rev(operand: XlaOp, dimensions: Sequence[int]) -> XlaOp:
    dimensions = tuple(dimensions)
    return record(lambda x: lax.rev(x, dimensions), operand)


def ConcatInDim(builder: XlaBuilder, operands: Sequence[XlaOp], dimension: int) -> XlaOp:
    return record(lambda *xs: lax.concatenate(xs, dimension), *operands, builder=builder)


def Pad(operand: XlaOp, padding_value: XlaOp, padding_config: Any) -> XlaOp:
    widths = [
        (axis.edge_padding_low, axis.edge_padding_high, axis.interior_padding)
        for axis in padding_config.dimensions
    ]
    return record(lambda x, value: lax.pad(x, value, widths), operand, padding_value)


def Slice(
    operand: XlaOp,
    start_indices: Sequence[int],
    limit_indices: Sequence[int],
    strides: Sequence[int],
) -> XlaOp:
    starts, limits, strides = tuple(start_indices), tuple(limit_indices), tuple(strides)
    return record(lambda x: lax.slice(x, starts, limits, strides), operand)


def SliceInDim(
    operand: XlaOp, start_index: int, limit_index: int, stride: int, dimno: int
) -> XlaOp:
    return record(lambda x: lax.slice_in_dim(x, start_index, limit_index, stride, dimno), operand)


def _not_negative(starts: Sequence[Any]) -> list[Any]:
    """XLA clamps a negative start to 0, where `lax` would count from the end."""
    return [lax.max(start, jnp.zeros_like(start)) for start in starts]


def DynamicSlice(
    operand: XlaOp, start_indices: Sequence[XlaOp], slice_sizes: Sequence[int]
) -> XlaOp:
    sizes = tuple(slice_sizes)
    return record(
        lambda x, *starts: lax.dynamic_slice(x, _not_negative(starts), sizes),
        operand,
        *start_indices,
    )


def DynamicUpdateSlice(operand: XlaOp, update: XlaOp, start_indices: Sequence[XlaOp]) -> XlaOp:
    return record(
        lambda x, new, *starts: lax.dynamic_update_slice(x, new, _not_negative(starts)),
        operand,
        update,
        *start_indices,
    )


def Gather(
    a: XlaOp,
    start_indices: XlaOp,
    dimension_numbers: Any,
    slice_sizes: Sequence[int],
    indices_are_sorted: bool = False,
) -> XlaOp:
    vector_axis, sizes = dimension_numbers.index_vector_dim, tuple(slice_sizes)
    numbers = lax.GatherDimensionNumbers(
        tuple(dimension_numbers.offset_dims),
        tuple(dimension_numbers.collapsed_slice_dims),
        tuple(dimension_numbers.start_index_map),
    )

    def gather(x: Any, indices: Any) -> Any:
        is_implicit = vector_axis == indices.ndim
        vectors = indices[..., None] if is_implicit else jnp.moveaxis(indices, vector_axis, -1)
        return lax.gather(
            x, vectors, numbers, sizes, indices_are_sorted=indices_are_sorted, mode="clip"
        )

    return record(gather, a, start_indices)
