"""Flattening arguments, and other helpers of the transformations."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._jax.borrowing import Function, borrow, defer

_PUBLIC = "jax.api_util.*"
_PRIVATE = "jax._src.api_util.*"

argnums_partial: Function = borrow(_PUBLIC, _PRIVATE)
flatten_axes: Callable[..., list[Any]] = borrow(_PUBLIC, _PRIVATE)
flatten_fun: Any = borrow(_PUBLIC, _PRIVATE)
flatten_fun_nokwargs: Any = borrow(_PUBLIC, _PRIVATE)
fun_sourceinfo: Callable[[Any], str] = borrow(_PRIVATE)
infer_argnums_and_argnames: Function = borrow(_PRIVATE)
mapped_axis_size: Function = borrow("jax._src.api._*")
HashableFunction: type[Any] = borrow("jax._src.util.*")
split_list: Callable[..., list[Any]] = borrow("jax._src.util.*")
Exported: type[Any] = borrow("jax.export.*", "jax._src.export._export.*")
register_event_duration_secs_listener: Callable[[Any], None] = borrow(
    "jax.monitoring.*", "jax._src.monitoring.*"
)

defer(globals())
