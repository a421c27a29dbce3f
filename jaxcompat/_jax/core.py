"""Abstract values, jaxprs, primitives and traces."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_EXTEND = "jax.extend.core.*"
_PRIVATE = "jax._src.core.*"
_CORE = "jax.core.*"

CLEARS_CACHES_SAFELY = at_least("0.4.30")
"""On 0.4.13 `jax.clear_caches` can end the process with a segmentation fault."""
IS_STACKLESS = at_least("0.4.36")
"""If true, primitives go to one current trace, whatever their arguments are."""
SUBFUNS_ARE_PARAMS = at_least("0.9.2")
"""If true, `bind` takes functions in `subfuns`, and `bind_with_trace` takes avals."""
JAXPRS_HOLD_CONSTS = at_least("0.11.0")
"""If true, a jaxpr has constvars only while it holds a value for each."""
VAR_FIELDS = 1 if at_least("0.6.2") else 2 if at_least("0.4.25") else 3
"""`Var` takes this many of `(count, suffix, aval)`, counted from the end."""
VAR_HAS_COUNT = not at_least("0.10.2")

# Abstract values
AbstractToken: type[Any] = borrow(_EXTEND, _PRIVATE)
AbstractValue: type[Any] = borrow(_CORE, _PRIVATE)
ManualAxisType: type[Any] = borrow("jax.sharding.*", _PRIVATE)
ShapedArray: type[Any] = borrow(_CORE, _PRIVATE)
abstract_token: Any = borrow(_PRIVATE)
physical_aval: Function = borrow(_PRIVATE)
pytype_aval_mappings: dict[type, Callable[[Any], Any]] = borrow(_PRIVATE)
raise_to_shaped: Function = borrow(_PRIVATE)
raise_to_shaped_mappings: dict[type, Callable[[Any, bool], Any]] = borrow(_PRIVATE)
mapped_aval: Function = borrow(_EXTEND, _PRIVATE)
standard_vma_rule: Function = borrow(_PRIVATE)
valid_jaxtype: Callable[..., bool] = borrow(_EXTEND, _PRIVATE)
typeof: Callable[[Any], Any] = borrow(
    Home("jax.*", since="0.5.3"), Home("jax._src.core.get_aval", until="0.5.3")
)
shaped_abstractify: Callable[[Any], Any] = borrow("jax.api_util.*", _PRIVATE)
abstractify: Callable[[Any], Any] = borrow(
    Home("jax._src.interpreters.xla.*", until="0.5.0"), "jax._src.core.shaped_abstractify"
)

# Dimensions
canonicalize_shape: Callable[..., tuple[Any, ...]] = borrow(_PRIVATE)
definitely_equal: Callable[..., bool] = borrow(_PRIVATE)
dilate_dim: Function = borrow(_PRIVATE)
divide_shape_sizes: Function = borrow(_PRIVATE)
is_constant_dim: Callable[..., bool] = borrow(_PRIVATE)
max_dim: Function = borrow(_CORE, _PRIVATE)
stride_dim: Function = borrow(_PRIVATE)

# Jaxprs
ClosedJaxpr: type[Any] = borrow(_EXTEND, _PRIVATE, Home("jax._src.core.Jaxpr", since="0.11.0"))
DebugInfo: type[Any] = borrow(_EXTEND, _PRIVATE)
DropVar: type[Any] = borrow(_EXTEND, _PRIVATE)
Jaxpr: type[Any] = borrow(_EXTEND, _PRIVATE)
JaxprEqn: type[Any] = borrow(_EXTEND, _PRIVATE)
JaxprPpContext: type[Any] = borrow(_PRIVATE)
JaxprPpSettings: type[Any] = borrow(_PRIVATE)
JaxprTypeError: type[Exception] = borrow(_EXTEND, _PRIVATE)
Literal: type[Any] = borrow(_EXTEND, _PRIVATE)
Primitive: type[Any] = borrow(_EXTEND, _PRIVATE)
Var: type[Any] = borrow(_EXTEND, _PRIVATE)
eval_jaxpr: Callable[..., list[Any]] = borrow(_CORE, _PRIVATE)
jaxpr_as_fun: Function = borrow(_EXTEND, _PRIVATE)
jaxprs_in_params: Function = borrow(_EXTEND, _PRIVATE)
new_jaxpr_eqn: Function = borrow(_EXTEND, _PRIVATE)
no_effects: frozenset[Any] = borrow(_EXTEND, _PRIVATE)
subjaxprs: Function = borrow(_EXTEND, _PRIVATE)

# Traces
Trace: type[Any] = borrow(_CORE, _PRIVATE)
TraceTag: type[Any] = borrow(_EXTEND, _PRIVATE)
Tracer: type[Any] = borrow(_CORE, _PRIVATE)
eval_context: Callable[..., AbstractContextManager[Any]] = borrow(_CORE, _PRIVATE)
eval_trace: Any = borrow(_PRIVATE)
full_lower: Function = borrow(_PRIVATE)
set_current_trace: Callable[..., AbstractContextManager[Any]] = borrow(_EXTEND, _PRIVATE)
take_current_trace: Callable[..., AbstractContextManager[Any]] = borrow(_EXTEND, _PRIVATE)
to_concrete_value: Function = borrow(_PRIVATE)
trace_ctx: Any = borrow(_PRIVATE)
trace_state_clean: Callable[[], bool] = borrow(_PRIVATE)
EvalTrace: type[Any] = borrow(_PRIVATE, "jax._src.core.eval_trace.__class__")
unsafe_am_i_under_a_jit: Callable[[], bool] = borrow(
    "jax.extend.core.unsafe_am_i_under_a_jit_DO_NOT_USE", _PRIVATE
)

AxisPrimitive: type[Any] = borrow(_PRIVATE)
CallPrimitive: type[Any] = borrow(_PRIVATE)
ClosedCallPrimitive: type[Any] = borrow(_PRIVATE)
MapPrimitive: type[Any] = borrow(_PRIVATE)

# The stack of traces, before 0.4.36
cur_sublevel: Function = borrow(_PRIVATE)
find_top_trace: Function = borrow(_PRIVATE)
new_main: Callable[..., AbstractContextManager[Any]] = borrow(_PRIVATE)
thread_local_state: Any = borrow(_PRIVATE)

# Named axes
extend_axis_env_nd: Callable[..., AbstractContextManager[Any]] = borrow(_PRIVATE)
no_axis_name: object = borrow(_PRIVATE)
pvary: Function = borrow(_PRIVATE)
top_axis_env: Any = borrow(_PRIVATE)

defer(globals())
