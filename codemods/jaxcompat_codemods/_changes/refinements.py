"""What the code around a call shows about a change, beyond the signs that its entry lists."""

from __future__ import annotations

import ast
from functools import cache

from jaxcompat._catalog.model import CallChange
from jaxcompat._catalog.signs import ALWAYS
from jaxcompat_codemods._changes.call_review import Evidence, Review
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import Call
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.tree import is_none

_DISPLAYS = (ast.Dict, ast.List, ast.Tuple)
_MACHINERY = ("jax._src.", "jax.api_util.", "jax.core.", "jax.extend.", "jax.interpreters.")


def can_show(entry: CallChange) -> bool:
    """Whether any source could show that a call is affected."""
    fields = (entry.positional, entry.renamed, entry.positional_only, entry.dropped, entry.defaults)
    is_refined = _is_machinery(entry) or _is_none_prefix(entry)
    return any(fields) or bool(entry.sequences or entry.signs) or is_refined


def refine(
    module: Module, node: ast.expr, entry: CallChange, found: Review, has_as_of: bool
) -> None:
    call = found.call
    if _is_machinery(entry):
        if has_as_of and not entry.signs:
            found.suspect(Evidence.IF_OLD)
    elif entry.replace:
        is_holder = isinstance(module.tree.parents[node], ast.Attribute)
        if not (call or is_holder or roles.is_class_test(module, node)):
            found.needs_shim = min(found.needs_shim, Evidence.RUN_TIME)
    elif _is_none_prefix(entry) and call and _may_hold_none(module, call):
        found.suspect(Evidence.IF_OLD)
    elif entry.handler.endswith(".as_list") and call and found.needs_shim >= Evidence.IF_OLD:
        _keep_list(module, entry, call, found)


@cache
def _is_machinery(entry: CallChange) -> bool:
    """The handler of such a name serves the usual call, and not a corner of it."""
    return bool(entry.handler or entry.replace) and entry.path.startswith(_MACHINERY)


def _is_none_prefix(entry: CallChange) -> bool:
    return entry.handler.endswith(".none_prefix_in_map")


def _may_hold_none(module: Module, call: Call) -> bool:
    """Whether several trees are mapped, and the first is seen to be built with a `None`."""
    first = call.value("tree", 1)
    if first is None or len(call.positional) < 3 or call.get("is_leaf"):
        return False
    displays = (each for each in module.values.candidates(first) if isinstance(each, _DISPLAYS))
    return any(is_none(node) for each in displays for node in ast.iter_child_nodes(each))


def _keep_list(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """A tuple that was a list needs no shim, where it is certain that the call gives one."""
    gives_tuple = not call.is_partial and (entry.signs == ALWAYS or not call.has_splats)
    if gives_tuple and call.node:
        found.needs_shim = Evidence.NONE
        if not roles.is_only_read_as_sequence(module, call.node):
            found.wrapped[call.node] = "builtins.list"
