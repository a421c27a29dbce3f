"""Old arguments and results of NumPy's functions."""

from __future__ import annotations

from typing import Any

import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function, converting


def binary_string(
    real: Function,
    /,
    string: Any,
    dtype: Any = float,
    count: int = -1,
    sep: str = "",
    **kwargs: Any,
) -> Any:
    if sep:
        return real(string, dtype, count, sep=sep, **kwargs)
    return np.frombuffer(
        string.encode() if isinstance(string, str) else string, dtype, count
    ).copy()


def _listed(arrays: Any) -> Any:
    return arrays if hasattr(arrays, "__getitem__") else list(arrays)


stack_of_any_iterable = converting("arrays", 0, _listed)
whole_floats = converting(
    "x", 0, lambda x: np.asarray(x, int) if isinstance(x, list | tuple) else x
)


def ragged_as_objects(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Makes an array of objects from ragged lists, after NumPy has refused them."""
    if len(args) != 1 or kwargs.pop("dtype", None) or not isinstance(args[0], list | tuple):
        return NotImplemented
    return real(*args, dtype=object, **kwargs)


def real_if_possible(real: Function, /, a: Any) -> Any:
    """A real matrix with real eigenvalues gave real arrays."""
    result = real(a)
    is_pair = isinstance(result, tuple)
    values = result[0] if is_pair else result
    if not isinstance(values, np.ndarray) or np.iscomplexobj(a) or values.imag.any():
        return result
    return type(result)(*(part.real for part in result)) if is_pair else values.real


def _doubled(a: Any) -> Any:
    is_narrow = getattr(a, "dtype", None) in (np.float16, np.float32, np.complex64)
    return np.asarray(a, complex if np.iscomplexobj(a) else float) if is_narrow else a


in_double_precision = converting("a", 0, _doubled)


def flat_inverse(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    named = {
        **dict(
            zip(("return_index", "return_inverse", "return_counts", "axis"), args[1:], strict=False)
        ),
        **kwargs,
    }
    if not named.get("return_inverse"):
        return NotImplemented
    parts, place = list(real(*args, **kwargs)), 2 if named.get("return_index") else 1
    parts[place] = parts[place].reshape(-1)
    return tuple(parts)


def as_list(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    result = real(*args, **kwargs)
    return list(result) if type(result) is tuple else result
