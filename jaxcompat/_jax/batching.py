"""Batching."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PRIVATE = "jax._src.interpreters.batching.*"
_PUBLIC = "jax.interpreters.batching.*"

HAS_FANCY_BATCHERS = at_least("0.4.36")
AXIS_DATA_HAS_MESH_AXIS = at_least("0.5.1")

AxisData: type[Any] = borrow(_PRIVATE)
BatchTrace: type[Any] = borrow(_PRIVATE)
axis_primitive_batchers: Any = borrow(_PUBLIC, _PRIVATE)
bdim_at_front: Function = borrow(_PUBLIC, _PRIVATE)
fancy_primitive_batchers: dict[Any, Any] = borrow(_PUBLIC, _PRIVATE)
is_vmappable: Callable[[Any], bool] = borrow(_PRIVATE)
primitive_batchers: Any = borrow(_PUBLIC, _PRIVATE)

defer(globals())
