"""The builder in use, which is jaxlib's own where there is one, and the helpers around it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import jax
import numpy as np

from jaxcompat._jax import homes, jaxlib

ops = jaxlib.ops if jaxlib.HAS_REAL_BUILDER else homes.load("jaxcompat._legacy.xla.ops")
_classes = jaxlib if jaxlib.HAS_REAL_BUILDER else homes.load("jaxcompat._legacy.xla.graph")
XlaBuilder, XlaOp = _classes.XlaBuilder, _classes.XlaOp

mlir_api_version = 58
"""The last value that jaxlib had. Code compares it to find out what is new enough."""

_constant_handlers: dict[type, Callable[..., Sequence[Any]]] = {}


def make_computation_builder(name: str) -> Any:
    return XlaBuilder(name)


def parameter(
    builder: Any, num: int, shape: Any, name: str | None = None, replicated: Any = None
) -> Any:
    flags = [replicated] * shape.leaf_count() if isinstance(replicated, bool) else replicated
    laid_out = shape.with_major_to_minor_layout_if_absent()
    return ops.Parameter(builder, num, laid_out, name or "", flags or [])


def xla_destructure(c: Any, ans: Any) -> list[Any]:
    """The elements of a tuple."""
    return [ops.GetTupleElement(ans, i) for i, _ in enumerate(c.get_shape(ans).tuple_shapes())]


def normalize_to_xla_dtypes(val: Any) -> Any:
    if isinstance(val, tuple | list):
        return tuple(map(normalize_to_xla_dtypes, val))
    if not (np.isscalar(val) or hasattr(val, "__array__")):
        raise TypeError(f"Can't convert to XLA: {val}")
    array = np.asarray(val)
    return array.astype(jax.dtypes.canonicalize_dtype(array.dtype))


def register_constant_handler(type_: type, handler_fun: Callable[..., Sequence[Any]]) -> None:
    _constant_handlers[type_] = handler_fun


def constant_general(builder: Any, py_val: Any, canonicalize_types: bool = True) -> list[Any]:
    """A constant for each buffer of `py_val`."""
    for kind in type(py_val).__mro__:
        if kind in _constant_handlers:
            return list(_constant_handlers[kind](builder, py_val, canonicalize_types))
    if isinstance(py_val, np.ndarray | np.generic):
        narrows = canonicalize_types
    elif isinstance(py_val, int | float | complex | jax.Array):
        narrows = True
    else:
        raise TypeError(f"No constant handler for type: {type(py_val)}")
    value = np.asarray(py_val)
    if value.dtype == jax.dtypes.float0:
        value = np.zeros(value.shape, bool)
    return [ops.Constant(builder, normalize_to_xla_dtypes(value) if narrows else value)]


def constant(builder: Any, py_val: Any, canonicalize_types: bool = True) -> Any:
    (op,) = constant_general(builder, py_val, canonicalize_types)
    return op


def tuple_sharding_proto(elems: Sequence[Any]) -> Any:
    proto = jaxlib.OpSharding()
    proto.type, proto.tuple_shardings = jaxlib.OpSharding.Type.TUPLE, list(elems)
    return proto


def sharding_to_proto(sharding: Any) -> Any:
    """From None (replicated), a count of tiles for each dimension, or a tuple of those."""
    if sharding is not None and not all(isinstance(tiles, int) for tiles in sharding):
        return tuple_sharding_proto([sharding_to_proto(element) for element in sharding])
    proto = jaxlib.OpSharding()
    if sharding is None:
        proto.type = jaxlib.OpSharding.Type.REPLICATED
    else:
        proto.type = jaxlib.OpSharding.Type.OTHER
        proto.tile_assignment_dimensions = list(sharding)
        proto.tile_assignment_devices = list(range(math.prod(sharding)))
    return proto


def with_sharding_proto(
    builder: Any, sharding_proto: Any, op_fn: Callable[..., Any], *args: Any, **kwargs: Any
) -> Any:
    builder.set_sharding(sharding_proto)
    try:
        return op_fn(*args, **kwargs)
    finally:
        builder.clear_sharding()


def with_sharding(
    builder: Any, sharding: Any, op_fn: Callable[..., Any], *args: Any, **kwargs: Any
) -> Any:
    return with_sharding_proto(builder, sharding_to_proto(sharding), op_fn, *args, **kwargs)


def set_sharding_proto(builder: Any, op: Any, sharding_proto: Any) -> Any:
    if not jaxlib.HAS_REAL_BUILDER:
        return op
    annotation = (builder, b"Sharding", [op], builder.get_shape(op))
    return with_sharding_proto(builder, sharding_proto, ops.CustomCall, *annotation)


def set_sharding(builder: Any, op: Any, sharding: Any) -> Any:
    return set_sharding_proto(builder, op, sharding_to_proto(sharding))
