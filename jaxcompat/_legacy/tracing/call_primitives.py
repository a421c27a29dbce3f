"""Primitives that are bound to a Python function, which JAX dropped in 0.11.1."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from jaxcompat._jax import core, primitives
from jaxcompat._jax import linear_util as lu
from jaxcompat._jax import partial_eval as pe
from jaxcompat._legacy.tracing import levels
from jaxcompat._legacy.tracing.dispatch import Dispatcher
from jaxcompat._legacy.tracing.jaxprs import bind_params, function_and_params
from jaxcompat._runtime import scope


def call_impl(f: Any, *args: Any, **params: Any) -> Any:
    with levels.new_sublevel():
        return f.call_wrapped(*args)


def _is_watched() -> bool:
    """Whether an active trace would record a call, or hand it to an old interpreter."""
    recorders = Dispatcher | pe.DynamicJaxprTrace | pe.JaxprTrace
    return any(isinstance(trace, recorders) for trace in levels.active_traces())


class CallPrimitive(core.Primitive):
    """JAX's own rules bind it to a `call_jaxpr`, and everyone else to a function."""

    multiple_results = True
    call_primitive = True

    def __init__(self, name: str) -> None:
        super().__init__(name)
        primitives.register_call_primitive_rules(self, name=name)
        # JAX's implementation takes a jaxpr, and would hide a subclass's.
        del self.impl

    def bind(self, *args: Any, subfuns: Sequence[Any] = (), **params: Any) -> Any:
        args = (*subfuns, *args)
        if not args or not isinstance(args[0], lu.WrappedFun):
            return super().bind(*args, **params)
        fun, *operands = args
        trace = core.trace_ctx.trace
        if isinstance(trace, Dispatcher):
            return trace.process_call(self, fun, operands, params)
        if not _is_watched():
            return self.impl(fun, *operands, **params)
        avals = [core.typeof(operand) for operand in operands]
        jaxpr, _, consts = pe.trace_to_jaxpr_dynamic(fun.with_unknown_names(), avals)
        jaxpr = pe.convert_constvars_jaxpr(jaxpr)
        return super().bind(*consts, *operands, call_jaxpr=jaxpr, **params)

    def bind_with_trace(self, trace: Any, args: Any, avals: Any, params: Any, /) -> Any:
        if trace is not core.eval_trace:
            return super().bind_with_trace(trace, args, avals, params)
        functions, params = function_and_params(params)
        with core.eval_context():
            return self.impl(*functions, *args, **params)

    def get_bind_params(self, params: dict[str, Any]) -> Any:
        return bind_params(params, scope.caller())


class ClosedCallPrimitive(CallPrimitive):
    """Jaxprs are no longer open or closed, so this is like its base."""


call_p = CallPrimitive("call")
closed_call_p = ClosedCallPrimitive("closed_call")
call_p.def_impl(call_impl)
closed_call_p.def_impl(call_impl)
call = call_p.bind


def call_primitive_taking_functions(real: Any) -> CallPrimitive:
    return call_p


def closed_call_primitive_taking_functions(real: Any) -> CallPrimitive:
    return closed_call_p
