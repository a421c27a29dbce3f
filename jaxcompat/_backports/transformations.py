"""Additions to the top level of `jax`, and the arguments that its transformations gained."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
from jax.custom_batching import custom_vmap
from jax.tree_util import tree_leaves, tree_map

from jaxcompat._backports._modern import modern
from jaxcompat._jax import shardings

Function = Callable[..., Any]


def typeof(x: Any) -> Any:
    return modern("jax.core.raise_to_shaped")(modern("jax.core.get_aval")(x))


@contextmanager
def threefry_partitionable(new_val: bool) -> Iterator[None]:
    before = jax.config.values["jax_threefry_partitionable"]
    jax.config.update("jax_threefry_partitionable", new_val)
    try:
        yield
    finally:
        jax.config.update("jax_threefry_partitionable", before)


def process_indices(backend: Any = None) -> list[int]:
    return list(range(jax.process_count(backend)))


def copy_to_host_async(x: Any) -> Any:
    for leaf in tree_leaves(x):
        if isinstance(leaf, jax.Array):
            leaf.copy_to_host_async()
    return x


def is_distributed() -> bool:
    return shardings.global_state.client is not None


def itemsize_bits(dtype: Any) -> int:
    dtype = jnp.dtype(dtype)
    if jnp.issubdtype(dtype, jnp.integer):
        return int(jnp.iinfo(dtype).bits)
    return int(jnp.finfo(dtype).bits if jnp.issubdtype(dtype, jnp.floating) else 8 * dtype.itemsize)


def fwd_and_bwd(
    fun: Function, argnums: int | Sequence[int], has_aux: bool = False, jitted: bool = True
) -> tuple[Function, Function]:
    positions = (argnums,) if isinstance(argnums, int) else tuple(argnums)

    def forward(*args: Any, **kwargs: Any) -> Any:
        def of_chosen(*chosen: Any) -> Any:
            given = {p % len(args): value for p, value in zip(positions, chosen, strict=True)}
            return fun(*(given.get(p, value) for p, value in enumerate(args)), **kwargs)

        return jax.vjp(of_chosen, *(args[p] for p in positions), has_aux=has_aux)  # type: ignore[call-overload]

    def backward(residuals: Function, cotangent: Any) -> Any:
        gradients = residuals(cotangent)
        return gradients[0] if isinstance(argnums, int) else gradients

    return (jax.jit(forward), jax.jit(backward)) if jitted else (forward, backward)


def jit_as_decorator(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return NotImplemented if args or "fun" in kwargs else partial(real, **kwargs)


def pure_callback(
    real: Function, callback: Function, result_shape_dtypes: Any, *args: Any, **kwargs: Any
) -> Any:
    if "vmap_method" not in kwargs:
        return NotImplemented
    method = kwargs.pop("vmap_method")
    if method in (None, "sequential", "sequential_unrolled"):
        return real(callback, result_shape_dtypes, *args, **kwargs)
    if method == "legacy_vectorized":
        return real(callback, result_shape_dtypes, *args, **kwargs, vectorized=True)
    if method not in ("expand_dims", "broadcast_all"):
        raise ValueError(f"unknown vmap_method {method!r}")
    options = {"sharding": kwargs.pop("sharding")} if "sharding" in kwargs else {}

    def giving(results: Any) -> Function:
        @custom_vmap
        def call(operands: Any) -> Any:
            return real(callback, results, *operands[0], **operands[1], **options)

        @call.def_vmap
        def on_batch(size: int, are_batched: Any, operands: Any) -> tuple[Any, Any]:
            copies = size if method == "broadcast_all" else 1

            def with_axis(x: Any, is_batched: bool) -> Any:
                return x if is_batched else jnp.broadcast_to(x, (copies, *jnp.shape(x)))

            batch = tree_map(lambda r: jax.ShapeDtypeStruct((size, *r.shape), r.dtype), results)
            outputs = giving(batch)(tree_map(with_axis, operands, are_batched[0]))
            return outputs, tree_map(lambda _: True, outputs)

        return call

    return giving(result_shape_dtypes)((args, kwargs))
