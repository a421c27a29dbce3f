"""Pytrees."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

HAS_NODE_TABLE = not at_least("0.12.2")

default_registry: Any = borrow("jax.tree_util.*", "jax._src.tree_util.*")
flatten_one_level_with_keys: Function = borrow("jax.tree_util.*", "jax._src.tree_util.*")
node_table: dict[type, Any] = borrow("jax._src.tree_util._registry")
module: ModuleType = borrow("jax._src.tree_util")
no_leaves: Callable[[int], Any] = borrow("jax._src.flattree.nones")
pack_flat_trees: Function = borrow("jax._src.flattree.pack")

defer(globals())
