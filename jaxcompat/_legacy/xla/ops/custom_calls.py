"""Calls to native functions that were registered with `register_custom_call_target`."""

from __future__ import annotations

import enum
from collections.abc import Sequence
from typing import Any

from jaxcompat._jax import jaxlib, mlir
from jaxcompat._legacy.xla.graph import XlaBuilder, XlaOp
from jaxcompat._legacy.xla.shapes import check_same_types, flatten_shape
from jaxcompat._legacy.xla.stablehlo import emit, ir_type, layouts_attribute, pack, unpack


class CustomCallApiVersion(enum.IntEnum):
    API_VERSION_ORIGINAL = 1
    API_VERSION_STATUS_RETURNING = 2
    API_VERSION_STATUS_RETURNING_UNIFIED = 3


class CustomCallSchedule(enum.IntEnum):
    SCHEDULE_NONE = 0
    SCHEDULE_LATEST = 1
    SCHEDULE_EARLIEST = 2


def _layouts(shapes: Sequence[Any]) -> Any:
    leaves = [leaf for shape in shapes for _, leaf in flatten_shape(shape)]
    return layouts_attribute(
        ()
        if leaf.is_token()
        else leaf.with_major_to_minor_layout_if_absent().layout().minor_to_major()
        for leaf in leaves
    )


def CustomCallWithAliasing(
    builder: XlaBuilder,
    call_target_name: bytes,
    operands: Sequence[XlaOp],
    shape_with_layout: Any,
    operand_shapes_with_layout: Sequence[Any] | None,
    opaque: bytes = b"",
    has_side_effect: bool = False,
    output_operand_aliasing: Sequence[tuple[Any, tuple[int, Any]]] = (),
    literal: None = None,
    schedule: CustomCallSchedule = CustomCallSchedule.SCHEDULE_NONE,
    api_version: CustomCallApiVersion = CustomCallApiVersion.API_VERSION_ORIGINAL,
) -> XlaOp:
    if literal is not None:
        raise NotImplementedError("jaxcompat cannot attach a literal to a custom call.")
    shapes = [builder.get_shape(operand) for operand in operands]
    laid_out = None if operand_shapes_with_layout is None else list(operand_shapes_with_layout)
    if laid_out is not None:
        check_same_types(f"The operands of {call_target_name!r}", shapes, laid_out)
    aliases = [
        (list(out), number, list(within)) for out, (number, within) in output_operand_aliasing
    ]

    def rule(_: Any, *leaves: Any) -> list[Any]:
        attributes = {
            "call_target_name": jaxlib.ir.StringAttr.get(call_target_name),
            "backend_config": jaxlib.ir.StringAttr.get(opaque),
            "has_side_effect": jaxlib.ir.BoolAttr.get(has_side_effect),
            "api_version": mlir.i32_attr(int(api_version)),
            "output_operand_aliases": jaxlib.ir.ArrayAttr.get(
                [jaxlib.hlo.OutputOperandAlias.get(*alias) for alias in aliases]
            ),
        }
        if laid_out is not None:
            attributes["operand_layouts"] = _layouts(laid_out)
            attributes["result_layouts"] = _layouts([shape_with_layout])
        # The result stays a tuple, even of one array: that decides what the function is handed.
        call = jaxlib.ir.Operation.create(
            "stablehlo.custom_call", [ir_type(shape_with_layout)], pack(shapes, leaves), attributes
        )
        return unpack(call.results)

    op = XlaOp(builder, shape_with_layout, lambda *xs: emit(rule, shape_with_layout, *xs), operands)
    op.is_constant = False
    return op


def CustomCallWithLayout(
    builder: XlaBuilder,
    call_target_name: bytes,
    operands: Sequence[XlaOp],
    shape_with_layout: Any,
    operand_shapes_with_layout: Sequence[Any] | None,
    opaque: bytes = b"",
    has_side_effect: bool = False,
    schedule: CustomCallSchedule = CustomCallSchedule.SCHEDULE_NONE,
    api_version: CustomCallApiVersion = CustomCallApiVersion.API_VERSION_ORIGINAL,
) -> XlaOp:
    return CustomCallWithAliasing(
        builder,
        call_target_name,
        operands,
        shape_with_layout,
        operand_shapes_with_layout,
        opaque,
        has_side_effect,
        api_version=api_version,
    )


def CustomCall(
    builder: XlaBuilder,
    call_target_name: bytes,
    operands: Sequence[XlaOp],
    shape: Any,
    *options: Any,
    **named_options: Any,
) -> XlaOp:
    """Does what `CustomCallWithLayout` does, but leaves the layouts to XLA."""
    return CustomCallWithLayout(
        builder, call_target_name, operands, shape, None, *options, **named_options
    )
