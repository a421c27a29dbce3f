"""The classes of JAX's tracers and their traces, and how to put others in their place."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import jax

from jaxcompat._catalog.model import Home
from jaxcompat._jax import ad, core
from jaxcompat._jax.borrowing import Function, borrow, defer


def _class_under(transform: Function, *, of_trace: bool = False) -> type:
    seen = []

    def note(x: Any) -> Any:
        seen.append(type(x._trace if of_trace else x))
        return x.sum()

    jax.eval_shape(transform(note), jax.ShapeDtypeStruct((1,), "float32"))
    return seen[0]


_BATCHING = "jax._src.interpreters.batching.*"

BatchTrace: Any = borrow(_BATCHING, otherwise=partial(_class_under, jax.vmap, of_trace=True))
BatchTracer: Any = borrow(_BATCHING, otherwise=partial(_class_under, jax.vmap))
DynamicJaxprTracer: Any = borrow(
    "jax._src.interpreters.partial_eval.*", otherwise=partial(_class_under, lambda f: f)
)
LinearizeTrace: Any = borrow(
    Home("jax._src.interpreters.ad.*", since="0.4.36"),
    otherwise=partial(_class_under, jax.grad, of_trace=True),
)

_this: Any = sys.modules[__name__]


def is_transforming() -> bool:
    """Tells whether the innermost trace is one of `jvp`, `grad` or `vmap`."""
    if not core.IS_STACKLESS:
        top = core.thread_local_state.trace_state.trace_stack.stack[-1]
        return issubclass(top.trace_type, ad.JVPTrace | _this.BatchTrace)
    with core.take_current_trace() as trace:
        return isinstance(trace, (ad.JVPTrace, _this.BatchTrace, _this.LinearizeTrace))


def replace(subclass_of: Callable[[type], type], namespaces: Iterable[dict[str, Any]]) -> None:
    """Replaces the classes in every module that has imported one.

    In those modules, `type(x) is JVPTracer` then still holds.
    """
    subclasses = {real: subclass_of(real) for real in (ad.JVPTracer, _this.BatchTracer)}
    for names in namespaces:
        is_jaxs = str(names.get("__name__")).startswith("jax.")
        deprecated = names.get("_deprecations") if is_jaxs else None
        for real, subclass in subclasses.items():
            name = real.__name__
            if names.get(name) is real:
                names[name] = subclass
            if isinstance(deprecated, dict) and deprecated.get(name, ("", None))[1] is real:
                deprecated[name] = (deprecated[name][0], subclass)


defer(globals())
