"""Runs an old interpreter inside today's tracing.

Today every primitive goes to the current trace. An old trace was given only those with one of its
tracers among the arguments, all of them raised to tracers. The dispatcher stands in as the current
trace, and makes that choice.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from typing import Any

from jaxcompat._catalog.releases import Release
from jaxcompat._jax import ad, binding, core
from jaxcompat._legacy.tracing import custom_rules, known_values, pmap_equations
from jaxcompat._legacy.tracing.jaxprs import function_and_params
from jaxcompat._legacy.tracing.levels import MainTrace, active_traces, made, new_sublevel
from jaxcompat._legacy.tracing.linear_util import transformation, wrap_init
from jaxcompat._legacy.tracing.newer_primitives import spelling_as_of
from jaxcompat._legacy.tracing.params import params_as_of
from jaxcompat._legacy.tracing.partial_eval import trace_to_jaxpr_dynamic

Params = dict[str, Any]
Values = Sequence[Any]
PostProcess = Callable[[Any, Values], tuple[Values, Callable[[Values], Values]]]
"""From a trace and its tracers to plain outputs, and a function that makes them tracers again."""


class Dispatcher(core.Trace):
    main: MainTrace = None  # type: ignore[assignment]  # Hides the base's read-only property.

    def __init__(
        self, main: MainTrace, parent: Any, as_of: Release | None, dynamic: bool = False
    ) -> None:
        super().__init__()
        self.main, self.parent_trace, self.as_of = main, parent, as_of
        self.takes_every_primitive = dynamic
        self.requires_low = False
        self._suspended: list[Any] = []

    def resumed(self) -> AbstractContextManager[Any]:
        """Run the same interpreter on top of whichever trace is current."""
        dispatcher = Dispatcher(self.main, core.trace_ctx.trace, self.as_of)
        dispatcher._suspended = [
            trace
            for trace in binding.chain_to(self.parent_trace)
            if isinstance(trace, ad.JVPTrace)
            and all(trace.tag is not getattr(each, "tag", None) for each in active_traces())
        ]
        return core.set_current_trace(dispatcher)

    def stage_value(self, val: Any) -> Any:
        return val if made(self, val) else self.parent_trace.stage_value(val)

    def process_primitive(self, primitive: Any, args: Values, params: Params) -> Any:
        if primitive.call_primitive and "call_jaxpr" in params:
            (fun,), params = function_and_params(params)
            return self.process_call(primitive, fun, args, params)
        if not self._claims(args):
            values = [self._outside_suspended(arg) for arg in args]
            with core.set_current_trace(self.parent_trace):
                return binding.bind_with_trace(primitive, self.parent_trace, values, params)
        if self.as_of is not None:
            if spelling := spelling_as_of(self.as_of, primitive):
                with core.set_current_trace(self):
                    return spelling(*args, **params)
            params = params_as_of(self.as_of, primitive, args, params)
        with self._interpreting():
            trace, tracers = self._raised(args)
            out = trace.process_primitive(primitive, tracers, params)
            return _lowered(out) if primitive.multiple_results else _lowered([out])[0]

    def process_call(self, primitive: Any, fun: Any, args: Values, params: Params) -> Any:
        if self._claims(args):
            return self._interpret("process_call", [primitive, fun], args, params)

        def post_process(trace: Any, outs: Values) -> Any:
            return trace.post_process_call(primitive, outs, params)

        return self._pass_on(primitive, [(fun, post_process)], args, params)

    def process_map(self, primitive: Any, fun: Any, args: Values, params: Params) -> Any:
        if self._claims(args):
            return self._interpret("process_map", [primitive, fun], args, params)

        def post_process(trace: Any, outs: Values) -> Any:
            raise NotImplementedError(
                f"The function given to {primitive} closes over a tracer of {self.main}. "
                "Pass that value as an argument."
            )

        return self._pass_on(primitive, [(fun, post_process)], args, params)

    def process_custom_jvp_call(
        self, primitive: Any, fun: Any, jvp: Any, args: Values, **params: Any
    ) -> Any:
        if self._claims(args):
            leading = [custom_rules.OldBinding(primitive), fun, jvp]
            return self._interpret("process_custom_jvp_call", leading, args, **params)
        functions = [
            (fun, lambda trace, outs: trace.post_process_custom_jvp_call(outs, False)),
            (jvp, lambda trace, outs: trace.post_process_custom_jvp_call(outs, True)),
        ]
        return self._pass_on(primitive, functions, args, params)

    def process_custom_vjp_call(
        self, primitive: Any, fun: Any, fwd: Any, bwd: Any, args: Values, **params: Any
    ) -> Any:
        backward = custom_rules.old_backward(bwd)
        if self._claims(args):
            leading = [custom_rules.OldBinding(primitive), fun, fwd, backward]
            return self._interpret("process_custom_vjp_call", leading, args, **params)

        def post_process_forward(trace: Any, outs: Values) -> Any:
            nonlocal backward
            outs, finish, transform = trace.post_process_custom_vjp_call_fwd(
                outs, params["out_trees"]
            )
            backward = transform(backward)
            return outs, finish

        def resumed_backward(*cotangents: Any) -> Any:
            with self.resumed():
                return custom_rules.unwrapped(backward)(*cotangents)

        functions = [
            (fun, lambda trace, outs: trace.post_process_custom_vjp_call(outs, params)),
            (fwd, post_process_forward),
        ]
        return self._pass_on(
            primitive, functions, args, params, custom_rules.todays_backward(resumed_backward)
        )

    def process_shard_map(self, primitive: Any, fun: Any, args: Values, **params: Any) -> Any:
        def bind_below(*values: Any) -> Any:
            return core.trace_ctx.trace.process_shard_map(primitive, fun, values, **params)

        # Staging also brings out the tracers that the function closes over.
        flat, rebuild = _flattening(bind_below)
        with core.set_current_trace(self.parent_trace):
            jaxpr, _, consts = trace_to_jaxpr_dynamic(flat, list(map(core.typeof, args)))
        values = dict(zip([*jaxpr.constvars, *jaxpr.invars], [*consts, *args], strict=True))
        if not self._claims(list(values.values())):
            with core.set_current_trace(self.parent_trace):
                return rebuild(core.eval_jaxpr(jaxpr, consts, *args))
        eqn = jaxpr.eqns[-1]
        mapped = pmap_equations.pmap_params(eqn) if len(jaxpr.eqns) == 1 else None
        if mapped is None:
            raise NotImplementedError(f"{self.main} cannot be carried into shard_map")
        (body,), mapped = function_and_params(mapped)
        operands = [var.val if isinstance(var, core.Literal) else values[var] for var in eqn.invars]
        return rebuild(self.process_map(pmap_equations.xla_pmap_p(), body, operands, mapped))

    def process_custom_transpose(
        self, primitive: Any, call: Any, args: Values, **params: Any
    ) -> Any:
        if self._claims(args):
            return self._interpret("process_custom_transpose", [primitive, call], args, **params)
        with core.set_current_trace(self.parent_trace):
            return self.parent_trace.process_custom_transpose(primitive, call, args, **params)

    def _claims(self, args: Values) -> bool:
        return self.takes_every_primitive or any(made(self, arg) for arg in args)

    def _outside_suspended(self, value: Any) -> Any:
        """A custom rule could use a tracer of the eager `jvp` that called it, less its tangent.

        Under any other transformation 0.4.30 raised, as JAX does today for what is left here.
        """
        if not any(made(trace, value) for trace in self._suspended):
            return value
        is_eager = not any(isinstance(part, core.Tracer) for part in (value.primal, value.tangent))
        return value.primal if is_eager else value

    def _interpreting(self) -> AbstractContextManager[Any]:
        """Rules may use their own tracers again, and what they bind on plain values goes down."""
        plain = Dispatcher(self.main, self.parent_trace, self.as_of)
        return core.set_current_trace(plain if self.takes_every_primitive else self)

    def _raised(self, values: Values) -> tuple[Any, list[Any]]:
        trace = self.main.with_cur_sublevel()
        return trace, [trace.full_raise(value) for value in values]

    def _interpret(
        self, name: str, leading: Values, args: Values, *rest: Any, **params: Any
    ) -> Any:
        with self._interpreting():
            trace, tracers = self._raised(args)
            hook = getattr(trace, name)
            return _lowered(custom_rules.call_hook(hook, *leading, tracers, *rest, **params))

    def _pass_on(
        self,
        primitive: Any,
        functions: Sequence[tuple[Any, PostProcess]],
        args: Values,
        params: Params,
        *other_functions: Any,
    ) -> Any:
        """Bind one level down. The functions may still make or close over this trace's tracers."""
        finishers = []

        @transformation
        def resuming(post_process: PostProcess, *inputs: Any) -> Generator[Any, Any, None]:
            with self.resumed(), new_sublevel():
                outs = yield inputs, {}
                if any(made(self, out) for out in outs):
                    outs, finish = post_process(*self._raised(outs))
                    finishers.append(finish)
            yield outs

        wrapped = [*(resuming(*pair) for pair in functions), *other_functions]
        with core.set_current_trace(self.parent_trace):
            outs = binding.bind_calling(primitive, wrapped, args, params)
        with self._interpreting():
            return _lowered(finishers[0](outs)) if finishers else outs


def _lowered(values: Values) -> list[Any]:
    kinds: set[Any] = set(map(type, values))
    for kind in kinds:
        if issubclass(kind, core.Tracer):
            known_values.adopt(kind)
    return [core.full_lower(value) for value in values]


def _flattening(function: Callable[..., Any]) -> tuple[Any, Callable[[Values], Any]]:
    """A hook's outputs are a list, or from 0.9.2 a tree that takes new leaves with `update`."""
    results = []

    def flat(*args: Any) -> list[Any]:
        results.append(function(*args))
        return list(results[0])

    return wrap_init(flat), lambda outs: getattr(results[0], "update", list)(outs)
