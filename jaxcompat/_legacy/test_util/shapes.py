"""Shapes as the helpers take them: a tuple, a length, or one of two kinds of scalar."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np


class ScalarShape:
    """NumPy once took anything of length 0 for the shape `()`, and now wants a sequence."""

    __array_ufunc__ = None  # Or a NumPy integer would compare with it as with an empty array.

    def __len__(self) -> int:
        return 0

    def __getitem__(self, index: int) -> int:
        raise IndexError(index)


NUMPY_SCALAR_SHAPE = ScalarShape()
PYTHON_SCALAR_SHAPE = ScalarShape()


def dimensions(shape: Any) -> tuple[int, ...]:
    if isinstance(shape, ScalarShape):
        return ()
    return tuple(shape) if np.iterable(shape) else (shape,)


def in_form_of(shape: Any, values: np.ndarray) -> Any:
    if shape is PYTHON_SCALAR_SHAPE:
        return values.item()
    return values[()] if shape is NUMPY_SCALAR_SHAPE else values


def dtype_str(dtype: Any) -> str:
    return np.dtype(dtype).name


def format_shape_dtype_string(shape: Any, dtype: Any) -> str:
    name = dtype_str(dtype)
    # The private module of the installed JAX has scalar shapes of its own, and tests mix the two.
    kind = type(shape).__name__
    if isinstance(shape, ScalarShape) or kind in ("_NumpyScalar", "_PythonScalar"):
        return f"py{name}" if shape is PYTHON_SCALAR_SHAPE or kind == "_PythonScalar" else name
    if isinstance(shape, list | tuple):
        return f"{name}[{','.join(map(str, shape))}]"
    if isinstance(shape, int | np.ndarray):
        return f"{name}[{shape},]" if isinstance(shape, int) else f"{name}[{shape}]"
    raise TypeError(f"{shape!r} is not a shape")


def format_test_name_suffix(opname: str, shapes: Iterable[Any], dtypes: Iterable[Any]) -> str:
    return f"{opname.capitalize()}_{'_'.join(map(format_shape_dtype_string, shapes, dtypes))}"
