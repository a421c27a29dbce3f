"""The axis of an inner `pmap`, which runs as a `vmap` and must not behave like one."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._jax import batching

Rule = Callable[..., Any]

inner_pmap_axes = ContextVar[tuple[Hashable, ...]]("inner_pmap_axes", default=())


def _with_groups(prim: Any, plain: Rule, data: Any, values: Any, dims: Any, **params: Any) -> Any:
    groups, key = params["axis_index_groups"], "axes" if "axes" in params else "axis_name"
    names = params[key] if isinstance(params[key], tuple) else (params[key],)
    if groups is None or names != (data.name,):
        return plain(data, values, dims, **params)
    member = object()
    within_group = partial(prim.bind, **{**params, "axis_index_groups": None, key: (member,)})
    pairs = zip(values, dims, strict=True)
    rows = [batching.bdim_at_front(value, axis, data.size) for value, axis in pairs]
    results = [
        jax.vmap(within_group, axis_name=member)(*(row[np.array(group)] for row in rows))
        for group in groups
    ]
    order = np.argsort(np.concatenate(groups))
    joined = jax.tree_util.tree_map(lambda *parts: jnp.concatenate(parts)[order], *results)
    return joined, [0] * len(joined) if prim.multiple_results else 0


@cache
def _allow_groups() -> None:
    """JAX refuses `axis_index_groups` over an axis of `vmap`."""
    lax, rules = jax.lax, batching.fancy_primitive_batchers
    for prim in (lax.psum_p, lax.pmax_p, lax.pmin_p, lax.all_gather_p, lax.all_to_all_p):
        rules[prim] = partial(_with_groups, prim, rules[prim])


@contextmanager
def inner_pmap_axis(name: Hashable) -> Iterator[None]:
    _allow_groups()
    token = inner_pmap_axes.set((*inner_pmap_axes.get(), name))
    try:
        yield
    finally:
        inner_pmap_axes.reset(token)
