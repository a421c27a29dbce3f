"""Old constructors, methods and attributes of jaxprs, avals, tracers and primitives."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from jaxcompat._jax import core, primitives
from jaxcompat._jax import linear_util as lu
from jaxcompat._legacy.tracing import jaxprs, variable_order
from jaxcompat._legacy.tracing.avals import lattice_join, shaped_type
from jaxcompat._legacy.tracing.calls import xla_call_p
from jaxcompat._legacy.tracing.linear_util import unknown_debug_info
from jaxcompat._legacy.tracing.staged_calls import remat_call_p

Function = Callable[..., Any]
Params = dict[str, Any]


def new_var(real: Function, var: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`Var(count, suffix, aval)` lost its count, and then its suffix."""
    if len(args) + len(kwargs) == core.VAR_FIELDS or kwargs.keys() - {
        "count",
        "suffix",
        "aval",
    }:
        return NotImplemented
    if args and isinstance(args[0], core.AbstractValue):
        return NotImplemented
    return real(var, *jaxprs.var_arguments(kwargs["aval"] if "aval" in kwargs else args[-1]))


var_count = property(variable_order.count_of)
var_suffix = property(lambda var: "")


def new_drop_var(real: Function, var: Any, /, *args: Any, **kwargs: Any) -> Any:
    if args or kwargs:
        return NotImplemented
    from jaxcompat._legacy.tracing.units import abstract_unit

    return real(var, abstract_unit)


def new_literal(real: Function, literal: Any, /, val: Any, aval: Any = None) -> Any:
    return real(literal, val, shaped_type(val)) if aval is None else NotImplemented


def new_equation_tuple(real: Function, cls: type, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) + len(kwargs) == len(cls._fields):  # type: ignore[attr-defined]
        return NotImplemented
    return core.new_jaxpr_eqn(*jaxprs.equation_fields(*args, **kwargs))


def new_equation(real: Function, eqn: Any, /, *args: Any, **kwargs: Any) -> Any:
    is_whole = len(args) + len(kwargs) == len(core.JaxprEqn.__slots__) and "effects" not in kwargs
    if is_whole and not jaxprs.is_old_equation(*args, **kwargs):
        return NotImplemented
    like = jaxprs.new_equation(core.new_jaxpr_eqn, *args, **kwargs)
    return real(eqn, *(getattr(like, name) for name in core.JaxprEqn.__slots__))


def replace_in_equation(eqn: Any, /, **fields: Any) -> Any:
    if "params" in fields:
        primitive = fields.get("primitive", eqn.primitive)
        if "call_jaxpr" in fields["params"]:
            calls = {primitives.jit_p: xla_call_p, primitives.remat_p: remat_call_p}
            primitive = calls.get(primitive, primitive)
        fields["primitive"], fields["params"] = jaxprs.todays_operation(
            primitive, fields.get("invars", eqn.invars), fields["params"]
        )
    return eqn.replace(**fields)


def replace_with_old_params(real: Function, eqn: Any, /, *args: Any, **fields: Any) -> Any:
    return replace_in_equation(eqn, **fields) if "params" in fields and not args else NotImplemented


def new_jaxpr_without_debug_info(real: Function, jaxpr: Any, /, *args: Any, **kwargs: Any) -> Any:
    names = ("constvars", "invars", "outvars", "eqns", "effects", "debug_info")
    fields = dict(zip(names, args, strict=False)) | kwargs
    if "eqns" not in fields or isinstance(fields.get("debug_info"), core.DebugInfo):
        return NotImplemented
    if len(args) > len(names):
        return NotImplemented
    return real(jaxpr, **{**fields, "debug_info": unknown_debug_info()})


def new_closed_jaxpr(real: Function, closed: Any, /, *args: Any, **kwargs: Any) -> Any:
    return real(closed, kwargs["jaxpr"], kwargs["consts"]) if "jaxpr" in kwargs else NotImplemented


def new_jaxpr_with_constvars(real: Function, jaxpr: Any, /, *args: Any, **kwargs: Any) -> Any:
    constvars = args[0] if args else kwargs.get("constvars")
    if not isinstance(constvars, list | tuple) or not constvars or "consts" in kwargs:
        return NotImplemented
    real(jaxpr, *args, **kwargs)
    marked = jaxprs.with_constvars(jaxpr, len(constvars))
    return real(jaxpr, marked, marked.consts)


def replace_constvars(real: Function, jaxpr: Any, /, **fields: Any) -> Any:
    if "constvars" not in fields or "consts" in fields:
        return NotImplemented
    return jaxprs.with_constvars(real(jaxpr, **fields), len(fields["constvars"]))


def _refuse_named_axes(named_shape: Any) -> None:
    if named_shape:
        raise NotImplementedError(f"Avals cannot have named axes any more, such as {named_shape}")


def shaped_with_named_shape(real: Function, receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) == 4 and isinstance(args[3], dict | None):
        kwargs["named_shape"], args = args[-1], args[:-1]
    if "named_shape" not in kwargs:
        return NotImplemented
    _refuse_named_axes(kwargs.pop("named_shape"))
    return real(receiver, *args, **kwargs)


def shaped_with_vma(real: Function, receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "vma" not in kwargs:
        return NotImplemented
    varying = core.ManualAxisType(varying=frozenset(kwargs.pop("vma")))
    return real(receiver, *args, manual_axis_type=varying, **kwargs)


named_shape = property(lambda aval: {})
vma = property(lambda aval: aval.manual_axis_type.varying)
join = lattice_join


def strip_named_shape(aval: Any) -> Any:
    return aval


def new_tracer(real: Function, tracer: Any, /, trace: Any, *aval: Any, **named: Any) -> Any:
    """Subclasses used to compute their `aval`."""
    if aval or named:
        return NotImplemented
    tracer._trace = trace
    return None


def def_custom_bind(primitive: Any, bind: Function) -> Function:
    primitive.bind = bind
    return bind


map_primitive = False


def bind_params_as_pair(real: Function, primitive: Any, params: Params) -> tuple[list[Any], Params]:
    rest = dict(real(primitive, params))
    return list(rest.pop("subfuns", ())), rest


def bind_leading_functions(real: Function, primitive: Any, /, *args: Any, **params: Any) -> Any:
    """Functions used to come ahead of the arguments. No value that JAX takes is callable."""
    functions = [arg for arg in args[:3] if isinstance(arg, lu.WrappedFun) or callable(arg)]
    functions = [each for each in functions if not isinstance(each, core.Tracer)]
    if not functions:
        return NotImplemented
    return real(primitive, *args[len(functions) :], subfuns=tuple(functions), **params)


def bind_with_trace_without_avals(
    real: Function, primitive: Any, trace: Any, args: Sequence[Any], *rest: Any
) -> Any:
    if len(rest) != 1:
        return NotImplemented
    functions = tuple(arg for arg in args if isinstance(arg, lu.WrappedFun))
    operands, params = args[len(functions) :], dict(rest[0])
    if functions:
        params["subfuns"] = functions
    return real(primitive, trace, operands, tuple(map(core.typeof, operands)), params)
