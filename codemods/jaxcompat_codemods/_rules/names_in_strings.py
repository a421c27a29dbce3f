"""Removed names that are given as strings: patch targets, `getattr`, `hasattr` and imports."""

from __future__ import annotations

import ast

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import CallForm, Entry, OldResult, Removed
from jaxcompat._catalog.moves import Move, affects, in_mirror, modern, move_of
from jaxcompat._catalog.paths import is_library, is_mirror, last_part, owner
from jaxcompat._catalog.signs import Spelled
from jaxcompat._catalog.wrapping import needs_dated_mirror
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import last_name, string
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._changes.helper_code import as_lambda
from jaxcompat_codemods._changes.refinements import can_show
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.templates import Part, Site, is_loose, template
from jaxcompat_codemods._engine.values import is_inert

_TAKE_A_PATH = ("patch", "setattr", "delattr", "import_module", "importorskip")
_TAKE_AN_OWNER = ("object", "spy", "getattr", "setattr", "delattr")


def apply(context: Context) -> None:
    tree = context.module.tree
    for name in {*_TAKE_A_PATH, *_TAKE_AN_OWNER}:
        for function in [*tree.names.get(name, ()), *tree.attributes.get(name, ())]:
            call = tree.parents[function]
            if isinstance(call, ast.Call) and call.func is function and call.args:
                _review(context, call)
    for function in tree.names.get("hasattr", ()) if context.options.as_of else ():
        _review_probe(context, tree.parents[function])
    for node in [*tree.attributes.get("__dict__", ()), *tree.names.get("vars", ())]:
        match node if isinstance(node, ast.Attribute) else tree.parents[node]:
            case ast.Attribute(value=holder) | ast.Call(args=[holder]):
                _review_dictionary(context, holder)


def _review_dictionary(context: Context, holder: ast.expr) -> None:
    """The source does not show which functions are taken from there, nor how they are called."""
    as_of = context.options.as_of
    if not as_of or context.module.names.resolve(holder) != "jax.numpy":
        return
    releases = context.guards.at(holder).releases
    if releases and as_of < releases[-1] and context.is_enabled(RULE, holder):
        change = f"The dictionary of `jax.numpy` no longer has the functions of JAX {as_of}."
        context.report(RULE, holder, change, "Name the functions, so that each can be migrated.")


def _review_probe(context: Context, call: ast.AST) -> None:
    """If the `else` needs removed names too, it is for an older JAX. The probe must stay true."""
    module, branch = context.module, context.module.tree.parents[call]
    if isinstance(branch, ast.BoolOp) and isinstance(branch.op, ast.And):
        branch = module.tree.parents[branch]
    if not isinstance(branch, ast.If) or not isinstance(call, ast.Call) or len(call.args) != 2:
        return
    holder, releases = call.args[0], context.guards.at(branch).releases
    path = module.names.resolve(holder) or ""
    reference = _reference_at(context, holder, path) if is_library(path) and releases else None
    move = reference and move_of(f"{path}.{string(call.args[1])}", releases)
    if not (reference and move and move.mirror) or move.is_deprecated or move.is_module:
        return
    as_of = context.options.as_of
    was_there = as_of and isinstance(move.entry, Removed) and move.entry.is_old_on(as_of)
    is_stale = was_there and set(releases) <= context.guards.fallbacks.failing(branch.orelse)
    if not is_stale or context.obstacle(reference) or not context.is_enabled(RULE, holder):
        return
    if context.shim(RULE, holder, move.entry, move.mirror):
        context.claimed.add(reference)
        context.rewriter.respell(reference, holder, owner(move.mirror), is_module=True)


def _review(context: Context, call: ast.Call) -> None:
    function, (first, *others) = last_name(call.func), call.args
    if function == "getattr" and len(others) == 1 and string(others[0]) is None:
        _review_computed(context, call, first, others[0])
    if function in _TAKE_A_PATH and (path := string(first)):
        node = first
    elif function in _TAKE_AN_OWNER and others and (name := string(others[0])):
        if function == "getattr" and len(others) > 1:
            return
        node, path = others[0], f"{context.module.names.resolve(first)}.{name}"
    else:
        return
    if not is_library(path) or is_mirror(path) or not context.is_enabled(RULE, node):
        return
    reach = context.guards.at(call)
    move = move_of(path, reach.releases) if reach.releases and not reach.is_optional else None
    if move and move.public != move.old and (move.public or not move.is_deprecated):
        if node is first:
            _migrate_path(context, node, path, move)
        else:
            _migrate_attribute(context, first, node, path, move)


def _review_computed(context: Context, call: ast.Call, holder: ast.expr, name: ast.expr) -> None:
    """`getattr(module, name)` in a loop, where some of the names may be gone."""
    path = context.module.names.resolve(holder) or ""
    reference = _reference_at(context, holder, path) if is_library(path) else None
    if reference is None or context.obstacle(reference) or not context.is_enabled(RULE, holder):
        return
    target = context.guards.at(holder).releases
    entries = [
        entry
        for each in _possible_strings(context.module, name)
        for entry in index.at(f"{path}.{each}")
        if affects(entry, target) and _needs_mirror(context, entry)
    ]
    if not _possible_strings(context.module, name):
        # The name comes from further away, and the file's own strings are the best guide to it.
        words = dict.fromkeys(map(string, context.module.tree.strings))
        found = (entry for word in words for entry in index.at(f"{path}.{word}"))
        gone = (each for each in found if isinstance(each, Removed) and not each.module)
        entries = [each for each in gone if affects(each, target) and context.predates(each)]
    is_dated = any(entry.changes_results or needs_dated_mirror(entry.path) for entry in entries)
    mirror = in_mirror(path, context.options.as_of if is_dated else None)
    if not context.prefers_mirror:
        # The source does not show how the functions are called, unless by an old keyword.
        context.doubt(holder, *(each for each in entries if not isinstance(each, Removed)))
        gone_first = sorted(entries, key=lambda each: not isinstance(each, Removed))
        entries = [e for e in gone_first if isinstance(e, Removed) or _is_named(context, e)]
        entries = [each for each in entries if each.name not in _looked_up_first(context, call)]
        if entries and _look_up_first(context, reference, call, entries):
            return
    if entries and mirror is None:
        context.report(RULE, holder, entries[0], describe.replacement(entries[0]))
    elif entries and mirror and context.shim(RULE, holder, entries[0], mirror):
        context.claimed.add(reference)
        context.rewriter.respell(reference, holder, mirror, is_module=True)


def _looked_up_first(context: Context, call: ast.Call) -> list[str | None]:
    match context.module.tree.parents[call]:
        case ast.BoolOp(values=[ast.Call(func=ast.Attribute(value=ast.Dict(keys=keys))), _]):
            return list(map(string, keys))
    return []


def _look_up_first(context: Context, holder: Reference, call: ast.Call, gone: list[Entry]) -> bool:
    """Writes `{"fix": jnp.trunc}.get(name) or getattr(jnp, name)`, if each name has plain code."""
    module, name, releases = context.module, call.args[1], context.guards.at(call).releases
    if not is_inert(name) or module.tree.enclosing_strings(call) or _looked_up_first(context, call):
        return False
    items: list[Part] = []
    for entry in gone:
        move = move_of(entry.path, releases) if isinstance(entry, Removed) else None
        code = (move.public or move.inline) if move else as_lambda(getattr(entry, "helper", ""))
        # A constant may be false, and would then be looked up in the module after all.
        is_true = code and ((move and move.public) or template(code).is_function)
        site = Site(module, name, holder.origin.source)
        value = template(code).as_value(site) if code and is_true else None
        if value is None:
            return False
        items += [", ", entry.name.join(module.source.quote * 2), ": ", *value]
    whole = module.source.span(call)
    parts = ["{", *items[1:], f"}}.get({module.source.of(name)}) or ", whole]
    context.rewriter.replace(
        call, *(parts if is_loose(module.tree.parents, call) else ["(", *parts, ")"])
    )
    context.fixed(RULE, holder.node, gone[0], "Look its new spelling up first.")
    return True


def _is_named(context: Context, entry: Entry) -> bool:
    keywords = "|".join(getattr(entry, "renamed", ()))
    return bool(keywords) and context.module.package_holds(rf"\.{entry.name}\(.*\b({keywords})=")


def _needs_mirror(context: Context, entry: Entry) -> bool:
    if isinstance(entry, CallForm | OldResult):
        is_rare = any(isinstance(sign, Spelled) for sign in entry.signs)
        is_old = bool(context.options.as_of) and context.predates(entry)
        return is_old and can_show(entry) and not is_rare
    return isinstance(entry, Removed)


def _possible_strings(module: Module, name: ast.expr) -> list[str]:
    """The strings written in what a loop variable runs over."""
    bindings = module.scopes.reaching(name) if isinstance(name, ast.Name) else []
    loops = (module.tree.parents[binding.node] for binding in bindings)
    lists = (each.iter for each in loops if isinstance(each, ast.For | ast.comprehension))
    parts = (n for each in lists for n in ast.walk(each) if isinstance(n, ast.expr))
    values = (node for part in parts for node in ast.walk(module.scopes.only_value(part)))
    return list(dict.fromkeys(word for node in values for word in (string(node) or "").split()))


def _reference_at(context: Context, node: ast.expr, path: str) -> Reference | None:
    return next((each for each in context.references(path.__eq__) if each.node is node), None)


def _migrate_path(context: Context, node: ast.expr, path: str, move: Move) -> None:
    home = move.public or move.mirror
    span = _inside_quotes(context, node)
    if home is None or span is None:
        context.report(RULE, node, move.entry, describe.replacement(move.entry))
    elif _record(context, node, move, home):
        context.rewriter.replace(span, move.carry(path, home))


def _migrate_attribute(
    context: Context, holder: ast.expr, node: ast.expr, path: str, move: Move
) -> None:
    home, span = move.public or move.mirror, _inside_quotes(context, node)
    reference = _reference_at(context, holder, owner(path))
    if move.is_module or (
        move.entry.module and modern(owner(path), context.options.target) != owner(path)
    ):
        return
    if not (home and span and reference) or context.obstacle(reference):
        context.report(RULE, node, move.entry, describe.replacement(move.entry))
    elif _record(context, node, move, home):
        new = move.carry(path, home)
        context.claimed.add(reference)
        context.rewriter.respell(reference, holder, owner(new), is_module=True)
        context.rewriter.replace(span, last_part(new))


def _record(context: Context, node: ast.expr, move: Move, home: str) -> bool:
    if is_mirror(home):
        return context.shim(RULE, node, move.entry, home)
    context.fixed(RULE, node, move.entry, wording.use(home, move.entry))
    return True


def _inside_quotes(context: Context, node: ast.expr) -> Span | None:
    """None for a string with escapes, or in several pieces."""
    source, text = context.module.source, string(node) or ""
    start = source.span(node).start + source.of(node).find(text)
    return (
        Span(start, start + len(text))
        if text in source.of(node) and context.is_placed(node)
        else None
    )


RULE = Rule(
    "name-in-string",
    "A removed name in `mock.patch`, `getattr` or `import_module` follows the code that uses it.",
    apply,
    before='from unittest import mock\n\npatcher = mock.patch("jax.tree_map")\n',
    after='from unittest import mock\n\npatcher = mock.patch("jax.tree_util.tree_map")\n',
)
