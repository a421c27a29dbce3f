"""What `partial_eval` used to record about a traced function, for error messages."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from jax import tree_util

from jaxcompat._jax import api_util
from jaxcompat._legacy.tracing.api_util import flattened_fun_in_tree

Function = Callable[..., Any]


class DebugInfo(NamedTuple):
    func_src_info: str | None
    signature: inspect.Signature | None
    in_tree: Any
    out_tree: Callable[[], Any] | None
    has_kwargs: bool
    traced_for: str


def debug_info(fn: Function, in_tree: Any, *rest: Any) -> DebugInfo:
    """`rest` is `has_kwargs` and `traced_for`, after a thunk for the output's tree from 0.4.6."""
    *thunks, has_kwargs, traced_for = rest
    out_tree = thunks[0] if thunks else None
    source, signature = api_util.fun_sourceinfo(fn), _signature(fn)
    return DebugInfo(source, signature, in_tree, out_tree, has_kwargs, traced_for)


def debug_info_without_out_tree(real: Function, /, *args: Any) -> Any:
    return real(*args[:2], None, *args[2:]) if len(args) == 4 else NotImplemented


def debug_info_final(fn: Any, traced_for: str) -> DebugInfo:
    in_tree, has_kwargs = flattened_fun_in_tree(fn) or (None, False)
    return debug_info(fn.f, in_tree, has_kwargs, traced_for)


def _signature(fn: Function) -> inspect.Signature | None:
    try:
        return inspect.signature(fn)
    except (TypeError, ValueError):
        return None


def _numbered(tree: Any) -> Any:
    return tree.unflatten(range(tree.num_leaves))


def _paths(tree: Any) -> list[Any]:
    return [path for path, _ in tree_util.tree_leaves_with_path(tree)]


def sig_info(dbg: DebugInfo) -> inspect.BoundArguments | None:
    if dbg.in_tree is None or dbg.signature is None:
        return None
    args, kwargs = _numbered(dbg.in_tree) if dbg.has_kwargs else (_numbered(dbg.in_tree), {})
    try:
        return dbg.signature.bind(*args, **kwargs)
    except TypeError:
        return None


def arg_info_all(dbg: DebugInfo) -> list[tuple[str, Any]] | None:
    bound = sig_info(dbg)
    if bound is None:
        return None
    return [(name, path) for name, value in bound.arguments.items() for path in _paths(value)]


def result_info(dbg: DebugInfo) -> list[Any] | None:
    return None if dbg.out_tree is None else _paths(_numbered(dbg.out_tree()))


def arg_info_flattened(flat_pos: Sequence[int]) -> str:
    return f"the flattened arguments at {list(flat_pos)}"


def arg_info_pytree(fn: Function, in_tree: Any, has_kwargs: bool, flat_pos: Sequence[int]) -> str:
    bound = sig_info(debug_info(fn, in_tree, has_kwargs, ""))
    if bound is None:
        return arg_info_flattened(flat_pos)
    names = [
        repr(name)
        for name, value in bound.arguments.items()
        if set(tree_util.tree_leaves(value)) & set(flat_pos)
    ]
    return f"the argument{'s' * (len(names) > 1)} {' and '.join(names)}"
