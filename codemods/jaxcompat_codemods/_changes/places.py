"""Where in the source a change may strike that belongs to no function of JAX's."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._changes import operator_places, particular_places
from jaxcompat_codemods._engine.mentions import calls_of, mentions
from jaxcompat_codemods._engine.module import Module

# How code that handles objects of a class usually calls them, beside the class's own name.
_OTHER_NAMES = {
    "ArgInfo": "args_info",
    "Compiled": "compile",
    "Jaxpr": "jaxpr make_jaxpr",
    "JaxprEqn": "eqn eqns",
    "Lowered": "lower",
    "ModuleContext": "module_context",
    "PyTreeDef": "treedef tree_def tree_structure tree_flatten",
    "ShapedArray": "aval get_aval",
    "Trace": "_trace",
    "Var": "invars outvars",
}
_NOT_CLASSES = ("Array", "config", "jax", "numpy")


def places_of(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """For a patch or a special method, which no attribute in the source names."""
    if entry.places:
        home = operator_places if hasattr(operator_places, entry.places) else particular_places
        find: particular_places.Finder = getattr(home, entry.places)
        return find(module, entry)
    holder = last_part(entry.owner)
    if entry.name in ("__init__", "__new__", "__call__"):
        return calls_of(module, holder)
    is_special = entry.name.startswith("__") and holder not in _NOT_CLASSES
    # Only code that names a primitive can bind it.
    return mentions(module, holder if is_special or holder.endswith("_p") else entry.name)


def may_hold(module: Module, entry: Entry, receiver: ast.expr) -> bool:
    """Whether the expression may be of the class that has this member."""
    holder = last_part(entry.owner)
    if holder == "at":
        return isinstance(receiver, ast.Subscript) and last_name(receiver.value) == "at"
    words = f"{holder} {_OTHER_NAMES.get(holder, '')}"
    is_distinctive = "_" in entry.name.strip("_")
    return holder == "Array" or is_distinctive or bool(mentions(module, words))
