"""Wrapped functions."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PRIVATE = "jax._src.linear_util.*"

NEEDS_DEBUG_INFO = at_least("0.5.1")
UNKNOWN_NAMES: tuple[()] | None = None if at_least("0.7.2") else ()

EqualStore: type[Any] = borrow(_PRIVATE)
Store: type[Any] = borrow(_PRIVATE)
WrappedFun: type[Any] = borrow("jax.extend.linear_util.*", _PRIVATE)
transformation: Function = borrow("jax.extend.linear_util.*", _PRIVATE)
transformation_with_aux: Function = borrow("jax.extend.linear_util.*", _PRIVATE)
wrap_init: Function = borrow(_PRIVATE)

defer(globals())
