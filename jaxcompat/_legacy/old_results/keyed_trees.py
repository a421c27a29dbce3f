"""A tree's structure came from its plain flatten function, even where key paths were wanted."""

from __future__ import annotations

from operator import methodcaller
from typing import Any

import jax

from jaxcompat._legacy.old_results.handlers import Function, for_old_signature


@for_old_signature
def register(
    real: Function,
    nodetype: type,
    flatten_with_keys: Function,
    unflatten_func: Function,
    flatten_func: Function | None = None,
) -> Any:
    if flatten_func is None:
        return NotImplemented
    return real(
        nodetype, _with_data_of(flatten_func, flatten_with_keys), unflatten_func, flatten_func
    )


@for_old_signature
def register_class(real: Function, cls: Any) -> Any:
    if not hasattr(cls, "tree_flatten"):
        return NotImplemented
    flatten = methodcaller("tree_flatten")
    with_keys = _with_data_of(flatten, methodcaller("tree_flatten_with_keys"))
    jax.tree_util.register_pytree_with_keys(cls, with_keys, cls.tree_unflatten, flatten)
    return cls


def _with_data_of(flatten: Function, flatten_with_keys: Function) -> Function:
    return lambda node: (flatten_with_keys(node)[0], flatten(node)[1])
