"""`jaxlib.hlo_helpers` and `jaxlib.mhlo_helpers`, for lowerings that call native code."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from jaxcompat._jax import jaxlib, mlir

DimensionSize = Any
"""An `int`, or an IR value that holds one."""
ShapeTypePair = tuple[Sequence[DimensionSize], Any]


def dtype_to_ir_type(dtype: Any) -> Any:
    return mlir.dtype_to_ir_type(np.dtype(dtype))


def shape_dtype_to_ir_type(shape: Sequence[int], dtype: Any) -> Any:
    return jaxlib.ir.RankedTensorType.get(shape, dtype_to_ir_type(dtype))


def hlo_const(x: np.ndarray[Any, Any]) -> Any:
    return jaxlib.hlo.ConstantOp(
        jaxlib.ir.DenseElementsAttr.get(x, type=dtype_to_ir_type(x.dtype))
    ).result


def hlo_u8(x: int) -> Any:
    return hlo_const(np.array(x, np.uint8))


def hlo_s32(x: int) -> Any:
    return hlo_const(np.array(x, np.int32))


def ensure_hlo_s32(x: DimensionSize) -> Any:
    return hlo_s32(x) if isinstance(x, int) else x


def dense_int_array(xs: Sequence[int]) -> Any:
    return jaxlib.ir.DenseI64ArrayAttr.get(list(map(int, xs)))


def _on_sizes(known: Callable[[int, int], int], operation: Any) -> Callable[[Any, Any], Any]:
    def combine(x: DimensionSize, y: DimensionSize) -> DimensionSize:
        if isinstance(x, int) and isinstance(y, int):
            return known(x, y)
        return operation(ensure_hlo_s32(x), ensure_hlo_s32(y)).result

    return combine


hlo_min = _on_sizes(min, jaxlib.hlo.MinOp)
hlo_add = _on_sizes(int.__add__, jaxlib.hlo.AddOp)


def shape_tensor(sizes: Sequence[DimensionSize]) -> Any:
    """The sizes as a vector of int32."""
    if all(isinstance(size, int) for size in sizes):
        return hlo_const(np.array(sizes, np.int32))
    scalar, vector = shape_dtype_to_ir_type((), np.int32), shape_dtype_to_ir_type((1,), np.int32)
    scalars = [jaxlib.hlo.ConvertOp(scalar, ensure_hlo_s32(size)).result for size in sizes]
    return jaxlib.hlo.ConcatenateOp(
        [jaxlib.hlo.ReshapeOp(vector, x).result for x in scalars], mlir.i64_attr(0)
    ).result


def mk_result_types_and_shapes(shape_type_pairs: Sequence[ShapeTypePair]) -> tuple[list[Any], Any]:
    """The types of a custom call's results, and their shapes if any size is not known."""
    unknown = jaxlib.ir.ShapedType.get_dynamic_size()
    types = [
        jaxlib.ir.RankedTensorType.get(
            [n if isinstance(n, int) else unknown for n in shape], element
        )
        for shape, element in shape_type_pairs
    ]
    if all(kind.has_static_shape for kind in types):
        return types, None
    return types, [shape_tensor(shape) for shape, _ in shape_type_pairs]


def _custom_call_by_position(
    call_target_name: str,
    out_types: Sequence[Any],
    operands: Sequence[Any],
    operand_layouts: Any = None,
    result_layouts: Any = None,
    backend_config: Any = None,
    has_side_effect: bool = False,
    api_version: int = 2,
    operand_output_aliases: dict[int, int] | None = None,
    result_shapes: Any = None,
) -> Any:
    values = [
        operand if isinstance(operand, jaxlib.ir.Value) else operand.result for operand in operands
    ]
    return mlir.custom_call(
        call_target_name,
        result_types=out_types,
        operands=values,
        operand_layouts=operand_layouts,
        result_layouts=result_layouts,
        backend_config=backend_config or "",
        has_side_effect=has_side_effect,
        api_version=api_version,
        operand_output_aliases=operand_output_aliases,
        result_shapes=result_shapes,
    ).results


custom_call = mlir.custom_call
custom_call_by_position = (
    _custom_call_by_position if jaxlib.CUSTOM_CALL_TAKES_KEYWORDS else custom_call
)


def custom_call_giving_results(real: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Given `out_types`, `custom_call` returned the results and not the operation."""
    is_old = len(args) > 1 or "out_types" in kwargs
    return _custom_call_by_position(*args, **kwargs) if is_old else NotImplemented


def mhlo_custom_call(*args: Any, **kwargs: Any) -> Any:
    """A single result is not put in a list."""
    results = list(custom_call_by_position(*args, **kwargs))
    return results[0] if len(results) == 1 else results
