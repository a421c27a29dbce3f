"""`ParsedPartitionSpec`: a partition spec with a tuple of mesh axes for every dimension."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import Any

from jax.sharding import PartitionSpec

from jaxcompat._jax import shardings

_Axes = tuple[Any, ...] | None
"""None is an unconstrained dimension."""


class SpecSync(IntEnum):
    """How closely a parsed spec still follows the one that the user wrote."""

    OUT_OF_SYNC = 0
    DIM_PERMUTE = 1
    IN_SYNC = 2


def _parsed(entry: Any) -> _Axes:
    if entry is PartitionSpec.UNCONSTRAINED:
        return None
    return () if entry is None else tuple(entry) if isinstance(entry, list | tuple) else (entry,)


def _unparsed(axes: _Axes) -> Any:
    if axes is None:
        return PartitionSpec.UNCONSTRAINED
    return axes[0] if len(axes) == 1 else axes or None


class ParsedPartitionSpec:
    def __init__(
        self, user_spec: Any, partitions: Iterable[_Axes], sync: SpecSync = SpecSync.IN_SYNC
    ) -> None:
        self.unsafe_user_spec, self.partitions, self.sync = user_spec, tuple(partitions), sync

    @classmethod
    def from_user_input(
        cls, entry: Any, arg_name: str, allow_unconstrained_dims: bool = False
    ) -> ParsedPartitionSpec:
        if entry is not None and not isinstance(entry, PartitionSpec):
            raise TypeError(f"{arg_name} must be a PartitionSpec or None, not {entry!r}")
        partitions = [_parsed(each) for each in entry or ()]
        if None in partitions and not allow_unconstrained_dims:
            raise ValueError(f"{arg_name} cannot have unconstrained dimensions: {entry}")
        return ParsedPartitionSpec(entry, partitions)

    @property
    def user_spec(self) -> Any:
        if self.sync != SpecSync.IN_SYNC:
            raise AssertionError("this spec has changed since the user wrote it")
        return self.unsafe_user_spec

    def get_partition_spec(self) -> PartitionSpec:
        return PartitionSpec(*map(_unparsed, self.partitions))

    def insert_axis_partitions(self, dim: int, val: _Axes) -> ParsedPartitionSpec:
        padded = [*self.partitions, *[()] * (dim - len(self))]
        sync = SpecSync.OUT_OF_SYNC if val else SpecSync.DIM_PERMUTE
        return ParsedPartitionSpec(self.unsafe_user_spec, [*padded[:dim], val, *padded[dim:]], sync)

    def __len__(self) -> int:
        return len(self.partitions)

    def __getitem__(self, dimension: Any) -> Any:
        return self.partitions[dimension]

    def __iter__(self) -> Iterator[_Axes]:
        return iter(self.partitions)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ParsedPartitionSpec) and other.partitions == self.partitions

    def __hash__(self) -> int:
        return hash(self.partitions)

    def __repr__(self) -> str:
        return f"{type(self).__name__}(partitions={self.partitions})"


class CanonicalizedParsedPartitionSpec(ParsedPartitionSpec):
    """This parsed spec leaves out the unsharded dimensions at its end."""

    def __init__(self, parsed_pspec: ParsedPartitionSpec) -> None:
        kept = max((n + 1 for n, axes in enumerate(parsed_pspec) if axes != ()), default=0)
        super().__init__(parsed_pspec.unsafe_user_spec, parsed_pspec[:kept], parsed_pspec.sync)


REPLICATED = CanonicalizedParsedPartitionSpec(ParsedPartitionSpec(None, ()))


def get_array_mapping(axis_resources: Iterable[_Axes]) -> OrderedDict[Any, int]:
    return OrderedDict((axis, n) for n, axes in enumerate(axis_resources) for axis in axes or ())


def get_unconstrained_dims(sharding: Any) -> set[int]:
    return {n for n, entry in enumerate(sharding.spec) if entry is PartitionSpec.UNCONSTRAINED}


def parse_flatten_op_sharding(op_sharding: Any, mesh: Any) -> list[ParsedPartitionSpec]:
    found = shardings.parse_flatten_op_sharding(op_sharding, mesh)
    specs = (
        found
        if shardings.PARSES_TO_PARTITION_SPEC
        else [each.get_partition_spec() for each in found]
    )
    return [ParsedPartitionSpec.from_user_input(spec, "op_sharding") for spec in specs]
