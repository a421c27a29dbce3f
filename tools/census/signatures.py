"""Signatures as text without annotations, and what a change of one breaks."""

from __future__ import annotations

import ast
from typing import NamedTuple


def of_function(arguments: ast.arguments) -> str:
    for node in ast.iter_child_nodes(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return f"({ast.unparse(arguments)})"


def of_class(node: ast.ClassDef) -> str:
    """The constructor's signature, or nothing where the class inherits it."""
    methods = {each.name: each for each in node.body if isinstance(each, ast.FunctionDef)}
    if constructor := methods.get("__init__") or methods.get("__new__"):
        arguments = constructor.args
        del (arguments.posonlyargs or arguments.args)[:1]
        return of_function(arguments)
    markers = " ".join(map(ast.unparse, [*node.bases, *node.decorator_list]))
    # A module of flax's is a dataclass too.
    is_layer = markers in ("Module", "module.Module", "RNNCellBase") and "__call__" in methods
    if "NamedTuple" not in markers and "dataclass" not in markers and not is_layer:
        return ""
    fields = [
        ast.unparse(each.target) + (f"={ast.unparse(each.value)}" if each.value else "")
        for each in node.body
        if isinstance(each, ast.AnnAssign)
    ]
    return f"({', '.join(fields)})"


class Parameters(NamedTuple):
    positional: list[str]
    named: set[str]
    defaults: dict[str, str]
    takes_any_position: bool
    takes_any_name: bool


def parse(signature: str) -> Parameters | None:
    try:
        function = ast.parse(f"def f{signature}: pass").body[0]
    except SyntaxError:  # An unknown signature, or keyword-only dataclass fields in any order.
        return None
    assert isinstance(function, ast.FunctionDef)
    arguments = function.args
    positional = [each.arg for each in arguments.posonlyargs + arguments.args]
    keyword_only = [each.arg for each in arguments.kwonlyargs]
    defaults = [
        *zip(reversed(positional), reversed(arguments.defaults), strict=False),
        *zip(keyword_only, arguments.kw_defaults, strict=True),
    ]
    return Parameters(
        positional,
        {each.arg for each in arguments.args} | set(keyword_only),
        {name: ast.unparse(default) for name, default in defaults if default},
        arguments.vararg is not None,
        arguments.kwarg is not None,
    )


def misreads(old_signature: str, new_signature: str) -> bool:
    """Whether a call that fits the old signature may be accepted, and mean something else."""
    old, new = parse(old_signature), parse(new_signature)
    if old is None or new is None:
        return False
    changed = [(a, b) for a, b in zip(old.positional, new.positional, strict=False) if a != b]
    is_renamed = len(old.positional) == len(new.positional) and not any(
        a in new.positional or b in old.positional for a, b in changed
    )
    is_shifted = bool(changed) and not is_renamed
    return is_shifted or any(new.defaults.get(n, was) != was for n, was in old.defaults.items())


def breaks(old_signature: str, new_signature: str) -> list[str]:
    """How calls that fit the old signature fail, or change meaning, under the new one."""
    old, new = parse(old_signature), parse(new_signature)
    if old is None or new is None:
        return []
    found = []
    old_names, new_names = {*old.positional, *old.named}, {*new.positional, *new.named}
    for name in sorted(old.named - new.named):
        if name in new_names:
            found.append(f"{name} is positional-only")
        elif not new.takes_any_name:
            found.append(f"{name} is gone")
    for position, name in enumerate(old.positional):
        if name in new.positional and new.positional.index(name) != position:
            found.append(f"{name} moved")
        elif name in new.named and name not in new.positional and not new.takes_any_position:
            found.append(f"{name} is keyword-only")
    replacements = new.positional[: len(old.positional)]
    for name in sorted(new_names - new.defaults.keys()):
        if name in old.defaults or (name not in old_names and name not in replacements):
            found.append(f"{name} is required")
    for name, default in old.defaults.items():
        if new.defaults.get(name, default) != default:
            found.append(f"{name} defaults to {new.defaults[name]}, not {default}")
    return found
