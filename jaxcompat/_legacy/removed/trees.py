"""Removed parts of `jax.tree_util`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Union

from jax.tree_util import DictKey, FlattenedIndexKey, GetAttrKey, SequenceKey, tree_map

BuiltInKeyEntry = Union[SequenceKey, DictKey, GetAttrKey, FlattenedIndexKey]  # noqa: UP007


class _KeyPathEntry(NamedTuple):
    key: Any

    def pprint(self) -> str:
        return str(self)


class GetitemKeyPathEntry(_KeyPathEntry):
    def __str__(self) -> str:
        return f"[{self.key!r}]"


class AttributeKeyPathEntry(_KeyPathEntry):
    def __str__(self) -> str:
        return f".{self.key}"


def register_keypaths(ty: type, handler: Callable[[Any], Iterable[Any]]) -> None:
    """Has no effect: JAX fixes a type's keys when the type is registered."""


def build_tree(treedef: Any, xs: Any) -> Any:
    """Turn nested iterables into a tree of the same nesting."""

    def leaves(node: Any, nested: Any) -> list[Any]:
        if node.num_nodes == node.num_leaves == 1:
            return [nested]
        pairs = zip(node.children(), nested, strict=True)
        return [leaf for child, part in pairs for leaf in leaves(child, part)]

    return treedef.unflatten(leaves(treedef, xs))


def replace_nones(sentinel: Any, tree: Any) -> Any:
    return tree_map(lambda x: sentinel if x is None else x, tree, is_leaf=lambda x: x is None)
