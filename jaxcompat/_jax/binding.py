"""Binding primitives, and asking what is being traced, alike on every release."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax

from jaxcompat._jax import core, partial_eval, shardings


def bind_calling(
    primitive: Any, functions: Sequence[Any], args: Sequence[Any], params: dict[str, Any]
) -> Any:
    """Bind a primitive that takes Python functions, such as `custom_jvp_call`."""
    if core.SUBFUNS_ARE_PARAMS and functions:
        return primitive.bind(*args, subfuns=tuple(functions), **params)
    return primitive.bind(*functions, *args, **params)


def bind_with_trace(primitive: Any, trace: Any, args: Sequence[Any], params: dict[str, Any]) -> Any:
    if core.SUBFUNS_ARE_PARAMS:
        return primitive.bind_with_trace(trace, args, tuple(map(core.typeof, args)), dict(params))
    return primitive.bind_with_trace(trace, args, params)


def is_staging() -> bool:
    """Tells whether primitives are going into a jaxpr, as they do under `jit`."""
    if core.IS_STACKLESS:
        return bool(core.unsafe_am_i_under_a_jit())
    return isinstance(core.find_top_trace(()), partial_eval.DynamicJaxprTrace)


def _mapped_axes() -> list[object]:
    """Names the axes of the enclosing maps, outermost first, less those known to be a `vmap`'s."""
    if core.IS_STACKLESS:
        traces = chain_to(core.trace_ctx.trace)
        batched = {each.axis_data.name for each in traces if hasattr(each, "axis_data")}
        return [name for name in core.trace_ctx.axis_env.axis_sizes if name not in batched]
    frames = core.thread_local_state.trace_state.axis_env
    return [frame.name for frame in frames if frame.name is not core.no_axis_name]


def device_axes() -> tuple[object, ...]:
    """Names the enclosing axes that run over devices, as far as JAX tells."""
    if shardings.HAS_PVARY and (manual := jax.sharding.get_abstract_mesh().manual_axes):
        return tuple(manual)
    return tuple(_mapped_axes()[:1])


def chain_to(trace: Any) -> list[Any]:
    """The traces from evaluation up to this one, on a release whose traces have parents."""
    chain = []
    while trace is not None and trace is not core.eval_trace:
        chain.append(trace)
        trace = getattr(trace, "parent_trace", None)
    return [core.eval_trace, *reversed(chain)]


def staged_functions() -> list[tuple[int, bool]]:
    """For each function that is being staged, outermost first: its trace's level, and whether it
    is a `jit` or a `pmap`.
    """
    if core.IS_STACKLESS:
        frames = [
            (level, trace.frame)
            for level, trace in enumerate(chain_to(core.trace_ctx.trace))
            if isinstance(trace, partial_eval.DynamicJaxprTrace)
        ]
    else:
        mains = core.thread_local_state.trace_state.trace_stack.stack
        frames = [(m.level, frame) for m in mains for frame in getattr(m, "jaxpr_stack", ())]
    # From 0.8.0 a `pmap` is a `shard_map`, which hides the `jit` around it.
    jits = ("jit", "pjit", "pmap", "shard_map")
    return [(level, getattr(each.debug_info, "traced_for", "") in jits) for level, each in frames]
