"""The helpers of `jax.util` that JAX's private module dropped, or gave another meaning."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from jaxcompat._jax import api_util

T = TypeVar("T")


def as_hashable_function(closure: Hashable) -> Callable[[Callable[..., Any]], Any]:
    return lambda function: api_util.HashableFunction(function, closure)


def wrap_name(name: str, transform_name: str) -> str:
    return f"{transform_name}({name})"


def extend_name_stack(stack: str, name: str = "") -> str:
    return f"{stack}{name}/"


def split_dict(dct: Mapping[Any, T], names: Iterable[Any]) -> list[T]:
    """The values in the order of `names`, which must name every key."""
    names = list(names)
    values = [dct[name] for name in names]
    if len(values) != len(dct):
        raise AssertionError(f"{names} does not name each key of {list(dct)} once")
    return values


def split_merge(
    predicate: Callable[[T], object], xs: Sequence[T]
) -> tuple[list[T], list[T], Callable[[Sequence[Any], Sequence[Any]], list[Any]]]:
    """The items that pass, those that fail, and a function that interleaves two such lists."""
    passing: list[int] = []
    failing: list[int] = []
    for position, item in enumerate(xs):
        (passing if predicate(item) else failing).append(position)

    def merge(new_lhs: Sequence[Any], new_rhs: Sequence[Any]) -> list[Any]:
        placed = dict(zip(passing, new_lhs, strict=True)) | dict(zip(failing, new_rhs, strict=True))
        return [placed[position] for position in range(len(placed))]

    return [xs[i] for i in passing], [xs[i] for i in failing], merge


def unzip4(wxyzs: Iterable[Iterable[Any]]) -> tuple[tuple[Any, ...], ...]:
    first, second, third, fourth = tuple(zip(*wxyzs, strict=True)) or ((),) * 4
    return first, second, third, fourth


class WrapHashably:
    """Makes any value hashable, by its identity."""

    def __init__(self, val: object) -> None:
        self.val = val

    def __hash__(self) -> int:
        return id(self.val)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WrapHashably) and other.val is self.val
