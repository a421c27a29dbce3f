"""Custom derivative rules that use values of the jitted function in which they were defined.

`jit` once differentiated its function while tracing it. Now the rules run after the trace has
ended, when those values are gone.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax

from jaxcompat._jax import backends, core, patching

Function = Callable[..., Any]


def _is_about_a_dead_tracer(error: Exception) -> bool:
    is_lowering = isinstance(error, TypeError) and "No constant handler" in str(error)
    return isinstance(error, jax.errors.UnexpectedTracerError) or (
        is_lowering and "Tracer" in str(error)
    )


def _around(run: Function) -> Function:
    def inline_if_needed(
        inferred: Any, operands: Any, fun: Function, args: Any, kwargs: Any
    ) -> Any:
        try:
            return run(inferred, operands, fun, args, kwargs)
        except Exception as error:
            is_transformed = any(isinstance(each, core.Tracer) for each in operands)
            if not (is_transformed and _is_about_a_dead_tracer(error)):
                raise
        # A tracer that really has leaked makes this raise as well.
        results = jax.tree_util.tree_map(jax.numpy.asarray, fun(*args, **kwargs))
        leaves, structure = jax.tree_util.tree_flatten(results)
        return results, leaves, structure, operands, inferred.params["jaxpr"], None, None, []

    return inline_if_needed


def differentiate_while_tracing() -> None:
    if backends.RUNS_JIT_APART_FROM_TRACING:
        patching.wrap(backends.pjit, "_run_python_pjit", _around)
