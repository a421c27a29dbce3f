"""Differentiation."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PUBLIC = "jax.interpreters.ad.*"
_PRIVATE = "jax._src.interpreters.ad.*"

BACKWARD_PASS_TAKES_REDUCE_AXES = not at_least("0.4.26")
BWD_IS_WRAPPED = at_least("0.5.1")
BWD_RETURNS_LOGS = at_least("0.11.1")
STAGES_CUSTOM_VJP_APART = not at_least("0.6.1")
"""If true, a jaxpr holds `custom_vjp_call_jaxpr_p` in place of the primitive that was bound."""
HAS_BWD_CHECKS_FLAG = at_least("0.9.0")
HAS_SHAPE_CHECK_FLAG = not at_least("0.8.2")

JVPTrace: type[Any] = borrow(_PUBLIC, _PRIVATE)
LinearizeTracer: Any = borrow(_PRIVATE)
JVPTracer: type[Any] = borrow(_PUBLIC, _PRIVATE)
LinearizeTrace: Any = borrow(_PRIVATE)
ValAccum: type[Any] = borrow(_PRIVATE)
# From 0.4.26 until it went, the public one kept `reduce_axes`.
backward_pass: Function = borrow(Home(_PUBLIC, since="0.11.1"), _PRIVATE)
defbilinear: Callable[..., None] = borrow(_PUBLIC, _PRIVATE)
defjvp: Callable[..., None] = borrow(_PUBLIC, _PRIVATE)
fancy_transposes: dict[Any, Any] = borrow(_PRIVATE)
instantiate_zeros: Function = borrow(_PUBLIC, _PRIVATE)
is_undefined_primal: Callable[..., bool] = borrow(_PUBLIC, _PRIVATE)
primitive_jvps: dict[Any, Any] = borrow(_PUBLIC, _PRIVATE)
primitive_transposes: dict[Any, Any] = borrow(_PUBLIC, _PRIVATE)
SymbolicZero: type[Any] = borrow("jax.custom_derivatives.*", "jax._src.ad_util.*")
Zero: type[Any] = borrow(_PUBLIC, "jax._src.ad_util.*")
zeros_like_aval: Function = borrow(_PUBLIC, "jax._src.ad_util.*")
custom_derivatives: ModuleType = borrow("jax._src.*")

defer(globals())
