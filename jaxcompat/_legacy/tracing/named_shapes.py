"""Shapes with named axes. Abstract values no longer record them."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from jaxcompat._jax import core


class NamedShape:
    def __init__(self, *positional: Any, **named: int) -> None:
        self.positional = core.canonicalize_shape(positional)
        self._named = named

    @property
    def rank(self) -> int:
        return self.positional_rank + self.named_rank

    @property
    def positional_rank(self) -> int:
        return len(self.positional)

    @property
    def named_rank(self) -> int:
        return len(self._named)

    @property
    def names(self) -> Any:
        return self._named.keys()

    @property
    def named_sizes(self) -> Any:
        return self._named.values()

    @property
    def named_items(self) -> Any:
        return self._named.items()

    @property
    def total(self) -> int:
        return math.prod([*self.positional, *self.named_sizes])

    def __getitem__(self, axis: Any) -> Any:
        return self._named[axis] if isinstance(axis, str) else self.positional[axis]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.positional)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple):
            other = NamedShape(*other)
        return isinstance(other, NamedShape) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.positional, frozenset(self.named_items)))

    def __repr__(self) -> str:
        axes = [*map(str, self.positional), *(f"{name}={size}" for name, size in self.named_items)]
        return f"({', '.join(axes)})"


def as_named_shape(shape: Any) -> NamedShape:
    if isinstance(shape, NamedShape):
        return shape
    return NamedShape(shape) if isinstance(shape, int) else NamedShape(*shape)


def join_named_shapes(*named_shapes: Mapping[Hashable, int]) -> dict[Hashable, int]:
    joined = {name: size for shape in named_shapes for name, size in shape.items()}
    if any(joined[name] != size for shape in named_shapes for name, size in shape.items()):
        raise TypeError(f"An axis name has different sizes in {named_shapes}")
    return joined
