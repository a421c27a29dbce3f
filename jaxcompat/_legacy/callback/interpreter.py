"""The trace that hands primitives to a callback, and carries itself into nested functions."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from typing import Any

import jax
from jax import lax

from jaxcompat._jax import ad, api_util, binding, core, eras, homes, primitives
from jaxcompat._legacy.tracing import jaxprs
from jaxcompat._legacy.tracing.calls import process_jit_as_call
from jaxcompat._legacy.tracing.custom_rules import todays_backward, unwrapped
from jaxcompat._legacy.tracing.linear_util import transformation, wrap_init
from jaxcompat._legacy.tracing.newer_primitives import spelling_as_of
from jaxcompat._legacy.tracing.params import params_as_of, todays_params
from jaxcompat._legacy.tracing.partial_eval import trace_to_jaxpr_dynamic
from jaxcompat._runtime import scope

Params = dict[str, Any]
Values = Sequence[Any]
Callback = Callable[[Any, Values, Params], Any]


_tracing = homes.load("jaxcompat._legacy.tracing.traces") if core.IS_STACKLESS else core
_Trace: Any = _tracing.Trace


class CallbackTracer(core.Tracer):
    def __init__(self, trace: Any, val: Any) -> None:
        self._trace, self.val = trace, val

    @property
    def aval(self) -> Any:
        return core.typeof(self.val)

    def full_lower(self) -> CallbackTracer:
        return self

    def to_concrete_value(self) -> Any:
        return core.to_concrete_value(self.val)


class CallbackTrace(_Trace):
    def __init__(self, *args: Any, callback: Callback, strip_calls: bool) -> None:
        super().__init__(*args)
        self.callback, self.strip_calls = callback, strip_calls

    def pure(self, val: Any) -> CallbackTracer:
        return CallbackTracer(self, val)

    lift = pure

    def sublift(self, tracer: CallbackTracer) -> CallbackTracer:
        return self.pure(tracer.val)

    def process_primitive(self, primitive: Any, tracers: Values, params: Params) -> Any:
        if primitive in custom_callback_rules:
            params = params_as_of(eras.LAST_WITH_CALLBACK_RULES, primitive, tracers, params)
            return custom_callback_rules[primitive](self, *tracers, **params)
        if spelling := spelling_as_of(eras.LAST_WITH_CALLBACK_RULES, primitive):
            return spelling(*tracers, **params)
        out = self.callback(primitive, _values(tracers), params)
        return self._tracers(out) if primitive.multiple_results else self.pure(out)

    def process_call(self, primitive: Any, f: Any, tracers: Values, params: Params) -> Any:
        if self.strip_calls:
            return f.call_wrapped(*tracers)
        inner = [callback_subtrace(f, self.main)]
        return self._tracers(binding.bind_calling(primitive, inner, _values(tracers), params))

    def process_custom_jvp_call(
        self, primitive: Any, fun: Any, jvp: Any, tracers: Values, **params: Any
    ) -> Any:
        inner = [callback_subtrace(each, self.main) for each in (fun, jvp)]
        return self._tracers(primitive.bind(*inner, *_values(tracers), **params))

    def process_custom_vjp_call(
        self, primitive: Any, fun: Any, fwd: Any, bwd: Any, tracers: Values, **params: Any
    ) -> Any:
        inner = [callback_subtrace(each, self.main) for each in (fun, fwd)]
        # The backward pass runs after this trace has ended, so it starts another.
        return self._tracers(
            primitive.bind(*inner, self._carried(bwd), *_values(tracers), **params)
        )

    def _tracers(self, values: Values) -> list[CallbackTracer]:
        return [self.pure(value) for value in values]

    def _carried(self, function: Callable[..., Values]) -> Callable[..., Values]:
        """A function of flat values that runs under the same callback."""
        return lambda *values: callback_fun(
            wrap_init(function), values, self.callback, self.strip_calls
        )


def _values(tracers: Values) -> list[Any]:
    return [tracer.val for tracer in tracers]


def _is_array(value: Any) -> bool:
    """Custom derivatives also pass flags and symbolic zeros."""
    return not isinstance(value, bool | ad.Zero | ad.SymbolicZero)


@transformation
def callback_subtrace(main: Any, *in_vals: Any, **params: Any) -> Generator[Any, Any, None]:
    trace = main.with_cur_sublevel()
    outs = yield [trace.pure(val) if _is_array(val) else val for val in in_vals], params
    yield _values([trace.full_raise(out) for out in outs])


def callback_fun(fun: Any, in_vals: Values, callback: Callback, strip_calls: bool) -> Values:
    new_main, view = _tracing.new_main, next(scope.callers(), None)
    if core.IS_STACKLESS and view and view.as_of:
        new_main = _tracing.with_primitives_as_of(new_main, view.as_of)
    with new_main(CallbackTrace, callback=callback, strip_calls=strip_calls) as main:
        return callback_subtrace(fun, main).call_wrapped(*in_vals)


def callback_jaxpr(closed_jaxpr: Any, callback: Callback, strip_calls: bool) -> Any:
    def run(*values: Any) -> Values:
        return callback_fun(jaxprs.jaxpr_function(closed_jaxpr), values, callback, strip_calls)

    jaxpr, _, consts = trace_to_jaxpr_dynamic(wrap_init(run), closed_jaxpr.in_avals)
    return jaxprs.closed(jaxpr, consts)


def _body(trace: CallbackTrace, jaxpr: Any) -> Callable[..., Values]:
    return trace._carried(jaxprs.jaxpr_function(jaxpr).call_wrapped)


def _jit_rule(trace: CallbackTrace, *tracers: Any, **params: Any) -> Any:
    return process_jit_as_call(trace, tracers, params)


def _scan_rule(trace: CallbackTrace, *tracers: Any, jaxpr: Any, **params: Any) -> Any:
    sizes = [params["num_consts"], params["num_carry"]]
    consts, initial, sequences = api_util.split_list(_values(tracers), sizes)

    def step(carry: Values, items: Values) -> tuple[Values, Values]:
        outs = _body(trace, jaxpr)(*consts, *carry, *items)
        return outs[: len(carry)], outs[len(carry) :]

    options = {name: params[name] for name in ("length", "reverse", "unroll")}
    final, stacked = lax.scan(step, initial, sequences, **options)
    return trace._tracers([*final, *stacked])


def _while_rule(
    trace: CallbackTrace, *tracers: Any, cond_jaxpr: Any, body_jaxpr: Any, **params: Any
) -> Any:
    sizes = [params["cond_nconsts"], params["body_nconsts"]]
    test_consts, body_consts, initial = api_util.split_list(_values(tracers), sizes)
    final = lax.while_loop(
        lambda carry: _body(trace, cond_jaxpr)(*test_consts, *carry)[0],
        lambda carry: _body(trace, body_jaxpr)(*body_consts, *carry),
        initial,
    )
    return trace._tracers(final)


def _remat_rule(trace: CallbackTrace, *tracers: Any, jaxpr: Any, **params: Any) -> Any:
    if trace.strip_calls:
        return jaxprs.jaxpr_function(jaxpr).call_wrapped(*tracers)
    checkpointed = jax.checkpoint(_body(trace, jaxpr), policy=params["policy"])
    return trace._tracers(checkpointed(*_values(tracers)))


def _staged_custom_vjp_rule(trace: CallbackTrace, *tracers: Any, **params: Any) -> Any:
    """Before 0.6.1, a jaxpr held this primitive in place of `custom_vjp_call`."""
    params = todays_params(primitives.custom_vjp_call_jaxpr_p, tracers, params)
    count = params["num_consts"]
    consts, operands = _values(tracers[:count]), _values(tracers[count:])
    forward, backward = unwrapped(params["fwd_jaxpr_thunk"]), unwrapped(params["bwd"])

    def run_forward(*values_and_flags: Any) -> Values:
        jaxpr = jaxprs.closed(*forward(*values_and_flags[1::2]))
        return _body(trace, jaxpr)(*values_and_flags[::2])

    functions = [
        wrap_init(lambda *values: _body(trace, params["fun_jaxpr"])(*consts, *values)),
        wrap_init(run_forward),
        todays_backward(trace._carried(backward)),
    ]
    kept = {name: params[name] for name in ("out_trees", "symbolic_zeros")}
    primitive = jax.custom_derivatives.custom_vjp_call_p
    return trace._tracers(binding.bind_calling(primitive, functions, operands, kept))


custom_callback_rules: dict[Any, Callable[..., Any]] = {
    primitives.jit_p: _jit_rule,
    lax.scan_p: _scan_rule,
    lax.while_p: _while_rule,
    primitives.remat_p: _remat_rule,
}
if ad.STAGES_CUSTOM_VJP_APART:
    custom_callback_rules[primitives.custom_vjp_call_jaxpr_p] = _staged_custom_vjp_rule
