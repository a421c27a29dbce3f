"""A constant that a `jit` with `inline=True` returns inside another stayed a constant."""

from __future__ import annotations

from functools import wraps
from typing import Any

import jax
import numpy as np

from jaxcompat._jax import binding, core
from jaxcompat._legacy.old_results.handlers import Function


def jit(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if not args or kwargs.get("inline") is not True:
        return NotImplemented
    jitted = real(*args, **kwargs)

    @wraps(jitted)
    def call(*values: Any, **named: Any) -> Any:
        result = jitted(*values, **named)
        if not binding.is_staging() or jax.config.jax_disable_jit:
            return result
        leaves, tree = jax.tree_util.tree_flatten(result)
        outputs = jitted.trace(*values, **named).jaxpr.jaxpr.outvars
        results = map(_constant_or, outputs[len(outputs) - len(leaves) :], leaves)
        return jax.tree_util.tree_unflatten(tree, results)

    for name in ("lower", "trace", "eval_shape", "clear_cache"):
        setattr(call, name, getattr(jitted, name))
    return call


def _constant_or(output: Any, traced: Any) -> Any:
    if not isinstance(output, core.Literal) or output.aval.shape:
        return traced
    value = np.asarray(output.val)
    return value.item() if output.aval.weak_type else value.astype(output.aval.dtype)[()]
