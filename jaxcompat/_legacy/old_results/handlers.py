"""What the handlers share."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._jax import arrays, core

Function = Callable[..., Any]

# The first spares most calls the slow test that `jax.Array` makes.
_NUMERIC = (arrays.ArrayImpl, int, float, np.ndarray, np.generic, complex, jax.Array)


def promote_to_inexact(*values: Any) -> list[Any]:
    return arrays.promote_dtypes_inexact(*values)


def is_numeric(value: Any) -> bool:
    """Whether this is a number or an array, and not some other object with a `dtype`."""
    return isinstance(value, _NUMERIC)


def is_known_scalar(value: Any) -> bool:
    """Whether this is one number, and the host can read it now."""
    return is_numeric(value) and not isinstance(value, core.Tracer) and not np.ndim(value)


def kind_of(value: Any) -> str:
    """NumPy's letter for the kind of dtype, or a question mark for what is not numeric."""
    if not isinstance(value, _NUMERIC):
        return "?"
    dtype = getattr(value, "dtype", None)
    return getattr(np.asarray(value).dtype if dtype is None else dtype, "kind", "?")


def all_integers(*values: Any) -> bool:
    """Booleans count as integers."""
    for value in values:
        # The commonest case, without the two calls.
        kind = value.aval.dtype.kind if type(value) is arrays.ArrayImpl else kind_of(value)
        if kind not in "biu":
            return False
    return bool(values)


def for_old_signature(handler: Function) -> Function:
    """Leave to JAX any call with a keyword that the handler does not know, such as a newer one."""
    known = frozenset(signature(handler).parameters)

    @wraps(handler)
    def guarded(real: Function, /, *args: Any, **kwargs: Any) -> Any:
        return handler(real, *args, **kwargs) if known.issuperset(kwargs) else NotImplemented

    # Most calls name no keyword, and are spared a frame.
    vars(guarded)["without_keywords"] = handler
    return guarded


def may_be_differentiated(*values: Any) -> bool:
    for value in values:
        if isinstance(value, core.Tracer) and jnp.issubdtype(value.dtype, jnp.inexact):
            return True
    return False
