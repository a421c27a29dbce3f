"""Map primitives, which JAX dropped in 0.10.0."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._jax import core
from jaxcompat._legacy.tracing.dispatch import Dispatcher
from jaxcompat._legacy.tracing.jaxprs import bind_params, function_and_params
from jaxcompat._runtime import scope


class MapPrimitive(core.Primitive):
    """Old interpreters see it. For all of JAX's transformations it is its implementation."""

    multiple_results = True
    map_primitive = True

    def bind(self, *args: Any, subfuns: Sequence[Any] = (), **params: Any) -> Any:
        if "call_jaxpr" in params:
            subfuns, params = function_and_params(params)
        fun, *operands = *subfuns, *args
        trace = core.trace_ctx.trace
        if isinstance(trace, Dispatcher):
            return trace.process_map(self, fun, operands, params)
        return self.impl(fun, *operands, **params)

    def get_bind_params(self, params: dict[str, Any]) -> Any:
        return bind_params(params, scope.caller())


def _pmap(fun: Any, *args: Any, out_axes_thunk: Callable[[], Any], **params: Any) -> list[Any]:
    options = {name: params[name] for name in ("axis_name", "in_axes", "devices", "backend")}
    # The output axes are known only once the function has run.
    stacked = jax.pmap(fun.call_wrapped, **options)(*args)
    return [
        out[0] if axis is None else jnp.moveaxis(out, 0, axis)
        for out, axis in zip(stacked, out_axes_thunk(), strict=True)
    ]


xla_pmap_p = MapPrimitive("xla_pmap")
xla_pmap_p.def_impl(_pmap)
