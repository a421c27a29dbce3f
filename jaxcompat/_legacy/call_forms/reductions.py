"""Reductions whose `initial` is an array, which was broadcast against the result."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp

from jaxcompat._legacy.call_forms.arguments import Function
from jaxcompat._runtime.shortcut import idle_when


def _broadcasting_initial(combine: Function, neutral: Function) -> Function:
    """`neutral` gives a scalar that changes nothing once `initial` has been combined in."""

    @idle_when(lambda *_, **kwargs: "initial" not in kwargs)
    def handler(real: Function, /, *args: Any, **kwargs: Any) -> Any:
        initial: Any = kwargs.get("initial")
        if getattr(initial, "ndim", 0) == 0:
            return NotImplemented
        result = real(*args, **{**kwargs, "initial": neutral(initial)})
        return combine(result, initial.astype(result.dtype))

    return handler


sum_from_array = _broadcasting_initial(jnp.add, lambda _: 0)
prod_from_array = _broadcasting_initial(jnp.multiply, lambda _: 1)
max_from_array = _broadcasting_initial(jnp.maximum, jnp.min)
min_from_array = _broadcasting_initial(jnp.minimum, jnp.max)
