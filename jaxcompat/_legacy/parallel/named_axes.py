"""The `in_axes` and `out_axes` of `xmap`: which dimensions of an array have names."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp


class FrozenDict(Mapping[Any, Any]):
    """A hashable mapping, as used for `axis_sizes` and `axis_resources`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.contents = dict(*args, **kwargs)

    def __getitem__(self, key: Any) -> Any:
        return self.contents[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.contents)

    def __len__(self) -> int:
        return len(self.contents)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return f"FrozenDict({self.contents})"


@dataclass(frozen=True, eq=False)
class NamedAxes:
    positions: dict[Hashable, int]
    rank: int | None
    """The rank that a list without `...` asserts."""
    written: Any

    def check_rank(self, rank: int, where: str) -> None:
        if self.rank not in (None, rank) or any(n >= rank for n in self.positions.values()):
            raise ValueError(f"xmap's {where} {self.written} does not fit an array of rank {rank}")

    def _in_order(self, names: Sequence[Hashable]) -> list[int]:
        return [self.positions[name] for name in names if name in self.positions]

    def to_front(self, value: Any, names: Sequence[Hashable]) -> Any:
        """Move the named dimensions to the front, in the order of `names`."""
        sources = self._in_order(names)
        return jnp.moveaxis(value, sources, range(len(sources))) if sources else value

    def from_front(self, value: Any, names: Sequence[Hashable]) -> Any:
        self.check_rank(jnp.ndim(value), "out_axes")
        targets = self._in_order(names)
        return jnp.moveaxis(value, range(len(targets)), targets) if targets else value


def _describes_one_array(node: Any) -> bool:
    if not isinstance(node, dict | list | tuple):
        return False
    items = node.values() if isinstance(node, dict) else node
    return jax.tree_util.all_leaves([item for item in items if item is not None])


def _parsed(written: Any, where: str) -> NamedAxes:
    rank = None
    if isinstance(written, dict) and all(isinstance(key, int) and key >= 0 for key in written):
        names = written
    elif isinstance(written, list | tuple):
        is_open = len(written) > 0 and written[-1] is ...
        rank = None if is_open else len(written)
        listed = enumerate(written[:-1] if is_open else written)
        names = {position: name for position, name in listed if name is not None}
    else:
        raise TypeError(
            f"xmap's {where} describes an array by a list of names, such as ['batch', ...], or a "
            f"dict from positions that are not negative to names, and not by {written!r}"
        )
    if len(set(names.values())) != len(names):
        raise ValueError(f"xmap's {where} has an axis name twice in {written}")
    return NamedAxes({name: position for position, name in names.items()}, rank, written)


def parse_axes(axes: Any, where: str) -> Any:
    """Returns the same tree, with a `NamedAxes` for each description of an array."""
    if isinstance(axes, tuple) and not axes:
        return ()
    return jax.tree_util.tree_map(lambda w: _parsed(w, where), axes, is_leaf=_describes_one_array)
