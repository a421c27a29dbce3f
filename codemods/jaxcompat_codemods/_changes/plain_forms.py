"""Plain JAX for calls that would otherwise need their handler."""

from __future__ import annotations

import ast

from jaxcompat._catalog.model import CallChange
from jaxcompat._catalog.signs import ALWAYS, Spelled
from jaxcompat._project.python.tree import items_of, literal
from jaxcompat_codemods._changes.call_review import AS_ARRAY, Evidence, Review, Wrapper, sign_in
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import Call
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.ranks import is_column, rank

_BATCHING = Spelled(
    r"\[\.\.\.|None[],]|axis=-[23]|-1, -2|-2, -1|stack\(|einsum|broadcast_to|vmap|tile"
)


def keep_list(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """A tuple that was a list needs no shim, where it is certain that the call gives one."""
    gives_tuple = not call.is_partial and (entry.signs == ALWAYS or not call.has_splats)
    if gives_tuple and call.node and found.needs_shim >= Evidence.IF_OLD:
        found.needs_shim = Evidence.NONE
        if not roles.is_only_read_as_sequence(module, call.node):
            found.wrapped[call.node] = Wrapper("builtins.list")


def convert_items(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """Lists among the items to stack need no shim, where they are written in the call."""
    items = items_of(call.value("tup", 0))
    if lists := [each for each in items if module.values.kind(each) == "sequence"]:
        found.needs_shim = Evidence.NONE
        found.wrapped |= dict.fromkeys(lists, AS_ARRAY)


def fill_with_zeros(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    if not call.has_splats and not call.get("prototype"):
        found.needs_shim = Evidence.NONE
        found.function = entry.path.replace("empty", "zeros")


def copy_if_needed(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """`numpy.array(x, copy=False)` was `numpy.asarray(x)`."""
    argument, wish = call.get("copy"), literal(call.value("copy"))
    if wish is True or not (argument or call.has_splats):
        found.needs_shim = Evidence.NONE
    elif argument and wish is False:
        rest = call.without(argument)
        if rest.bind(["object", "dtype", "order"]) and rest.positional:
            found.call, found.function, found.needs_shim = rest, "numpy.asarray", Evidence.NONE
        else:
            found.suspect(Evidence.CERTAIN)


def convert_integer(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """A Python integer used to become the default float."""
    value = call.value("x", 0)
    if value and len(call.arguments) == 1 and module.values.kind(value) == "int":
        found.needs_shim = Evidence.NONE
        found.wrapped[value] = Wrapper("jax.numpy.asarray", ", float")


def assume_positive(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    argument, is_positive = call.get("sym_pos"), literal(call.value("sym_pos"))
    if argument and isinstance(is_positive, bool) and not (call.has_splats or call.get("assume_a")):
        code = '"pos"'.replace('"', module.source.quote)
        if call.node and not module.tree.enclosing_strings(call.node):
            without = call.without(argument)
            found.call = without.with_added("assume_a", code) if is_positive else without
            found.needs_shim = Evidence.NONE


def name_the_vmap_method(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """Old code passes no `vmap_method`, so a splat beside `vectorized` holds none either."""
    argument, is_vectorized = call.get("vectorized"), literal(call.value("vectorized"))
    if not (argument and call.node and isinstance(is_vectorized, bool)) or call.get("vmap_method"):
        return
    if not module.tree.enclosing_strings(call.node):
        method = "legacy_vectorized" if is_vectorized else "sequential"
        code = method.join(module.source.quote * 2)
        found.call = call.without(argument).with_added("vmap_method", code)
        found.needs_shim = Evidence.NONE


def solve_for_columns(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """Only a batch of systems with a batch of vectors changed, and most code has neither."""
    a, b = call.value("a", 0), call.value("b", 1)
    of_a, of_b = rank(module, a), rank(module, b)
    if is_column(b) or (of_a or 3) < 3 or of_b == 1 or (of_a and of_b and of_a != of_b + 1):
        found.needs_shim = Evidence.NONE
    elif of_a and of_b and b and call.node and module.values.kind(b) in ("array", "numpy"):
        found.needs_shim = Evidence.NONE
        found.wrapped |= {b: Wrapper("", "[..., None]"), call.node: Wrapper("", "[..., 0]")}
    elif found.needs_shim == Evidence.IF_OLD and not _has_batches(module, call):
        found.needs_shim = Evidence.RUN_TIME
    else:
        found.is_guess = not entry.helper


def _has_batches(module: Module, call: Call) -> bool:
    """Whether the arguments are made as batches are, or the file makes any array of three axes."""
    ranks = (rank(module, each) or 0 for each in module.tree.all(ast.Call))
    return sign_in(module, _BATCHING, call) == Evidence.IF_OLD or any(each > 2 for each in ranks)
