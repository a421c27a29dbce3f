"""`ppermute` over an axis of `vmap`, which once went the other way than over an axis of `pmap`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._legacy.parallel.inner_axes import inner_pmap_axes


def _is_vectorized(axis_name: Any) -> jax.Array:
    """Inside `jit` it is not known yet what maps the axis, so the answer is staged."""
    is_batched = jax.custom_batching.custom_vmap(lambda index: jnp.bool_(False))
    is_batched.def_vmap(lambda *_: (jnp.bool_(axis_name not in inner_pmap_axes.get()), False))
    return is_batched(jax.lax.axis_index(axis_name))


def ppermute(real: Callable[..., Any], x: Any, axis_name: Any, perm: Any) -> Any:
    pairs = list(map(tuple, perm))
    backwards = real(x, axis_name, [(target, source) for source, target in pairs])
    choose = partial(jnp.where, _is_vectorized(axis_name))
    return jax.tree_util.tree_map(choose, backwards, real(x, axis_name, pairs))


def pshuffle(real: Callable[..., Any], x: Any, axis_name: Any, perm: Any) -> Any:
    if sorted(perm) != list(range(len(perm))):
        return NotImplemented
    return ppermute(jax.lax.ppermute, x, axis_name, zip(perm, range(len(perm)), strict=True))
