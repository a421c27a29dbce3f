"""Whether some code cannot do without a name, as against trying it or asking for it."""

from __future__ import annotations

import ast

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._project.guards.reach import Guards
from jaxcompat._project.python.code import code_of
from jaxcompat._project.python.tree import UnparsableError, last_name

_ASKS = ("hasattr", "getattr", "find_spec")


def uses_of(path: str, data: bytes, is_method: bool) -> list[bool]:
    """For each use of the name in a module, whether the module stops if the name is missing."""
    name = path.rpartition(".")[2]
    try:
        code = code_of(data, "")
    except UnparsableError:
        return []
    guards = Guards(code, (NEWEST,), is_old=True)
    imports = (
        each for each in code.names.imports.values() if f"{each.loads}.".startswith(f"{path}.")
    )
    attributes = (
        node
        for node in code.tree.attributes.get(name, ())
        if is_method or code.names.resolve(node) == path
    )
    holders = (code.tree.parents[node] for node in code.tree.strings if node.value == name)
    callees = (last_name(each.func) for each in holders if isinstance(each, ast.Call))
    return [
        *map(guards.needs, imports),
        *(guards.at(node).is_required for node in attributes),
        *(False for callee in callees if callee in _ASKS),
    ]
