"""How JAX's private helpers took dtypes, and the table of conversions to arrays."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

import jax

Function = Callable[..., Any]


def dtype_with_flag(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "canonicalize" not in kwargs:
        return NotImplemented
    canonicalize = kwargs.pop("canonicalize")
    dtype = real(*args, **kwargs)
    return (
        jax.dtypes.canonicalize_dtype(dtype, allow_extended_dtype=True) if canonicalize else dtype
    )


def scalar_type_as_dtype(real: Function, operand: Any, /, *args: Any, **kwargs: Any) -> Any:
    given = args[0] if args else kwargs.get("new_dtype")
    if not isinstance(given, type | str):
        return NotImplemented
    kwargs.pop("new_dtype", None)
    return real(operand, jax.dtypes.canonicalize_dtype(given), *args[1:], **kwargs)


def _refuse(value: Any) -> NoReturn:
    raise TypeError(f"{type(value)} is not a valid JAX type")


class _Deletable:
    """jaxlib cannot forget a handler, so deleting one puts a refusal in its place."""

    def __init__(self, table: Any) -> None:
        self._table = table

    def __getitem__(self, kind: type) -> Any:
        return self._table[kind]

    def __setitem__(self, kind: type, handler: Function) -> None:
        self._table[kind] = handler

    def __delitem__(self, kind: type) -> None:
        self._table[kind] = _refuse


def deletable_handlers(real: Any) -> Any:
    return real if hasattr(real, "__delitem__") else _Deletable(real)
