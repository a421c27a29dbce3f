"""Functions that build, read and run jaxprs."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from jaxcompat._jax import core, eras, source_info_util
from jaxcompat._jax import linear_util as lu
from jaxcompat._legacy.tracing.avals import raise_to_shaped
from jaxcompat._legacy.tracing.linear_util import unknown_debug_info, wrap_init
from jaxcompat._legacy.tracing.params import are_the_same, todays_params
from jaxcompat._runtime.view import View

Function = Callable[..., Any]
Params = dict[str, Any]

_var_numbers = count()


class JaxprDebugInfo(NamedTuple):
    traced_for: str
    func_src_info: str | None
    arg_names: tuple[str | None, ...]
    result_paths: tuple[str, ...]


class _UnboundConstant:
    """Holds a constvar's place in a jaxpr that is not closed yet."""

    def __repr__(self) -> str:
        return "<constant to be given by ClosedJaxpr or eval_jaxpr>"


def with_constvars(jaxpr: Any, number: int) -> Any:
    """Mark the first binders as constvars, which a jaxpr without their values now forgets."""
    if not core.JAXPRS_HOLD_CONSTS or len(jaxpr.constvars) == number:
        return jaxpr
    return jaxpr.with_consts([_UnboundConstant()] * number)


def new_jaxpr(
    constvars: Sequence[Any], invars: Sequence[Any], outvars: Sequence[Any], like: Any
) -> Any:
    """An open jaxpr with the equations and effects of `like`."""
    debug_info = unknown_debug_info() if lu.NEEDS_DEBUG_INFO else None
    jaxpr = core.Jaxpr(constvars, invars, outvars, like.eqns, like.effects, debug_info)
    return with_constvars(jaxpr, len(constvars))


def closed(jaxpr: Any, consts: Sequence[Any] = ()) -> Any:
    if core.JAXPRS_HOLD_CONSTS:
        return jaxpr.with_consts(consts)
    return core.ClosedJaxpr(jaxpr, consts)


def var_arguments(aval: Any, suffix: str = "") -> tuple[Any, ...]:
    return (next(_var_numbers), suffix, raise_to_shaped(aval))[-core.VAR_FIELDS :]


def new_var(aval: Any, suffix: str = "") -> Any:
    return core.Var(*var_arguments(aval, suffix))


def gensym_with_jaxprs(real: Function, jaxprs: Any = None, suffix: str = "") -> Any:
    """Variables are distinct by identity, so the jaxprs whose names to avoid do not matter."""
    if jaxprs is None and not suffix:
        return NotImplemented
    return partial(new_var, suffix=jaxprs if isinstance(jaxprs, str) else suffix)


def _are_effects(value: object) -> bool:
    return isinstance(value, Collection) and not hasattr(value, "traceback")


def is_old_equation(
    invars: Any, outvars: Any, primitive: Any, params: Params, *rest: Any, **named: Any
) -> bool:
    has_effects = _are_effects(rest[0]) if rest else bool(named.keys() & {"effects", "effs"})
    successor, todays = todays_operation(primitive, invars, params)
    is_todays = successor is primitive and type(params) is dict and are_the_same(todays, params)
    return not (has_effects and is_todays)


def todays_operation(primitive: Any, invars: Any, params: Params) -> tuple[Any, Params]:
    """The primitive and parameters that an equation of any release has in today's jaxprs."""
    if hasattr(primitive, "as_todays"):
        primitive, params = primitive.as_todays(params)
    return primitive, todays_params(primitive, [var.aval for var in invars], dict(params))


def equation_fields(
    invars: Any, outvars: Any, primitive: Any, params: Params, *rest: Any, **named: Any
) -> tuple[Any, ...]:
    """Today's fields up to `source_info`, from those of any release. Effects came in 0.3.6."""
    if rest and not _are_effects(rest[0]):
        rest = (core.no_effects, *rest)
    given = dict(zip(("effects", "source_info"), rest, strict=False)) | named
    effects = given.get("effects", given.get("effs", core.no_effects))
    source_info = given.get("source_info")
    if not isinstance(source_info, source_info_util.SourceInfo):
        source_info = source_info_util.new_source_info().replace(traceback=source_info)
    return invars, outvars, *todays_operation(primitive, invars, params), effects, source_info


def new_equation(make: Function, /, *args: Any, **kwargs: Any) -> Any:
    context = args[6] if len(args) > 6 else kwargs.get("ctx")
    return make(*equation_fields(*args, **kwargs), *([] if context is None else [context]))


def new_old_equation(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return (
        new_equation(real, *args, **kwargs) if is_old_equation(*args, **kwargs) else NotImplemented
    )


def _is_jaxpr(value: object) -> bool:
    return isinstance(getattr(value, "jaxpr", value), core.Jaxpr)


def _named_jaxprs(params: Params) -> Iterator[tuple[str, Any]]:
    for name, value in params.items():
        for each in value if isinstance(value, tuple | list) else [value]:
            if _is_jaxpr(each):
                yield name, each


def traverse_jaxpr_params(f: Function, params: Params) -> dict[str, Any]:
    return {name: f(jaxpr) for name, jaxpr in _named_jaxprs(params)}


def extract_call_jaxpr(primitive: Any, params: Params) -> tuple[Any, Params]:
    if not (primitive.call_primitive or getattr(primitive, "map_primitive", False)):
        return None, params
    rest = dict(params)
    return rest.pop("call_jaxpr"), rest


def jaxpr_function(jaxpr: Any) -> Any:
    """An open or closed jaxpr as the function that a call primitive takes."""
    consts = getattr(jaxpr, "consts", ())
    return wrap_init(partial(core.eval_jaxpr, getattr(jaxpr, "jaxpr", jaxpr), consts))


def bind_params(params: Params, view: View | None) -> Any:
    """`get_bind_params` for a primitive whose `bind` takes a function or its `call_jaxpr`."""
    is_old = view and view.as_of and view.as_of < eras.FIRST_WITH_SUBFUNS_AS_PARAMS
    if core.SUBFUNS_ARE_PARAMS and not is_old:
        return params
    return function_and_params(params)


def function_and_params(params: Params) -> tuple[list[Any], Params]:
    rest = dict(params)
    if "out_axes" in rest:
        out_axes = rest.pop("out_axes")
        rest["out_axes_thunk"] = lambda: out_axes
    return [jaxpr_function(rest.pop("call_jaxpr"))], rest


def eval_jaxpr_eqn(eqn: Any, in_vals: Sequence[Any]) -> Any:
    bound = eqn.primitive.get_bind_params(eqn.params)
    functions, params = ((), bound) if isinstance(bound, dict) else bound
    return eqn.primitive.bind(*functions, *in_vals, **params)


def str_eqn_compact(primitive_name: Any, params: Params) -> str:
    nested = dict(_named_jaxprs(params))
    shown = " ".join(f"{name}={value}" for name, value in params.items() if name not in nested)
    return f"{primitive_name}[{shown}]" if shown else str(primitive_name)


def compact_equation_by_name(real: Function, primitive: Any, params: Params) -> Any:
    return str_eqn_compact(primitive, params) if isinstance(primitive, str) else NotImplemented


def typecheck_assert(pred: object, msg: str) -> None:
    if not pred:
        raise core.JaxprTypeError(msg)


outfeed_primitives: set[Any] = set()


def primitive_uses_outfeed(prim: Any, params: Params) -> bool:
    nested = (jaxpr for _, jaxpr in _named_jaxprs(params))
    return prim in outfeed_primitives or any(map(jaxpr_uses_outfeed, nested))


def jaxpr_uses_outfeed(jaxpr: Any) -> bool:
    return any(primitive_uses_outfeed(eqn.primitive, eqn.params) for eqn in jaxpr.eqns)
