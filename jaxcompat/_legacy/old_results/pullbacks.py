"""What `vjp` made of its primals, and what it returned."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np
from jax.tree_util import Partial, tree_flatten, tree_unflatten

from jaxcompat._jax import backends, patching

Function = Callable[..., Any]


def keep_numpy_primals() -> None:
    """From 0.8.0 `vjp`, and so `grad`, rounds its primals before the function sees them."""

    def around(canonicalize: Function) -> Function:
        def unless_primal(value: Any) -> Any:
            return value if isinstance(value, np.ndarray | np.generic) else canonicalize(value)

        return unless_primal

    # Nothing else in the module that defines `vjp` rounds a value.
    owner: Any = backends.api
    if not backends.API_IMPORTS_CANONICALIZE_VALUE:
        owner = vars(backends.api)["dtypes"] = SimpleNamespace(**vars(backends.dtypes))
    patching.wrap(owner, "canonicalize_value", around)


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
