"""The gradient of an update that falls outside the array, which was that of the nearest element.

XLA drops such an update and clamps such a read, which is what "promise_in_bounds" asks for.
"""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp

from jaxcompat._legacy.old_results.handlers import Function, may_be_differentiated

_UNCHECKED = "promise_in_bounds"


def added_at(real: Function, place: Any, /, values: Any, *args: Any, **kwargs: Any) -> Any:
    if "mode" in kwargs or len(args) > 2 or not may_be_differentiated(values):
        return NotImplemented
    return real(place, values, *args, mode=_UNCHECKED, **kwargs)


def index_add(real: Function, /, x: Any, idx: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
    if not may_be_differentiated(y):
        return NotImplemented
    return jnp.asarray(x).at[idx].add(y, mode=_UNCHECKED)


def segment_sum(real: Function, /, data: Any, *args: Any, **kwargs: Any) -> Any:
    if "mode" in kwargs or not may_be_differentiated(data):
        return NotImplemented
    return real(data, *args, mode=_UNCHECKED, **kwargs)
