"""For `migrate --run`: whether an old result differs from today's, for the values of one call."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

Function = Callable[..., Any]

_LEAVES = (jax.Array, np.ndarray, np.generic, int, float, complex, str, type, np.dtype)


def on_difference(
    old: Function, new: Function, args: Any, kwargs: Any, tell: Callable[[], None]
) -> None:
    """Calls `tell` unless both give the same values and derivatives. Under `jit`, that is later."""
    leaves, tree = jax.tree_util.tree_flatten((args, kwargs))
    # Calling a function of the program's once more could change what the program does.
    if not all(isinstance(leaf, _LEAVES) for leaf in leaves):
        return tell()
    is_traced = any(map(_is_traced_float, leaves))
    leaves = [jax.lax.stop_gradient(x) if _is_traced_float(x) else x for x in leaves]
    try:
        before, after = (_outcome(each, leaves, tree, is_traced) for each in (old, new))
    except Exception:
        return tell()
    flatten: Function = jax.tree_util.tree_flatten
    (olds, old_tree), (news, new_tree) = flatten(before), flatten(after)
    if old_tree != new_tree or list(map(_type_of, olds)) != list(map(_type_of, news)):
        return tell()

    def compare(olds: Any, news: Any) -> None:
        if not all(map(_is_same, olds, news)):
            tell()

    if any(isinstance(each, jax.core.Tracer) for each in olds + news):
        return jax.debug.callback(compare, olds, news)
    return compare(olds, news)


def _outcome(function: Function, leaves: list[Any], tree: Any, is_traced: bool) -> Any:
    """Computes the result, and a derivative too if the call is traced and may yet need one."""
    places = [place for place, leaf in enumerate(leaves) if _is_float(leaf)]

    def of_floats(*floats: Any) -> Any:
        given = dict(zip(places, floats, strict=True))
        args, kwargs = tree.unflatten(given.get(n, leaf) for n, leaf in enumerate(leaves))
        return function(*args, **kwargs)

    floats = [leaves[place] for place in places]
    result = of_floats(*floats)
    if not is_traced:
        return result
    # Tangents that are all alike would hide which element a derivative comes from.
    tangents = [jnp.cos(jnp.arange(x.size)).reshape(x.shape).astype(x.dtype) for x in floats]
    derivatives = jax.tree_util.tree_leaves(jax.jvp(of_floats, floats, tangents)[1])
    return result, list(filter(_is_float, derivatives))


def _is_float(value: Any) -> bool:
    return isinstance(value, jax.Array) and jax.dtypes.issubdtype(value.dtype, jnp.inexact)


def _is_traced_float(value: Any) -> bool:
    return isinstance(value, jax.core.Tracer) and _is_float(value)


def _type_of(value: Any) -> object:
    if not isinstance(value, jax.Array):
        return type(value), getattr(value, "dtype", None)
    return value.shape, value.dtype, value.aval.weak_type, isinstance(value, jax.core.Tracer)


def _is_same(old: Any, new: Any) -> bool:
    try:
        return np.array_equal(old, new) or np.array_equal(old, new, equal_nan=True)
    except TypeError:
        return False
