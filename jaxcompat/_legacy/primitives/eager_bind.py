"""Binding a primitive to operands that no transformation is tracing."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from jaxcompat._jax import ad, batching, core
from jaxcompat._jax import partial_eval as pe


@cache
def _passing_through() -> tuple[Any, ...]:
    return (
        ad.JVPTrace,
        getattr(ad, "LinearizeTrace", ad.JVPTrace),
        batching.BatchTrace,
        pe.JaxprTrace,
    )


def _has_own_impl(prim: Any) -> bool:
    impl = vars(prim).get("impl")
    module = getattr(getattr(impl, "func", impl), "__module__", None) or "jax"
    return type(prim) is core.Primitive and module.partition(".")[0] not in ("jax", "jaxcompat")


def _is_own_and_untraced(prim: Any, args: tuple[Any, ...]) -> bool:
    return _has_own_impl(prim) and not any(isinstance(arg, core.Tracer) for arg in args)


def call_impl_in_place(real: Callable[..., Any], prim: Any, /, *args: Any, **params: Any) -> Any:
    """Call the implementation as a plain function, unless the call is being staged out.

    JAX now checks every operand, and leaves all transformations before it calls. An implementation
    could take any object, and could use tracers that reached it in a closure.
    """
    if not _is_own_and_untraced(prim, args):
        return NotImplemented
    trace = innermost = core.trace_ctx.trace
    while isinstance(trace, _passing_through()):
        trace = trace.parent_trace
    is_unchanged = innermost is trace and all(map(core.valid_jaxtype, args))
    if is_unchanged or not isinstance(trace, core.EvalTrace):
        return NotImplemented
    return prim.impl(*args, **params)


def keep_host_values(real: Callable[..., Any], prim: Any, /, *args: Any, **params: Any) -> Any:
    """JAX now narrows them first, so that an implementation in NumPy would lose its precision."""
    if _is_own_and_untraced(prim, args) and isinstance(core.trace_ctx.trace, core.EvalTrace):
        return prim.impl(*args, **params)
    return NotImplemented
