"""Side effects and state."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_EXTEND = "jax.extend.core.*"
_PRIVATE = "jax._src.effects.*"

DISCHARGES_CLOSED_JAXPRS = at_least("0.10.2")

Effect: type[Any] = borrow(_EXTEND, _PRIVATE)
control_flow_allowed_effects: Any = borrow(_EXTEND, _PRIVATE)
custom_derivatives_allowed_effects: Any = borrow(_EXTEND, _PRIVATE)
lowerable_effects: Any = borrow(_PRIVATE)
ordered_effects: Any = borrow(_PRIVATE)
remat_allowed_effects: Any = borrow(_EXTEND, _PRIVATE)
shardable_ordered_effects: Any = borrow(_PRIVATE)
discharge_state: Function = borrow("jax._src.state.discharge.*")
shaped_array_ref: Function = borrow("jax._src.state.types.*")
ordered_io_effect: Any = borrow("jax._src.callback._OrderedIOEffect")
runtime_tokens: Any = borrow("jax._src.dispatch.*")

defer(globals())
