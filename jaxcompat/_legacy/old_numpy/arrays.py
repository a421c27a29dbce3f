"""NumPy 1's constants and array functions."""

from __future__ import annotations

from collections.abc import Sized
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

NINF = -np.inf
NZERO = -0.0
PZERO = 0.0


def alen(a: Any) -> int:
    return len(a) if isinstance(a, Sized) and getattr(a, "shape", None) != () else 1


def asscalar(a: Any) -> Any:
    return a.item()


def asfarray(a: ArrayLike, dtype: DTypeLike = np.float64) -> NDArray[Any]:
    return np.asarray(a, dtype=dtype if np.issubdtype(dtype, np.inexact) else np.float64)


def fastCopyAndTranspose(a: ArrayLike) -> NDArray[Any]:
    return np.transpose(a).copy()


def in1d(
    ar1: ArrayLike, ar2: ArrayLike, assume_unique: bool = False, invert: bool = False, **kind: Any
) -> NDArray[np.bool_]:
    return np.isin(ar1, ar2, assume_unique, invert, **kind).ravel()


def msort(a: ArrayLike) -> NDArray[Any]:
    return np.sort(a, axis=0)


def ptp(array: Any, /, *args: Any, **kwargs: Any) -> Any:
    return np.ptp(np.asarray(array), *args, **kwargs)


def itemset(array: NDArray[Any], /, *args: Any) -> None:
    *index, value = args
    if len(index) > 1 or (index and isinstance(index[0], tuple)):
        array[tuple(index) if len(index) > 1 else index[0]] = value
    else:
        array.flat[index[0] if index else 0] = value


def newbyteorder(array: NDArray[Any], order: Any = "S", /) -> NDArray[Any]:
    return array.view(array.dtype.newbyteorder(order))
