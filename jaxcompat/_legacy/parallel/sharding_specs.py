"""`ShardingSpec` and its parts: how an array is cut up, and which piece each device holds."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

Index = int | slice | tuple[int | slice, ...]


@dataclass(frozen=True)
class NoSharding:
    """Every piece has the whole of this dimension."""


@dataclass(frozen=True, repr=False)
class Unstacked:
    """Each piece has one index of this dimension, and so one dimension less."""

    size: int

    def __repr__(self) -> str:
        return f"Unstacked({self.size})"


@dataclass(repr=False)
class Chunked:
    """This dimension is cut into `chunks[0]` parts, each of those into `chunks[1]`, and so on."""

    chunks: list[int]

    def __post_init__(self) -> None:
        self.chunks = list(self.chunks)

    def __hash__(self) -> int:
        return hash(tuple(self.chunks))

    def __repr__(self) -> str:
        return f"Chunked({','.join(map(str, self.chunks))})"


@dataclass(frozen=True)
class ShardedAxis:
    """An axis of the grid of devices that runs along the cut with this number."""

    axis: int


@dataclass(frozen=True)
class Replicated:
    """An axis of the grid of devices along which all hold the same piece."""

    replicas: int


Dimension = NoSharding | Unstacked | Chunked


def _cuts(dimension: Dimension) -> list[int]:
    if isinstance(dimension, Unstacked):
        return [dimension.size]
    return dimension.chunks if isinstance(dimension, Chunked) else []


def _piece(dimension: Dimension, length: int, number: int) -> int | slice:
    count = math.prod(_cuts(dimension))
    if length % count or (isinstance(dimension, Unstacked) and length != count):
        raise ValueError(f"{dimension} does not fit a dimension of size {length}")
    if isinstance(dimension, Unstacked):
        return number
    width = length // count
    return slice(None) if count == 1 else slice(number * width, (number + 1) * width)


@dataclass(frozen=True, init=False, repr=False)
class ShardingSpec:
    sharding: tuple[Dimension, ...]
    mesh_mapping: tuple[ShardedAxis | Replicated, ...]

    def __init__(
        self, sharding: Iterable[Dimension], mesh_mapping: Iterable[ShardedAxis | Replicated]
    ) -> None:
        vars(self).update(sharding=tuple(sharding), mesh_mapping=tuple(mesh_mapping))

    def __repr__(self) -> str:
        return f"ShardingSpec({self.sharding}, {self.mesh_mapping})"

    @property
    def mesh_shape(self) -> tuple[int, ...]:
        cuts = [cut for dimension in self.sharding for cut in _cuts(dimension)]
        return tuple(
            cuts[role.axis] if isinstance(role, ShardedAxis) else role.replicas
            for role in self.mesh_mapping
        )

    def indices(self, shape: Sequence[int]) -> np.ndarray:
        """Gives each place in the grid of devices the index of its piece in an array of `shape`."""
        grid = np.empty(self.mesh_shape, dtype=object)
        for place in np.ndindex(grid.shape):
            along_cuts = sorted(
                (role.axis, step)
                for role, step in zip(self.mesh_mapping, place, strict=True)
                if isinstance(role, ShardedAxis)
            )
            steps = (step for _, step in along_cuts)
            index = []
            for dimension, length in zip(self.sharding, shape, strict=True):
                number = 0
                for cut in _cuts(dimension):
                    number = number * cut + next(steps)
                index.append(_piece(dimension, length, number))
            grid[place] = tuple(index)
        return grid


def spec_to_indices(shape: Sequence[int], spec: ShardingSpec) -> tuple[Index, ...]:
    return tuple(spec.indices(shape).flat)
