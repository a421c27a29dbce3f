"""JAX's classes that are made or derived from differently now."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Entry, Member
from jaxcompat._catalog.moves import affects
from jaxcompat._catalog.paths import last_part, package
from jaxcompat._catalog.signs import Passed
from jaxcompat._project.python.tree import last_name, literal
from jaxcompat_codemods._changes.call_review import Evidence, sign_in
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.values import is_inert
from jaxcompat_codemods._rules import old_objects

_CONSTRUCTORS = ("__init__", "__new__")
_AFFECTS_SUBCLASSES = (
    "jax.core.ShapedArray.__init_subclass__",
    "jax.core.ShapedArray.at_least_vspace",
    "jax.core.Tracer.__init__",
)


def apply(context: Context) -> None:
    module = context.module
    for node, name in _uses_of_classes(module) if context.uses_jax else ():
        reach = context.guards.at(node)
        if reach.is_optional or not context.is_enabled(RULE, node):
            continue
        changes = (entry for entry in _by_class()[name] if affects(entry, reach.releases))
        met = [entry for entry in changes if _is_met(context, node, entry)]
        if met and (len(met) > 1 or not _drop_named_shape(context, node, met[0])):
            old_objects.wrap(context, RULE, node, *met)


def _is_met(context: Context, node: ast.expr, entry: Entry) -> bool:
    needed = Evidence.IF_OLD if context.predates(entry) else Evidence.CERTAIN
    return _evidence(context.module, node, entry) >= needed


def _drop_named_shape(context: Context, node: ast.expr, entry: Entry) -> bool:
    call, sign = call_of(context.module, node), next(iter(getattr(entry, "signs", ())), None)
    if call and call.node and isinstance(sign, Passed) and sign.name == "named_shape":
        argument, value = call.get(*sign), call.value(*sign)
        is_last = argument is not None and argument not in call.positional[:-1]
        if argument and value and is_last and _names_no_axes(value) and context.is_placed(node):
            context.claimed.add(value)
            context.rewriter.set_arguments(call.without(argument))
            context.fixed(RULE, node, entry, "Leave out `named_shape`.")
            return True
    return False


def _names_no_axes(shape: ast.expr) -> bool:
    """JAX's own values have no named axes now, so copying theirs gives none either."""
    is_copied = last_name(shape) == "named_shape" and isinstance(shape, ast.Attribute)
    return literal(shape) in ({}, None) or (is_copied and is_inert(shape))


@cache
def _by_class() -> dict[str, list[Entry]]:
    found = defaultdict(list)
    for entry in index.in_namespace(index.PROCESS_WIDE):
        has_signs = isinstance(entry, Member) and entry.name in _CONSTRUCTORS and entry.signs
        if has_signs or entry.path in _AFFECTS_SUBCLASSES:
            found[last_part(entry.owner)].append(entry)
    return dict(found)


def _uses_of_classes(module: Module) -> Iterator[tuple[ast.expr, str]]:
    """Each with the class's own name, which stays the same in all the modules that have had it."""
    classes, tree = _by_class(), module.tree
    imported = {i.name for i in module.names.imports.values() if i.alias.name in classes}
    nodes: list[ast.expr] = [node for name in imported for node in tree.names.get(name, ())]
    nodes += (node for name in classes for node in tree.attributes.get(name, ()))
    for node in nodes:
        path = module.names.resolve(node) or ""
        if package(path) in ("jax", "jaxcompat") and last_part(path) in classes:
            yield node, last_part(path)


def _evidence(module: Module, node: ast.expr, entry: Entry) -> Evidence:
    if entry.path in _AFFECTS_SUBCLASSES:
        parent = module.tree.parents[node]
        is_base = isinstance(parent, ast.ClassDef) and node in parent.bases
        return Evidence.IF_OLD if is_base else Evidence.NONE
    call = call_of(module, node)
    if call is None or call.has_splats or not isinstance(entry, Member):
        return Evidence.NONE
    return max(sign_in(module, sign, call) for sign in entry.signs)


_EXAMPLE = 'import jax\n\nimage = jax.ShapeDtypeStruct((28, 28), "float32"{})\n'

RULE = Rule(
    "changed-class",
    "An empty `named_shape` is dropped. Other old constructors and subclasses get `methods.old`.",
    apply,
    before=_EXAMPLE.format(", named_shape={}"),
    after=_EXAMPLE.format(""),
)
