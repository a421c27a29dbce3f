"""Removed parts of `jax.lax`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import jax
from jax import lax
from jax.typing import ArrayLike

from jaxcompat._jax import core, mlir

T = TypeVar("T")


def tie_in(x: object, y: T) -> T:
    return y


def zeros_like_array(x: ArrayLike) -> jax.Array:
    return lax.full_like(x, 0)


def all_gather_invariant(x: Any, axis_name: Any, *, axis: int = 0, tiled: bool = False) -> Any:
    return lax.all_gather(x, axis_name, axis=axis, tiled=tiled, to="invarying")


def _retired(name: str, function: Callable[..., Any]) -> Any:
    """A primitive that can key a rule table and be bound, and that JAX never emits."""
    primitive = core.Primitive(name)
    primitive.bind = function
    return primitive


select_p = _retired("select", lax.select)
# Old code is shown it in equations, from which it may build a jaxpr.
select_p.def_abstract_eval(lambda which, *cases: lax.select_n_p.abstract_eval(which, *cases)[0])
mlir.register_lowering(select_p, mlir.lower_fun(lax.select, multiple_results=False))
broadcast_p = _retired("broadcast", lax.broadcast)
tie_in_p = _retired("tie_in", tie_in)
random_gamma_grad_p = _retired("random_gamma_grad", lax.random_gamma_grad)


def without_batching_dims(real: Any, numbers: Any) -> Any:
    """Prints the dimension numbers of a gather or a scatter by their first three fields."""
    if any(numbers[3:]):
        return NotImplemented
    fields = (
        f"{name}={value!r}" for name, value in zip(numbers._fields, numbers[:3], strict=False)
    )
    return f"{type(numbers).__name__}({', '.join(fields)})"


def all_gather_done(x: T) -> T:
    """`all_gather_start` is the whole collective, so there is nothing to wait for."""
    return x
