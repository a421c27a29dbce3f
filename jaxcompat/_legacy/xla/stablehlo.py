"""Ways to emit StableHLO for what `lax` cannot say."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import jax
import numpy as np

from jaxcompat._jax import core, jaxlib, mlir
from jaxcompat._legacy.xla.shapes import aval_of

_emit_p = core.Primitive("xla_operation")
_emit_p.multiple_results = True
_emit_p.def_abstract_eval(lambda *_, rule, results: results)
mlir.register_lowering(_emit_p, lambda ctx, *values, rule, results: rule(ctx, *values))


def emit(rule: Callable[..., Sequence[Any]], shape: Any, *operands: Any) -> Any:
    """A traced value of `shape`, which the lowering `rule` computes. The rule sees no tuples."""
    avals, tree = jax.tree_util.tree_flatten(aval_of(shape))
    leaves = jax.tree_util.tree_leaves(operands)
    return jax.tree_util.tree_unflatten(
        tree, _emit_p.bind(*leaves, rule=rule, results=tuple(avals))
    )


def ir_type(shape: Any) -> Any:
    if shape.is_tuple():
        return jaxlib.ir.TupleType.get_tuple([ir_type(element) for element in shape.tuple_shapes()])
    if shape.is_token():
        return jaxlib.hlo.TokenType.get()
    return jaxlib.ir.RankedTensorType.get(
        shape.dimensions(), mlir.dtype_to_ir_type(shape.numpy_dtype())
    )


def pack(shapes: Sequence[Any], leaves: Sequence[Any]) -> list[Any]:
    """Returns one IR value for each shape, with tuples built from the flat `leaves`."""
    remaining = iter(leaves)

    def take(shape: Any) -> Any:
        if shape.is_tuple():
            return jaxlib.hlo.TupleOp([take(element) for element in shape.tuple_shapes()]).result
        return next(remaining)

    return [take(shape) for shape in shapes]


def unpack(values: Sequence[Any]) -> list[Any]:
    """The arrays and tokens in IR values that may be tuples."""
    leaves = []
    for value in values:
        if str(value.type).startswith("tuple<"):
            indices = map(mlir.i32_attr, range(jaxlib.ir.TupleType(value.type).num_types))
            leaves += unpack(
                [jaxlib.hlo.GetTupleElementOp(value, index).result for index in indices]
            )
        else:
            leaves.append(value)
    return leaves


def to_mlir_module(xla_computation: Any) -> Any:
    """A computation as a module in the current MLIR context."""
    computation = getattr(xla_computation, "as_jaxlib_computation", xla_computation)
    return jaxlib.ir.Module.parse(jaxlib.conversions.xla_computation_to_mlir_module(computation))


def call_jaxlib_computation(ctx: Any, computation: Any, leaves: Sequence[Any]) -> list[Any]:
    """Copy one of jaxlib's computations into the module being lowered, and call it."""
    module = to_mlir_module(computation)
    signature = jaxlib.ir.SymbolTable(module.operation)["main"].type
    # Some releases flatten the tuples in a signature when they convert it.
    if any(str(kind).startswith("tuple<") for kind in signature.inputs):
        leaves = pack(computation.program_shape().parameter_shapes(), leaves)
    result_types = list(signature.results)
    name = merge_module(ctx.module_context, "xla_computation", module)
    return unpack(
        jaxlib.func_dialect.CallOp(
            result_types, jaxlib.ir.FlatSymbolRefAttr.get(name), leaves
        ).results
    )


def merge_module(module_context: Any, name: str, module: Any) -> str:
    """Move the functions of `module` into the module being lowered. Returns the name of `main`."""
    options = {"dst_symtab": module_context.symbol_table} if mlir.MERGING_TAKES_SYMBOL_TABLE else {}
    return str(mlir.merge_mlir_modules(module_context.module, name, module, **options))


def layouts_attribute(layouts: Iterable[Sequence[int]]) -> Any:
    """The attribute of a custom call that holds a minor-to-major order for each array."""
    index = jaxlib.ir.IndexType.get()
    orders = [np.array(layout, np.int64).reshape(-1) for layout in layouts]
    return jaxlib.ir.ArrayAttr.get(
        [jaxlib.ir.DenseIntElementsAttr.get(order, type=index) for order in orders]
    )
