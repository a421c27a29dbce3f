"""Small private helpers that JAX's own tests import, and that no longer exist."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

import jax
import jax.numpy as jnp

from jaxcompat._jax import primitives
from jaxcompat._legacy.tracing.control_flow import forget_staged_functions
from jaxcompat._runtime.placeholders import UnavailableError

_Function = Callable[..., Any]


def jit_of_either_kind(real: _Function, use_cpp_jit: bool, *args: Any, **kwargs: Any) -> Any:
    return real(*args, **kwargs)


def tuple_replace(tupl: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    items = list(tupl)
    items[index] = item
    return tuple(items)


def process_pytree(process_node: _Function, tree: Any) -> tuple[Any, Any]:
    structure: Any
    leaves, structure = jax.tree_util.tree_flatten(tree)
    return structure.walk(
        lambda children, _: process_node(children), lambda x: x, leaves
    ), structure


def device_put_raw(x: Any, weak_type: bool | None = None) -> jax.Array:
    if isinstance(x, jax.Array) or weak_type is None:
        return jnp.asarray(x)
    array = jnp.asarray(x)
    return primitives.convert_element_type(array, array.dtype, weak_type)


def get_if_single_primitive(fun: _Function, *args: Any) -> Any:
    """The primitive that `fun` does nothing but apply to its arguments, if there is one."""
    try:
        jaxpr = jax.make_jaxpr(fun)(*args).jaxpr
    except Exception:
        return None
    while [(each.invars, each.outvars) for each in jaxpr.eqns] == [(jaxpr.invars, jaxpr.outvars)]:
        (equation,) = jaxpr.eqns
        if equation.primitive.name not in ("jit", "pjit"):
            return equation.primitive
        jaxpr = equation.params["jaxpr"].jaxpr
    return None


def pad_jaxpr_constvars(*args: Any) -> NoReturn:
    raise UnavailableError("`cond` no longer gives its branches the same constants.")


vars(pad_jaxpr_constvars)["cache_clear"] = forget_staged_functions
