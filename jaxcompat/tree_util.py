"""The mirror of `jax.tree_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.tree_util import *
    from jax.tree_util import tree_map as _tree_multimap
    from jaxcompat._backports.tree_util import (
        KeyEntry as KeyEntry,
        KeyPath as KeyPath,
        flatten_one_level as flatten_one_level,
        flatten_one_level_with_keys as flatten_one_level_with_keys,
        register_dataclass as register_dataclass,
        register_static as register_static,
        tree_broadcast as tree_broadcast,
        tree_reduce_associative as tree_reduce_associative,
    )
    from jaxcompat._legacy.removed.trees import (
        AttributeKeyPathEntry as AttributeKeyPathEntry,
        GetitemKeyPathEntry as GetitemKeyPathEntry,
        build_tree as build_tree,
        register_keypaths as register_keypaths,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    default_registry = _untyped
    is_tree_node = _untyped
    tree_multimap = _tree_multimap

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.tree_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
