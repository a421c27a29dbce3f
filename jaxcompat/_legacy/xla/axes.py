"""Named axes as translation rules saw them: positions in a grid of replicas."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from itertools import product
from typing import Any, NamedTuple

from jaxcompat._jax import shardings


class AxisEnv(NamedTuple):
    nreps: int
    names: tuple[Any, ...]
    sizes: tuple[int, ...]


def axis_env_of(axis_context: Any) -> AxisEnv:
    """The axes that are mapped where an MLIR module is being lowered."""
    if hasattr(axis_context, "manual_axes") and hasattr(axis_context, "mesh"):
        shape = axis_context.mesh.shape
        sizes = {name: size for name, size in shape.items() if name in axis_context.manual_axes}
        return AxisEnv(math.prod(sizes.values()), tuple(sizes), tuple(sizes.values()))
    env = getattr(axis_context, "axis_env", None)
    return AxisEnv(1, (), ()) if env is None else AxisEnv(env.nreps, env.names, env.sizes)


def replica_context(axes: Sequence[tuple[Hashable, int]]) -> Any:
    """The axis context in which MLIR lowerings find these axes mapped."""
    names, sizes = zip(*axes, strict=True)
    if shardings.HAS_PMAP_SHARDING:
        env = shardings.AxisEnv(math.prod(sizes), names, sizes)
        return shardings.ReplicaAxisContext(env)
    return shardings.SPMDAxisContext(shardings.AbstractMesh(sizes, names), frozenset(names))


def extend_axis_env(env: AxisEnv, name: Hashable, size: int) -> AxisEnv:
    return AxisEnv(env.nreps, (*env.names, name), (*env.sizes, size))


def axis_read(axis_env: AxisEnv, axis_name: Hashable) -> int:
    """The position of the innermost axis of that name."""
    positions = {name: position for position, name in enumerate(axis_env.names)}
    if axis_name not in positions:
        raise NameError(f"unbound axis name: {axis_name}")
    return positions[axis_name]


def axis_groups(axis_env: AxisEnv, name: Any) -> tuple[tuple[int, ...], ...]:
    """The sets of replicas that differ only along the named axis or axes."""
    names = name if isinstance(name, tuple | list) else [name]
    within = [axis_read(axis_env, each) for each in names]
    unnamed, remainder = divmod(axis_env.nreps, math.prod(axis_env.sizes))
    if remainder:
        raise ValueError(f"{axis_env.nreps} replicas do not fill axes of sizes {axis_env.sizes}.")
    grid = (*axis_env.sizes, unnamed)

    def offsets(axes: list[int]) -> list[int]:
        steps = ([i * math.prod(grid[axis + 1 :]) for i in range(grid[axis])] for axis in axes)
        return [sum(parts) for parts in product(*steps)]

    firsts = offsets([axis for axis in range(len(grid)) if axis not in within])
    return tuple(tuple(first + offset for offset in offsets(within)) for first in firsts)


def groups_of_environment(real: Any, axis_env: Any, name: Any) -> Any:
    return axis_groups(axis_env, name) if hasattr(axis_env, "nreps") else NotImplemented
