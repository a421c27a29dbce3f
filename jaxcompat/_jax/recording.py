"""Recording operations between two points of a program, where JAX wants a function to trace."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from jaxcompat._jax import core, source_info_util
from jaxcompat._jax import partial_eval as pe
from jaxcompat._jax.versions import at_least


class Recording(NamedTuple):
    inputs: list[Any]
    finish: Callable[[Sequence[Any]], Callable[..., list[Any]]]
    """`finish` takes the results, and returns a function that computes them from other inputs."""


def _replay(jaxpr: Any, constants: Any, *rest: object) -> Callable[..., list[Any]]:
    return partial(core.eval_jaxpr, jaxpr, constants)


@contextmanager
def _on_trace_stack(avals: list[Any]) -> Iterator[Recording]:
    with core.new_main(pe.DynamicJaxprTrace, dynamic=True) as main:
        frame = pe.JaxprStackFrame()
        main.jaxpr_stack = (frame,)
        trace = pe.DynamicJaxprTrace(main, core.cur_sublevel())

        def finish(results: Sequence[Any]) -> Callable[..., list[Any]]:
            owner = [trace] if at_least("0.4.29") else []
            return _replay(*frame.to_jaxpr(*owner, [trace.full_raise(x) for x in results]))

        yield Recording([trace.new_arg(aval) for aval in avals], finish)


def _since(release: str, *arguments: Any) -> tuple[Any, ...]:
    return arguments if at_least(release) else ()


@contextmanager
def _as_current_trace(avals: list[Any]) -> Iterator[Recording]:
    debug_info = None
    if at_least("0.5.1"):
        inputs, results = ("",) * len(avals), ("",) * (len(avals) - 1)
        debug_info = core.DebugInfo("loops.Scope", "<loop body>", inputs, results)
    parent = _since("0.6.2", core.trace_ctx.trace)
    trace = pe.DynamicJaxprTrace(*_since("0.5.0", debug_info), *parent)
    where = _since("0.6.1", source_info_util.current())

    def finish(results: Sequence[Any]) -> Callable[..., list[Any]]:
        tracers = [trace.to_jaxpr_tracer(x, *where) for x in results]
        return _replay(
            *trace.to_jaxpr(tracers, *_since("0.5.1", debug_info), *_since("0.6.2", *where))
        )

    with core.set_current_trace(trace):
        yield Recording([trace.new_arg(aval, *where) for aval in avals], finish)


@contextmanager
def recording(examples: Sequence[Any]) -> Iterator[Recording]:
    """Record the block's operations. The first input is the index, and results match the rest."""
    start = _as_current_trace if at_least("0.4.36") else _on_trace_stack
    with start([core.shaped_abstractify(example) for example in examples]) as started:
        yield started
