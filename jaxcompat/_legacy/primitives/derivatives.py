"""The parts of `jax.interpreters.ad` that work on flat, wrapped functions and on jaxprs."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from typing import Any

import jax
from jax.tree_util import Partial

from jaxcompat._jax import ad, core
from jaxcompat._jax import linear_util as lu
from jaxcompat._jax import partial_eval as pe
from jaxcompat._legacy.tracing.linear_util import transformation_with_aux

Function = Callable[..., Any]

call_param_updaters: dict[Any, Function] = {}
call_transpose_param_updaters: dict[Any, Function] = {}


class CustomJVPException(Exception):
    """Was raised for a derivative with respect to a value that a `custom_jvp` closes over."""


def _is_zero(tangent: Any) -> bool:
    return type(tangent) is ad.Zero


def zero_from_value(val: Any) -> Any:
    return ad.Zero(core.typeof(val))


def zero_from_primal_value(val: Any) -> Any:
    aval = core.typeof(val)
    return ad.Zero(aval.to_tangent_aval())


from_value = staticmethod(zero_from_value)
from_primal_value = staticmethod(zero_from_primal_value)


def instantiate_zeros_aval(aval: Any, tangent: Any) -> Any:
    return ad.zeros_like_aval(aval) if _is_zero(tangent) else tangent


def replace_float0s(primal: Any, tangent: Any) -> Any:
    is_float0 = core.typeof(tangent).dtype == jax.dtypes.float0
    return ad.zeros_like_aval(core.typeof(primal)) if is_float0 else tangent


def recast_to_float0(primal: Any, tangent: Any) -> Any:
    zero = zero_from_primal_value(primal)
    return zero if zero.aval.dtype == jax.dtypes.float0 else tangent


def unpair_pval(pval: Any) -> tuple[Any, ...]:
    avals, constants = pval
    return tuple(zip(avals or (None, None), constants, strict=True))


def _note_nonzeros(select: Function, /, *args: Any, **kwargs: Any) -> Generator[Any, Any, None]:
    results = yield args, kwargs
    yield results, [not _is_zero(value) for value in select(results)]


def nonzero_outputs(fun: Any) -> Any:
    return transformation_with_aux(_note_nonzeros)(fun, lambda results: results)


def nonzero_tangent_outputs(fun: Any) -> Any:
    return transformation_with_aux(_note_nonzeros)(fun, lambda results: results[1])


def _run_jvp(f: Function, store: Any, instantiate: Any, primals: Any, tangents: Any) -> Any:
    def paired(primal: Any, tangent: Any) -> Any:
        is_constant = _is_zero(tangent) or core.typeof(tangent).dtype == jax.dtypes.float0
        return primal if is_constant else ad.JVPTracer(trace, primal, tangent)

    with core.take_current_trace() as parent:
        trace = ad.JVPTrace(parent, core.TraceTag())
        with core.set_current_trace(trace):
            results = f(*(paired(*pair) for pair in zip(primals, tangents, strict=True)))
    if store is not None:
        results, aux = results
        store.store([trace.to_primal_tangent_pair(value)[0] for value in aux])
    pairs = [trace.to_primal_tangent_pair(result) for result in results]
    wanted = [instantiate] * len(pairs) if isinstance(instantiate, bool) else instantiate
    return [primal for primal, _ in pairs], [
        ad.instantiate_zeros(tangent) if as_array else tangent
        for (_, tangent), as_array in zip(pairs, wanted, strict=True)
    ]


def _run_jvp_without_aux(f: Function, *args: Any) -> Any:
    return _run_jvp(f, None, *args)


def _jvp(
    fun: Any, has_aux: bool = False, instantiate: Any = True, transform_stack: bool = True
) -> Any:
    static = (instantiate if isinstance(instantiate, bool) else tuple(instantiate),)
    if not has_aux:
        return fun.wrap(_run_jvp_without_aux, static, None)
    store = lu.Store()
    return fun.wrap(_run_jvp, static, store), lambda: store.val


def jvp_of_wrapped(real: Function, fun: Any, *args: Any, **kwargs: Any) -> Any:
    return _jvp(fun, *args, **kwargs) if isinstance(fun, lu.WrappedFun) else NotImplemented


def linearize_wrapped(real: Function, traceable: Any, *primals: Any, **options: Any) -> Any:
    if not isinstance(traceable, lu.WrappedFun):
        return NotImplemented
    has_aux = options.get("has_aux", False)
    results, linear, *aux = jax.linearize(traceable.call_wrapped, *primals, has_aux=has_aux)
    traced = jax.make_jaxpr(linear)(*(core.typeof(primal).to_tangent_aval() for primal in primals))
    unknowns = [pe.PartialVal.unknown(aval) for aval in traced.out_avals]
    return list(results), unknowns, traced.jaxpr, traced.consts, *aux


def _pull_back(pullback: Function, *cotangents: Any) -> list[Any]:
    return list(pullback([ad.instantiate_zeros(cotangent) for cotangent in cotangents]))


def vjp(
    traceable: Any, primals: Sequence[Any], has_aux: bool = False, reduce_axes: Any = ()
) -> Any:
    _refuse(reduce_axes)

    def flat(*args: Any) -> Any:
        results = traceable.call_wrapped(*args)
        return (list(results[0]), results[1]) if has_aux else list(results)

    results, pullback, *aux = jax.vjp(flat, *primals, has_aux=has_aux)  # type: ignore[call-overload]
    return results, Partial(_pull_back, pullback), *aux


def _refuse(reduce_axes: Any) -> None:
    if reduce_axes:
        raise NotImplementedError("JAX no longer sums over `reduce_axes`: call `jax.lax.psum`.")


def _split_options(options: Sequence[Any]) -> bool:
    """`transform_stack`, from whichever of it and `reduce_axes` a release took."""
    for option in options:
        if not isinstance(option, bool):
            _refuse(option)
    return any(option is True for option in options)


def backward_pass(jaxpr: Any, *args: Any) -> Any:
    *options, consts, primals_in, cotangents_in = args
    no_axes = [()] if ad.BACKWARD_PASS_TAKES_REDUCE_AXES else []
    names_stack = _split_options(options)
    return ad.backward_pass(jaxpr, *no_axes, names_stack, consts, primals_in, cotangents_in)


def backward_pass_of_any_release(real: Function, jaxpr: Any, *args: Any, **kwargs: Any) -> Any:
    is_todays = kwargs or (len(args) == 4 and isinstance(args[0], bool))
    return NotImplemented if is_todays else backward_pass(jaxpr, *args)


def closed_backward_pass(jaxpr: Any, *args: Any) -> Any:
    *options, primals_in, cotangents_in = args
    return backward_pass(jaxpr.jaxpr, *options, jaxpr.consts, primals_in, cotangents_in)


def call_transpose_with_reduce_axes(real: Function, *args: Any) -> Any:
    if len(args) != 7:
        return NotImplemented
    _refuse(args[6])
    return real(*args[:6])
