"""The tables of pytree node types that `tree_util` kept in Python, beside those in jaxlib."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from jax.tree_util import PyTreeDef, tree_structure

from jaxcompat._jax import trees


class RegistryEntry(NamedTuple):
    to_iter: Callable[[Any], Any]
    from_iter: Callable[[Any, Any], Any]


class _KeyedEntry(NamedTuple):
    flatten_with_keys: Callable[[Any], Any]
    unflatten_func: Callable[[Any, Any], Any]


def _subclasses(kind: type) -> set[type]:
    found: set[type] = set()
    waiting = [kind]
    while waiting:
        new: set[type] = set(type.__subclasses__(waiting.pop())) - found
        found |= new
        waiting += new
    return found


def _node(kind: type, data: Any, children: list[Any]) -> Any:
    structure: Any = PyTreeDef
    leaves = [tree_structure(0)] * len(children)
    return structure.from_node_data_and_children(trees.default_registry, (kind, data), leaves)


def _entry(kind: type) -> RegistryEntry:
    def from_iter(data: Any, children: Any) -> Any:
        children = list(children)
        return _node(kind, list(data) if kind is dict else data, children).unflatten(children)

    return RegistryEntry(trees.default_registry.flatten_one_level, from_iter)


class _Nodes(Mapping[type, RegistryEntry]):
    """jaxlib's table, which answers for one type at a time."""

    def __getitem__(self, kind: type) -> RegistryEntry:
        if not isinstance(kind, type) or not trees.default_registry.is_node(kind):
            raise KeyError(kind)
        return _entry(kind)

    def __iter__(self) -> Iterator[type]:
        return filter(trees.default_registry.is_node, _subclasses(object))

    def __len__(self) -> int:
        return sum(1 for _ in self)


registry = _Nodes()


def _nodes() -> Mapping[type, Any]:
    return trees.node_table if trees.HAS_NODE_TABLE else registry


class _KeyedNodes(Mapping[type, _KeyedEntry]):
    def __getitem__(self, kind: type) -> _KeyedEntry:
        return _KeyedEntry(trees.flatten_one_level_with_keys, _nodes()[kind].from_iter)

    def __iter__(self) -> Iterator[type]:
        return iter(_nodes())

    def __len__(self) -> int:
        return len(_nodes())


registry_with_keypaths = _KeyedNodes()
