"""The primitives that stood in a jaxpr for a call of `custom_jvp`, `custom_vjp` or `checkpoint`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax

from jaxcompat._jax import binding, core, primitives
from jaxcompat._legacy.tracing.jaxprs import bind_params, jaxpr_function
from jaxcompat._legacy.tracing.open_jaxprs import as_open
from jaxcompat._legacy.tracing.param_rules import Params
from jaxcompat._legacy.tracing.params import ParamsOf, todays_params
from jaxcompat._runtime import scope

Function = Callable[..., Any]


def _bind_equation(primitive: Any, operands: Sequence[Any], params: Params) -> Any:
    bound = primitive.get_bind_params(todays_params(primitive, operands, params))
    functions, rest = ((), bound) if isinstance(bound, dict) else bound
    return binding.bind_calling(primitive, functions, operands, rest)


def bind_with_equations_params(real: Function, primitive: Any, /, *args: Any, **params: Any) -> Any:
    """More of JAX's functions have a custom rule now, so any old interpreter may meet one."""
    return _bind_equation(primitive, args, params) if "call_jaxpr" in params else NotImplemented


def bind_params_of_any_release(real: Function, primitive: Any, params: Params) -> Any:
    if "call_jaxpr" not in params:
        return NotImplemented
    return real(primitive, todays_params(primitive, params["call_jaxpr"].in_avals, dict(params)))


def _staging(primitive: Any, successor: Any) -> Any:
    """Bound with the parameters of its equation, it passes them on to `successor`."""
    primitive.multiple_results = True
    primitive.as_todays = lambda params: (successor, params)
    primitive.bind = lambda *operands, **params: _bind_equation(successor, operands, params)
    return primitive


# JAX keeps a bare primitive by this name, for which libraries have rules.
custom_jvp_call_jaxpr_p = _staging(
    primitives.in_equations("custom_jvp_call_jaxpr") or core.Primitive("custom_jvp_call_jaxpr"),
    primitives.custom_jvp_call_p,
)
custom_vjp_call_jaxpr_p = _staging(
    core.Primitive("custom_vjp_call_jaxpr"), primitives.custom_vjp_call_p
)


def primitive_before_custom_jvp_call(eqn: Any, primitive: Any) -> Any:
    return custom_jvp_call_jaxpr_p if primitive is primitives.custom_jvp_call_p else primitive


def primitive_before_custom_vjp_call(eqn: Any, primitive: Any) -> Any:
    return custom_vjp_call_jaxpr_p if primitive is primitives.custom_vjp_call_p else primitive


class _RematCall(core.Primitive):
    multiple_results = True
    call_primitive = True
    map_primitive = False

    def bind(self, *args: Any, subfuns: Sequence[Any] = (), **params: Any) -> Any:
        if "call_jaxpr" in params:
            subfuns = [jaxpr_function(params["call_jaxpr"])]
        fun, *operands = *subfuns, *args
        options = {name: params[name] for name in params.keys() & {"prevent_cse", "policy"}}
        return jax.checkpoint(lambda *values: fun.call_wrapped(*values), **options)(*operands)

    def get_bind_params(self, params: Params) -> Any:
        return bind_params(params, scope.caller())

    def as_todays(self, params: Params) -> tuple[Any, Params]:
        defaults = {"prevent_cse": True, "differentiated": False, "policy": None}
        options = {name: params.get(name, default) for name, default in defaults.items()}
        return primitives.remat_p, {"jaxpr": params["call_jaxpr"], **options}


remat_call_p = _RematCall("remat_call")


def primitive_before_remat2(eqn: Any, primitive: Any) -> Any:
    return remat_call_p if primitive is primitives.remat_p else primitive


def params_before_remat2(eqn: Any, params: Params) -> Params:
    if eqn.primitive is not primitives.remat_p:
        return params
    rest = dict(params)
    body = rest.pop("jaxpr")
    source = getattr(body.debug_info, "func_src_info", None) or "checkpoint"
    old = {"call_jaxpr": as_open(body), "name": source.split()[0], "concrete": False, **rest}
    return ParamsOf(eqn, old, lambda _, written: remat_call_p.as_todays(written)[1])
