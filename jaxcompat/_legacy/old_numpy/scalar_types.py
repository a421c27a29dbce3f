"""NumPy 1's questions about scalar types."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial, reduce
from typing import Any

import numpy as np

_KINDS_BY_RANK = "buifcSUVOMm"


def _of_codes(codes: str) -> list[type[np.generic]]:
    """Lists one type for each size, since `long` and `longlong` can be the same."""
    by_size = {np.dtype(code).itemsize: np.dtype(code).type for code in reversed(codes)}
    return [by_size[size] for size in sorted(by_size)]


sctypes: dict[str, list[type]] = {
    "int": [*_of_codes("bhilq")],
    "uint": [*_of_codes("BHILQ")],
    "float": [*_of_codes("efdg")],
    "complex": [*_of_codes("FDG")],
    "others": [bool, object, bytes, str, np.void],
}


class _ByScalarType(dict[Any, Any]):
    """A table that takes any spelling of a type as its key."""

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(obj2sctype(key))


def _cast(scalar_type: type[np.generic], value: Any) -> Any:
    return np.asarray(value).astype(scalar_type)


_CONCRETE = {np.dtype(code).type for code in np.typecodes["All"]}
cast = _ByScalarType({each: partial(_cast, each) for each in _CONCRETE})
nbytes = _ByScalarType({each: np.dtype(each).itemsize for each in _CONCRETE})


def obj2sctype(rep: Any, default: Any = None) -> Any:
    if issubclass_(rep, np.generic):
        return rep
    try:
        return (rep.dtype if isinstance(rep, np.ndarray) else np.dtype(rep)).type
    except (TypeError, ValueError, SyntaxError):
        return default


def issctype(rep: Any) -> bool:
    return isinstance(rep, type | np.dtype) and obj2sctype(rep) not in (None, np.object_)


def issubclass_(arg1: Any, arg2: Any) -> bool:
    try:
        return issubclass(arg1, arg2)
    except TypeError:
        return False


def issubsctype(arg1: Any, arg2: Any) -> bool:
    return issubclass(obj2sctype(arg1), obj2sctype(arg2))


def sctype2char(sctype: Any) -> str:
    scalar_type = obj2sctype(sctype)
    if scalar_type not in _CONCRETE:
        raise ValueError(f"{sctype!r} is not a concrete scalar type")
    return np.dtype(scalar_type).char


def maximum_sctype(t: Any) -> Any:
    scalar_type = obj2sctype(t, default=t)
    if scalar_type not in _CONCRETE:
        return scalar_type
    family = {"i": "int", "u": "uint", "f": "float", "c": "complex"}.get(np.dtype(scalar_type).kind)
    return sctypes[family][-1] if family else scalar_type


def find_common_type(array_types: Iterable[Any], scalar_types: Iterable[Any]) -> Any:
    """Scalars count only if they are of a higher kind than the arrays."""
    arrays, scalars = _promoted(array_types), _promoted(scalar_types)
    if arrays is None or scalars is None:
        return scalars if arrays is None else arrays
    outranks = _KINDS_BY_RANK.index(scalars.kind) > _KINDS_BY_RANK.index(arrays.kind)
    return np.promote_types(arrays, scalars) if outranks else arrays


def _promoted(types: Iterable[Any]) -> np.dtype[Any] | None:
    dtypes = [np.dtype(each) for each in types]
    return reduce(np.promote_types, dtypes) if dtypes else None
