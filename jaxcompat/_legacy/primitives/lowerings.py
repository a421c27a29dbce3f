"""The helpers of `jax.interpreters.mlir`, with their old parameters and results."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np

from jaxcompat._jax import core, jaxlib, mlir, source_info_util
from jaxcompat._legacy.primitives import hlo_helpers
from jaxcompat._legacy.xla import platforms
from jaxcompat._legacy.xla.axes import axis_env_of
from jaxcompat._legacy.xla.builder import normalize_to_xla_dtypes

Function = Callable[..., Any]
T = TypeVar("T")
_WIDEST = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}


def wrap_singleton_ir_values(x: Any) -> tuple[Any, ...]:
    return (x,) if isinstance(x, jaxlib.ir.Value) else tuple(x)


def flatten_lowering_ir_args(xs: Iterable[Any]) -> list[Any]:
    return [value for x in xs for value in wrap_singleton_ir_values(x)]


def _ir_types(aval: Any) -> tuple[Any, ...]:
    types = mlir.ir_type_handlers[type(aval)](aval)
    return (types,) if isinstance(types, jaxlib.ir.Type) else tuple(types)


def ir_type_without_context(real: Function, *args: Any, **kwargs: Any) -> Any:
    types = ir_types_without_context(real, *args, **kwargs)
    return types[0] if types is not NotImplemented and len(types) == 1 else types


def ir_types_without_context(real: Function, *args: Any, **kwargs: Any) -> Any:
    given = (*args, *kwargs.values())
    return _ir_types(*given) if len(given) == 1 else NotImplemented


def shape_tensor_without_context(real: Function, *args: Any, **kwargs: Any) -> Any:
    given = (*args, *kwargs.values())
    return hlo_helpers.shape_tensor(*given) if len(given) == 1 else NotImplemented


def ir_constants(val: Any) -> tuple[Any, ...]:
    return wrap_singleton_ir_values(mlir.ir_constant(val))


def constant_with_flag(real: Function, val: Any, *args: Any, **kwargs: Any) -> Any:
    flags = [*args, *([kwargs["canonicalize_types"]] if "canonicalize_types" in kwargs else [])]
    if not flags or not isinstance(flags[0], bool):
        return NotImplemented
    return narrowed_constant(real, val) if flags[0] else real(val)


def narrowed_constant(real: Function, val: Any, *args: Any, **kwargs: Any) -> Any:
    if args or kwargs:
        return NotImplemented
    is_on_host = isinstance(val, np.ndarray | np.generic) or type(val) in _WIDEST
    return real(normalize_to_xla_dtypes(np.asarray(val)) if is_on_host else val)


def wide_number(real: Function, val: Any, **kwargs: Any) -> Any:
    """Native code that is handed the constant reads exactly this many bits."""
    if type(val) not in _WIDEST or kwargs.get("aval") is not None:
        return NotImplemented
    return real(np.asarray(val, _WIDEST[type(val)]), **kwargs)


def dense_bool_array(xs: Sequence[bool]) -> Any:
    return jaxlib.ir.DenseBoolArrayAttr.get(list(map(bool, xs)))


def dense_bool_elements(xs: Sequence[bool]) -> Any:
    words = ", ".join("true" if x else "false" for x in xs)
    return jaxlib.ir.DenseElementsAttr(
        jaxlib.ir.Attribute.parse(f"dense<[{words}]> : tensor<{len(xs)}xi1>")
    )


def _is_context(value: object) -> bool:
    return isinstance(value, mlir.LoweringRuleContext)


def full_like_aval(*args: Any) -> Any:
    """Takes `(value, aval)`, after a context in later releases."""
    if _is_context(args[0]):
        return mlir.full_like_aval(*args)
    value, aval = args
    return mlir.ir_constant(np.broadcast_to(np.array(value, aval.dtype), aval.shape))


def convert_mhlo(*args: Any) -> Any:
    """Takes `(x, aval_in, aval_out)`, after a context in later releases."""
    x, aval_in, aval_out = args[-3:]
    if aval_out.dtype == bool:
        return compare_hlo(x, full_like_aval(0, aval_in), "NE").result
    return jaxlib.hlo.ConvertOp(*_ir_types(aval_out), x).result


def _operation(made: Any) -> Any:
    """JAX's helpers gave an operation, and now give its result."""
    return made.owner if isinstance(made, jaxlib.ir.Value) else made


def compare_hlo(x: Any, y: Any, direction: str, comparison_type: str | None = None) -> Any:
    return _operation(mlir.compare_hlo(x, y, direction, comparison_type))


def min_hlo(x: Any, y: Any) -> Any:
    return _operation(mlir.min_hlo(x, y))


def max_hlo(x: Any, y: Any) -> Any:
    return _operation(mlir.max_hlo(x, y))


def create_token() -> tuple[Any]:
    return (jaxlib.hlo.AfterAllOp([]).result,)


def dummy_token() -> tuple[Any, ...]:
    return ir_constants(np.zeros(0, bool))


def dummy_token_type() -> tuple[Any, ...]:
    return _ir_types(core.ShapedArray((0,), np.dtype(bool)))


def zeros_like_lowering(ctx: Any, x: Any) -> list[Any]:
    return [full_like_aval(ctx, 0, *ctx.avals_in)]


def add_jaxvals_lowering(ctx: Any, x: Any, y: Any) -> Any:
    return jaxlib.hlo.AddOp(x, y).results


def cache_lowering(f: Function) -> Function:
    """JAX now caches every lowering, so there is nothing to add."""
    return f


def sharded_aval(aval: Any, sharding: Any) -> Any:
    """The type of one tile under an `OpSharding`, rounded up."""
    tiles = list(sharding.tile_assignment_dimensions) if sharding is not None else []
    if not tiles:
        return aval
    shape = [-(-size // count) for size, count in zip(aval.shape, tiles, strict=False)]
    return core.ShapedArray(tuple(shape), aval.dtype, weak_type=aval.weak_type)


def subcomp_without_name_stack(
    real: Function, ctx: Any, jaxpr: Any, /, *args: Any, **kwargs: Any
) -> Any:
    if not args or not isinstance(args[0], mlir.TokenSet):
        return NotImplemented
    tokens, consts, *operands = args

    def bare(values: Iterable[Any]) -> list[Any]:
        groups = map(wrap_singleton_ir_values, values)
        return [
            group if len(group) != 1 or mlir.LOWERINGS_TAKE_TUPLES else group[0] for group in groups
        ]

    names = source_info_util.new_name_stack()
    results, tokens = real(ctx, jaxpr, names, tokens, bare(consts), *bare(operands), **kwargs)
    return [wrap_singleton_ir_values(result) for result in results], tokens


@property  # type: ignore[misc]
def platform(module_context: Any) -> str:
    if len(module_context.platforms) != 1:
        raise NotImplementedError("This lowering rule does not support several platforms at once.")
    name = str(module_context.platforms[0])
    return str(platforms.as_alias(name)) if platforms.caller_says_gpu() else name


axis_env = property(lambda module_context: axis_env_of(module_context.axis_context))
