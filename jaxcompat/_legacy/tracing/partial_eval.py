"""The functions of `partial_eval` that turn Python functions into jaxprs, and rearrange them."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from jaxcompat._jax import core
from jaxcompat._jax import partial_eval as pe
from jaxcompat._legacy.tracing import jaxprs
from jaxcompat._legacy.tracing.avals import raise_to_shaped
from jaxcompat._legacy.tracing.linear_util import transformation_with_aux, wrap_init

Function = Callable[..., Any]
Staged = tuple[Any, Sequence[Any], Sequence[Any]]


def trace_to_jaxpr_dynamic(
    fun: Any, in_avals: Sequence[Any], debug_info: Any = None, keep_inputs: Any = None
) -> Staged:
    avals = [raise_to_shaped(aval) for aval in in_avals]
    jaxpr, out_avals, consts = pe.trace_to_jaxpr_dynamic(fun, avals, keep_inputs=keep_inputs)[:3]
    return jaxprs.with_constvars(jaxpr, len(consts)), out_avals, consts


def stage_with_debug_info(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """The debug info, at first a `transform_name`, only served error messages."""
    kept = {name: kwargs[name] for name in kwargs.keys() - {"debug_info", "transform_name"}}
    return real(*args[:2], **kept) if len(args) > 2 or len(kept) < len(kwargs) else NotImplemented


def stage_with_constvars(real: Function, /, *args: Any, **kwargs: Any) -> Staged:
    jaxpr, outs, consts = real(*args, **kwargs)
    return jaxprs.with_constvars(jaxpr, len(consts)), outs, consts


def stage_with_tracked_attributes(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return (*real(*args, **kwargs), [])


def stage_without_tracked_attributes(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return real(*args, **kwargs)[:3]


def abstract_eval_fun(
    real: Function, fun: Function, /, *avals: Any, debug_info: Any = None, **params: Any
) -> Any:
    if isinstance(debug_info, core.DebugInfo):
        return NotImplemented
    return trace_to_jaxpr_dynamic(wrap_init(fun, params), avals)[1]


def trace_to_jaxpr(fun: Any, pvals: Sequence[Any], instantiate: Any = False) -> Staged:
    """Partial evaluation in which known inputs and outputs keep their places, as units."""
    from jaxcompat._legacy.tracing import units

    known = [pval.is_known() for pval in pvals]
    shaped = [p if p.is_known() else pe.PartialVal.unknown(raise_to_shaped(p[0])) for p in pvals]
    jaxpr, out_pvals, consts = stage_with_constvars(
        pe.trace_to_jaxpr_nounits, fun, shaped, instantiate
    )
    inputs, outputs = iter(jaxpr.invars), iter(jaxpr.outvars)
    invars = [units.unit_binder() if is_known else next(inputs) for is_known in known]
    outvars = [units.unit_literal() if pval.is_known() else next(outputs) for pval in out_pvals]
    return jaxprs.new_jaxpr(jaxpr.constvars, invars, outvars, jaxpr), out_pvals, consts


def trace_with_known_values(
    real: Function, fun: Any, pvals: Sequence[Any], instantiate: Any = False
) -> Any:
    needs_no_units = instantiate is True and not any(pval.is_known() for pval in pvals)
    return NotImplemented if needs_no_units else trace_to_jaxpr(fun, pvals, instantiate)


def partial_eval_to_jaxpr_dynamic(fun: Any, in_pvals: Sequence[Any]) -> Staged:
    with core.eval_context():
        return trace_to_jaxpr(fun, in_pvals)


def trace_annotated(trace: Function, fun: Any) -> Staged:
    in_avals = [each[0] if isinstance(each, tuple) else each for each in fun.in_type]
    jaxpr, out_avals, consts = trace(fun, in_avals)
    return jaxpr, tuple((aval, True) for aval in out_avals), consts


def trace_to_jaxpr_dynamic2(fun: Any, debug_info: Any = None) -> Staged:
    return trace_annotated(trace_to_jaxpr_dynamic, fun)


def convert_envvars_to_constvars(jaxpr: Any, num_env_vars: int) -> Any:
    constvars = [*jaxpr.constvars, *jaxpr.invars[:num_env_vars]]
    return jaxprs.new_jaxpr(constvars, jaxpr.invars[num_env_vars:], jaxpr.outvars, jaxpr)


def convert_invars_to_constvars(jaxpr: Any, n: int) -> Any:
    return convert_envvars_to_constvars(jaxpr, n)


def instantiate_const_at(trace: Any, instantiate: bool, tracer: Any) -> Any:
    return trace.instantiate_const(trace.to_jaxpr_tracer(tracer)) if instantiate else tracer


def recipe_to_eqn(getvar: Function, recipe: Any) -> Any:
    outputs = zip(recipe.out_tracer_refs, recipe.out_avals, strict=True)
    outvars = [core.DropVar(aval) if ref() is None else getvar(ref()) for ref, aval in outputs]
    invars = [getvar(tracer) for tracer in recipe.in_tracers]
    details = (recipe.primitive, recipe.params, recipe.effects, recipe.source_info, recipe.ctx)
    return core.new_jaxpr_eqn(invars, outvars, *details)


def partial_eval_jaxpr_custom_rule_not_implemented(name: str, *args: Any) -> None:
    raise NotImplementedError(f"{name} has no rule for rematerialisation with a custom policy")


@transformation_with_aux
def count_outputs(*args: Any, **kwargs: Any) -> Generator[Any, Any, None]:
    outs = yield args, kwargs
    yield outs, len(outs)


@contextmanager
def trivial_ctx(_: Any) -> Iterator[None]:
    yield


# Libraries register their primitives in these, for features that JAX has since dropped.
padding_rules: dict[Any, Function] = {}
call_param_updaters: dict[Any, Function] = {}
call_partial_eval_rules: dict[Any, Function] = {}


def def_trivial_padding(prim: Any) -> None:
    padding_rules[prim] = lambda in_avals, out_avals, *args, **params: prim.bind(*args, **params)
