"""Between `ShardingSpec` and the meshes, partition counts and shardings that say the same."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from jaxcompat._jax import shardings
from jaxcompat._legacy.parallel import sharding_specs

_specs: Any = shardings.sharding_specs if shardings.HAS_PMAP_SHARDING else sharding_specs
ShardingSpec = _specs.ShardingSpec
NoSharding, Chunked, Unstacked = _specs.NoSharding, _specs.Chunked, _specs.Unstacked
ShardedAxis, Replicated = _specs.ShardedAxis, _specs.Replicated


def stacked_spec(rank: int, axis: int | None, size: int) -> Any:
    """The spec of a `pmap` result that is mapped along `axis`."""
    dimensions = [Unstacked(size) if each == axis else NoSharding() for each in range(rank)]
    return ShardingSpec(dimensions, [Replicated(size) if axis is None else ShardedAxis(0)])


def unstacked_axes(spec: Any) -> tuple[int, ...]:
    return tuple(axis for axis, how in enumerate(spec.sharding) if isinstance(how, Unstacked))


def _cuts(how: Any) -> list[int]:
    return [how.size] if isinstance(how, Unstacked) else getattr(how, "chunks", [])


def named_sharding(devices: Any, spec: Any) -> NamedSharding:
    """Places an array as `spec` does, except that unstacked dimensions stay, with size 1."""
    cuts = [cut for how in spec.sharding for cut in _cuts(how)]
    roles = spec.mesh_mapping or [Replicated(1)]
    sizes = {
        (f"cut{role.axis}" if isinstance(role, ShardedAxis) else f"copies{number}"): (
            cuts[role.axis] if isinstance(role, ShardedAxis) else role.replicas
        )
        for number, role in enumerate(roles)
    }
    names = (f"cut{number}" for number in count())
    partitions = [tuple(next(names) for _ in _cuts(how)) or None for how in spec.sharding]
    mesh = Mesh(np.reshape(devices, tuple(sizes.values())), tuple(sizes))
    return NamedSharding(mesh, PartitionSpec(*partitions))


def mesh_sharding_specs(
    axis_sizes: Mapping[Any, int], axis_names: Sequence[Any], allow_uneven_axes: bool = False
) -> Callable[[Any, Mapping[Any, int]], Any]:
    for_rank = new_mesh_sharding_specs(axis_sizes, axis_names)

    def for_aval(aval: Any, aval_axes: Mapping[Any, int]) -> Any:
        spec = for_rank(len(aval.shape), aval_axes)
        for length, how in zip(aval.shape, spec.sharding, strict=True):
            if not allow_uneven_axes and length % math.prod(_cuts(how)):
                raise ValueError(f"{how} does not divide a dimension of size {length}")
        return spec

    return for_aval


def new_mesh_sharding_specs(
    axis_sizes: Mapping[Any, int], axis_names: Sequence[Any]
) -> Callable[[int, Mapping[Any, int]], Any]:
    def for_rank(num_dimensions: int, aval_axes: Mapping[Any, int]) -> Any:
        cuts = sorted(aval_axes, key=aval_axes.__getitem__)
        chunks = [
            [axis_sizes[name] for name in cuts if aval_axes[name] == dimension]
            for dimension in range(num_dimensions)
        ]
        return ShardingSpec(
            [Chunked(sizes) if sizes else NoSharding() for sizes in chunks],
            [
                ShardedAxis(cuts.index(name)) if name in cuts else Replicated(axis_sizes[name])
                for name in axis_names
            ],
        )

    return for_rank


def partitioned_sharding_spec(
    num_partitions: int, partitions: Sequence[int] | None, aval: Any
) -> Any:
    rank = len(aval.shape)
    if partitions is None:
        copies = [Replicated(num_partitions)] if num_partitions > 1 else []
        return ShardingSpec([NoSharding()] * rank, copies)
    if len(partitions) != rank:
        raise ValueError(f"{partitions} does not have a count for each dimension of {aval.shape}")
    return ShardingSpec([Chunked([n]) for n in partitions], [ShardedAxis(n) for n in range(rank)])


def create_pmap_sharding_spec(
    shape: Sequence[int], sharded_dim: int | None = 0, sharded_dim_size: int | None = None
) -> Any:
    if sharded_dim_size is None:
        if sharded_dim is None:
            raise ValueError("a spec without a sharded dimension needs `sharded_dim_size`")
        sharded_dim_size = shape[sharded_dim]
    return stacked_spec(len(shape), sharded_dim, sharded_dim_size)


def spec_for_aval(
    aval: Any, sharded_dim: int | None = 0, sharded_dim_size: int | None = None
) -> Any:
    return create_pmap_sharding_spec(aval.shape, sharded_dim, sharded_dim_size)


def sharding_proto(spec: Any) -> Any:
    """The `OpSharding` that puts each piece on the device of its number."""
    placed = named_sharding(jax.devices()[: math.prod(spec.mesh_shape)], spec)
    return placed._to_xla_hlo_sharding(len(spec.sharding)).to_proto()
