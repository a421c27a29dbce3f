"""XLA's shapes and element types, to and from NumPy's dtypes and JAX's abstract values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax
import numpy as np

from jaxcompat._jax import config, core, jaxlib

_NOT_NUMBERS = ("PRIMITIVE_TYPE_INVALID", "TUPLE", "OPAQUE_TYPE", "TOKEN")


def _element_types() -> dict[Any, np.dtype[Any]]:
    names = [
        name for name in dir(jaxlib.PrimitiveType) if name.isupper() and name not in _NOT_NUMBERS
    ]
    kinds = [getattr(jaxlib.PrimitiveType, name) for name in names]
    return {kind: jaxlib.Shape.array_shape(kind, ()).numpy_dtype() for kind in kinds}


XLA_ELEMENT_TYPE_TO_DTYPE = _element_types()
DTYPE_TO_XLA_ELEMENT_TYPE = {str(dtype): kind for kind, dtype in XLA_ELEMENT_TYPE_TO_DTYPE.items()}


def dtype_to_etype(dtype: Any) -> Any:
    return DTYPE_TO_XLA_ELEMENT_TYPE[str(np.dtype(dtype))]


def canonical_dtype_to_etype(dtype: Any) -> Any:
    return dtype_to_etype(jax.dtypes.canonicalize_dtype(dtype))


def dtype_to_primitive_type(dtype: np.dtype[Any]) -> Any:
    if str(dtype) not in DTYPE_TO_XLA_ELEMENT_TYPE:
        raise TypeError(f"No XLA lowering for NumPy dtype: {dtype}")
    return dtype_to_etype(dtype)


def supported_numpy_dtypes() -> set[Any]:
    return set(map(jax.dtypes.canonicalize_dtype, XLA_ELEMENT_TYPE_TO_DTYPE.values()))


def shape_from_pyval(pyval: Any, layout: Any = None) -> Any:
    if not isinstance(pyval, tuple):
        return jaxlib.Shape.array_shape(np.dtype(pyval.dtype), np.shape(pyval), layout)
    layouts = [None] * len(pyval) if layout is None else layout
    return jaxlib.Shape.tuple_shape(
        [shape_from_pyval(*pair) for pair in zip(pyval, layouts, strict=True)]
    )


def _shapes_of_array(aval: Any) -> tuple[Any]:
    aval = core.physical_aval(aval)
    dtype = np.dtype(bool) if aval.dtype == jax.dtypes.float0 else aval.dtype
    return (jaxlib.Shape.array_shape(dtype, aval.shape),)


xla_shape_handlers: dict[type, Callable[[Any], Sequence[Any]]] = {
    core.ShapedArray: _shapes_of_array,
    core.AbstractToken: lambda _: (jaxlib.Shape.token_shape(),),
}


def aval_to_xla_shapes(aval: Any) -> Sequence[Any]:
    """The shape of each buffer that holds a value of this type."""
    for kind in type(aval).__mro__:
        if kind in xla_shape_handlers:
            return xla_shape_handlers[kind](aval)
    raise TypeError(f"No xla_shape_handler for type: {type(aval)}")


def flat_shapes(avals: Sequence[Any]) -> list[Any]:
    return [shape for aval in avals for shape in aval_to_xla_shapes(aval)]


def shape_of(avals: Any) -> Any:
    """The shape of one abstract value, or of nested sequences of them."""
    if isinstance(avals, tuple | list):
        return jaxlib.Shape.tuple_shape([shape_of(aval) for aval in avals])
    if isinstance(avals, jax.ShapeDtypeStruct):
        avals = core.ShapedArray(avals.shape, avals.dtype)
    (shape,) = aval_to_xla_shapes(avals)
    return shape


def aval_of(shape: Any) -> Any:
    """The abstract value of a shape. A tuple shape gives a tuple."""
    if shape.is_tuple():
        return tuple(aval_of(element) for element in shape.tuple_shapes())
    if shape.is_token():
        return core.abstract_token
    # The constructor of an abstract array would narrow a 64-bit dtype.
    with config.enable_x64(True):
        return core.ShapedArray(shape.dimensions(), shape.numpy_dtype())


def flatten_shape(s: Any) -> list[tuple[tuple[int, ...], Any]]:
    """Each array or token in a shape, with the tuple indices that lead to it."""
    if not s.is_tuple():
        return [((), s)]
    return [
        ((position, *path), leaf)
        for position, element in enumerate(s.tuple_shapes())
        for path, leaf in flatten_shape(element)
    ]


def check_same_types(what: str, given: Sequence[Any], wanted: Sequence[Any]) -> None:
    """Raise unless two lists of shapes agree in all but their layouts."""
    if list(map(aval_of, given)) != list(map(aval_of, wanted)):
        raise TypeError(f"{what} must be {list(wanted)}, and not {list(given)}.")
