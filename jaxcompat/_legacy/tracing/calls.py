"""`jit` as the call primitive that it was before 0.4.4, and `named_call` likewise."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from jaxcompat._jax import binding, core, homes, primitives, shardings
from jaxcompat._legacy.tracing.custom_rules import OldBinding, call_hook, old_backward
from jaxcompat._legacy.tracing.jaxprs import bind_params, jaxpr_function, new_jaxpr
from jaxcompat._legacy.tracing.open_jaxprs import as_open
from jaxcompat._legacy.tracing.param_rules import without
from jaxcompat._legacy.tracing.params import ParamsOf
from jaxcompat._runtime import scope

Function = Callable[..., Any]
Params = dict[str, Any]


@cache
def _call_p() -> Any:
    if primitives.HAS_CALL_PRIMITIVES:
        return primitives.call_p
    return homes.load("jaxcompat._legacy.tracing.call_primitives.call_p")


class _PlainCall(core.Primitive):
    """A call whose parameters only ever affected names and compilation."""

    multiple_results = True
    call_primitive = True
    map_primitive = False

    def bind(self, *args: Any, subfuns: Sequence[Any] = (), **params: Any) -> Any:
        if "call_jaxpr" in params:
            subfuns = [jaxpr_function(params["call_jaxpr"])]
        fun, *operands = *subfuns, *args
        return binding.bind_calling(_call_p(), [fun], operands, {})

    def get_bind_params(self, params: Params) -> Any:
        return bind_params(params, scope.caller())


xla_call_p = _PlainCall("xla_call")
named_call_p = _PlainCall("named_call")


def call_leading_function(real: Function, /, *args: Any, **params: Any) -> Any:
    if "subfuns" in params:
        return NotImplemented
    return binding.bind_calling(_call_p(), args[:1], args[1:], params)


def _call_params(jit_params: Params) -> Params:
    kept = {name: jit_params[name] for name in ("name", "donated_invars", "keep_unused")}
    return {"device": None, "backend": None, **kept, "inline": _is_inline(jit_params)}


def _is_inline(jit_params: Params) -> bool:
    inline = jit_params["inline"]
    return inline is True or getattr(inline, "name", "") == "JAX_EARLY"


def process_jit_as_call(trace: Any, tracers: Sequence[Any], params: Params) -> Any:
    fun = jaxpr_function(params["jaxpr"])
    # These are the functions of jax.numpy, which used to bind their primitives directly.
    if _is_inline(params):
        return [trace.full_raise(out) for out in fun.call_wrapped(*tracers)]
    return trace.process_call(
        xla_call_p, fun, tracers, without(_call_params(params), "keep_unused")
    )


@cache
def _seeing_jit_as_call(trace_type: Any) -> type:
    class Adapter(trace_type):
        def process_primitive(self, primitive: Any, tracers: Any, params: Params) -> Any:
            if primitive is primitives.jit_p:
                return process_jit_as_call(self, tracers, params)
            return super().process_primitive(primitive, tracers, params)

        # With JAX's own stack there is no dispatcher to do this.
        if not core.IS_STACKLESS:

            def process_custom_jvp_call(self, primitive: Any, *args: Any, **params: Any) -> Any:
                hook = super().process_custom_jvp_call
                return call_hook(hook, OldBinding(primitive), *args, **params)

            def process_custom_vjp_call(
                self, primitive: Any, fun: Any, fwd: Any, bwd: Any, tracers: Any, **params: Any
            ) -> Any:
                args = (OldBinding(primitive), fun, fwd, old_backward(bwd), tracers)
                return call_hook(super().process_custom_vjp_call, *args, **params)

    Adapter.__name__ = trace_type.__name__
    return Adapter


def new_main_with_jit_as_call(real: Function, trace_type: type, *args: Any, **payload: Any) -> Any:
    if trace_type.__module__.startswith("jax."):
        return NotImplemented
    return real(_seeing_jit_as_call(trace_type), *args, **payload)


def primitive_before_pjit(eqn: Any, primitive: Any) -> Any:
    return xla_call_p if primitive is primitives.jit_p else primitive


def params_before_pjit(eqn: Any, params: Params) -> Params:
    if eqn.primitive is not primitives.jit_p:
        return params
    old = {"call_jaxpr": as_open(_without_consts(params["jaxpr"])), **_call_params(params)}
    return ParamsOf(eqn, old, _jit_params)


def _jit_params(eqn: Any, call_params: Params) -> Params:
    """Translates the parameters that old code has written to an `xla_call`."""
    body = call_params["call_jaxpr"]
    inputs, outputs = len(body.invars), len(body.outvars)
    neutral = {
        "donated_invars": (False,) * inputs,
        "in_shardings": (shardings.UNSPECIFIED,) * inputs,
        "in_layouts": (None,) * inputs,
        "out_shardings": (shardings.UNSPECIFIED,) * outputs,
        "out_layouts": (None,) * outputs,
    }
    params = eqn.params | {name: call_params[name] for name in ("name", "donated_invars")}
    # A new body may have another number of inputs or outputs.
    resized = {
        name: each for name, each in neutral.items() if len(params.get(name, each)) != len(each)
    }
    return params | resized | {"jaxpr": core.ClosedJaxpr(body, ())}


_with_literals: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()


def _without_consts(closed: Any) -> Any:
    """A `call_jaxpr` has no constants, so each becomes a literal."""
    if not closed.consts:
        return closed
    if closed not in _with_literals:
        jaxpr = closed.jaxpr
        pairs = zip(jaxpr.constvars, closed.consts, strict=True)
        literals = {id(var): core.Literal(value, var.aval) for var, value in pairs}

        def read(atoms: Sequence[Any]) -> list[Any]:
            return [literals.get(id(atom), atom) for atom in atoms]

        body = jaxpr.replace(eqns=[eqn.replace(invars=read(eqn.invars)) for eqn in jaxpr.eqns])
        _with_literals[closed] = new_jaxpr((), jaxpr.invars, read(jaxpr.outvars), body)
    return _with_literals[closed]
