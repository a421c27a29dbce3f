"""`sharded_jit`, whose partition specs count the pieces of each dimension."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any

import jax
from jax.tree_util import tree_flatten, tree_leaves, tree_unflatten

from jaxcompat._jax import api_util
from jaxcompat._legacy.parallel.positional_sharding import PositionalSharding


def with_sharding_constraint(x: Any, partitions: Sequence[int] | None) -> Any:
    if partitions is None:
        return x
    count, devices = math.prod(partitions), jax.local_devices()
    if count > len(devices):
        raise ValueError(f"{partitions} needs {count} devices, and there are {len(devices)}")
    layout = PositionalSharding(devices[:count]).reshape(tuple(partitions))
    return jax.lax.with_sharding_constraint(x, layout)


def get_num_partitions(*partitions: Any) -> int | None:
    counts = {math.prod(spec) for spec in tree_leaves(partitions)}
    if len(counts) > 1:
        raise ValueError(f"partition specs must agree on the number of pieces: {sorted(counts)}")
    return counts.pop() if counts else None


def _constrained(name: str, tree: Any, parts: Any) -> Any:
    leaves, structure = tree_flatten(tree)
    specs = api_util.flatten_axes(name, structure, parts)
    return tree_unflatten(structure, map(with_sharding_constraint, leaves, specs))


def sharded_jit(
    fun: Callable[..., Any],
    in_parts: Any,
    out_parts: Any,
    num_partitions: int | None = None,
    local_in_parts: Any = None,
    local_out_parts: Any = None,
    local_num_partitions: int | None = None,
    static_argnums: int | Iterable[int] = (),
) -> Callable[..., Any]:
    if (local_in_parts, local_out_parts, local_num_partitions) != (None, None, None):
        raise NotImplementedError("jaxcompat's sharded_jit cannot span processes; use jax.jit")
    if num_partitions is not None and get_num_partitions(in_parts, out_parts) not in (
        None,
        num_partitions,
    ):
        raise ValueError(f"the partition specs do not make {num_partitions} pieces")
    static = (static_argnums,) if isinstance(static_argnums, int) else tuple(static_argnums)

    @wraps(fun)
    def partitioned(*args: Any) -> Any:
        dynamic = tuple(arg for number, arg in enumerate(args) if number not in static)
        placed = iter(_constrained("sharded_jit in_parts", dynamic, in_parts))
        result = fun(*(arg if n in static else next(placed) for n, arg in enumerate(args)))
        return _constrained("sharded_jit out_parts", result, out_parts)

    return jax.jit(partitioned, static_argnums=static)
