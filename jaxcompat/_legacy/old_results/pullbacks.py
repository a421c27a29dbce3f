"""What `vjp` made of its primals, and what it returned."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from jax.tree_util import Partial, tree_flatten, tree_unflatten

from jaxcompat._jax import backends, patching

Function = Callable[..., Any]


def keep_numpy_primals() -> None:
    """From 0.8.0 `vjp`, and so `grad`, rounds its primals before the function sees them."""

    def around(canonicalize: Function) -> Function:
        def unless_primal(value: Any) -> Any:
            if isinstance(value, np.ndarray | np.generic):
                caller = sys._getframe(1)
                if caller.f_globals.get("__name__") == patching.__name__:
                    caller = sys._getframe(2)
                if "vjp" in getattr(caller.f_code, "co_qualname", ""):
                    return value
            return canonicalize(value)

        return unless_primal

    patching.wrap(backends.api, "canonicalize_value", around)


def pull_back(pullback: Function, *cotangents: Any) -> Any:
    return pullback(*cotangents)


def _with_residuals(structure: Any, jaxpr: Any, residuals: Any, *cotangents: Any) -> Any:
    return tree_unflatten(structure, residuals)(*cotangents)


def vjp_giving_partial(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Nested as it was, since people read the linear jaxpr and the residuals out of it."""
    out, pullback, *aux = real(*args, **kwargs)
    if not isinstance(pullback, Partial):
        residuals, structure = tree_flatten(pullback)
        linear = Partial(partial(_with_residuals, structure, pullback.jaxpr), residuals)
        pullback = Partial(pull_back, linear)
    return out, pullback, *aux
