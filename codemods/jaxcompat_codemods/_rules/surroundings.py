"""Names that Python, setuptools and SciPy removed. Moving to a new JAX brings new ones of those."""

from __future__ import annotations

import ast
from functools import cache

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Removed
from jaxcompat._catalog.paths import is_importable, is_within, last_part, package
from jaxcompat._project.python.names import Import
from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._rules import old_objects

_ASKS = "version|hasattr|PY[23]"
_TEST_CASE = "unittest.TestCase"


def apply(context: Context) -> None:
    module, removed = context.module, _removed()
    imports = module.names.imports.values()
    for imported in imports:
        source = removed.get(imported.loads.rpartition(".")[0])
        entry = removed.get(imported.loads) or removed.get(package(imported.loads))
        entry = entry or (source if source and source.module else None)
        if entry and _is_wanted(context, imported.alias):
            _migrate_import(context, imported, entry)
    for name in _names().intersection(module.tree.attributes):
        for node in module.tree.attributes[name]:
            assertion = removed.get(f"{_TEST_CASE}.{name}")
            entry = assertion or removed.get(module.names.resolve(node) or "")
            if not entry or roles.is_assigned(node) or not _is_wanted(context, node):
                continue
            if not assertion:
                _migrate_use(context, node, entry)
            elif name not in module.scopes.members and _is_test_case(module, node.value):
                _rename(context, node, entry)
    for name in _members().keys() & module.tree.attributes.keys():
        for node in module.tree.attributes[name] if name not in module.scopes.members else ():
            if not roles.is_assigned(node) and _is_wanted(context, node):
                _migrate_member(context, node, _members()[name])
    # The finders that `pkgutil` gives have no name in the source.
    for node in module.tree.attributes.get("find_module", ()):
        is_finder = "pkgutil" in module.tree.names and module.names.resolve(node) is None
        if is_finder and "find_module" not in module.scopes.members and _is_wanted(context, node):
            entry = removed["importlib.machinery.FileFinder.find_module"]
            context.report(RULE, node, entry, describe.replacement(entry), wording.RUN_INSTEAD)


@cache
def _members() -> dict[str, Removed]:
    """Those of NumPy's and SciPy's classes."""
    owners = ("numpy.ndarray", "scipy.sparse.spmatrix", "scipy.spatial.Delaunay")
    entries = (entry for owner in owners for (entry,) in index.in_module(owner).values())
    return {entry.name: entry for entry in entries if isinstance(entry, Removed)}


def _migrate_member(context: Context, node: ast.Attribute, entry: Removed) -> None:
    """Other classes have these names too, so most uses are only listed."""
    module, call = context.module, call_of(context.module, node)
    imported = {each.path for each in module.names.imports.values()}
    home = entry.owner.rpartition(".")[0]
    is_near = any(is_within(path, home) or path == entry.package for path in imported)
    if not is_near or module.names.resolve(node) or last_name(node.value) == "dtype":
        return
    # What else had a `tostring` without arguments, such as `array.array`, has `tobytes` too.
    if entry.name == "tostring" and call and not call.arguments:
        _rename(context, node, entry)
    elif entry.package == "numpy" and module.values.kind(node.value) == "numpy":
        context.report(RULE, node, entry, describe.replacement(entry), wording.RUN_INSTEAD)
    elif module.values.kind(node.value) is None:
        context.doubt(node, entry)


@cache
def _removed() -> dict[str, Removed]:
    entries = (*index.in_namespace("python"), *index.in_namespace("scipy"))
    return {entry.path: entry for entry in entries if isinstance(entry, Removed)}


@cache
def _names() -> frozenset[str]:
    return frozenset(map(last_part, _removed()))


def _is_wanted(context: Context, node: ast.AST) -> bool:
    """Code that tests for a name, or for a version, has its own way round."""
    module = context.module
    guards = (parent for parent, _ in module.tree.ancestors(node))
    is_guarded = any(
        (isinstance(each, ast.Try) and context.guards.fallbacks.of(each) is not None)
        or (isinstance(each, ast.If | ast.IfExp) and module.source.has_match(_ASKS, each.test))
        for each in guards
    )
    return not is_guarded and context.guards.is_live(node) and context.is_enabled(RULE, node)


def _is_test_case(module: Module, receiver: ast.expr) -> bool:
    """Other objects have these names too, such as `numpy.testing.assert_`."""
    value = module.scopes.only_value(receiver)
    name = last_name(value.func if isinstance(value, ast.Call) else value)
    if name not in ("self", "cls", "super"):
        return name.endswith("TestCase")
    classes = (c for c, _ in module.tree.ancestors(receiver) if isinstance(c, ast.ClassDef))
    return any("Test" in name for c in classes for name in (c.name, *map(last_name, c.bases)))


def _public_home(entry: Removed) -> str | None:
    home = entry.homes[0]
    return home.path if home.is_public and not entry.module else None


def _migrate_import(context: Context, imported: Import, entry: Removed) -> None:
    home = _public_home(entry)
    if home and is_importable(home):
        context.rewriter.retarget(imported, home)
        context.fixed(RULE, imported.alias, entry, wording.use(home, entry))
    else:
        way_out = (describe.replacement(entry), wording.RUN_INSTEAD)
        context.report(RULE, imported.alias, entry, *way_out)


def _migrate_use(context: Context, node: ast.Attribute, entry: Removed) -> None:
    home = _public_home(entry)
    if not context.is_placed(node):
        context.report(RULE, node, entry, describe.replacement(entry))
    elif home:
        context.rewriter.release(node)
        context.rewriter.replace(node, Symbol(home, node))
        context.fixed(RULE, node, entry, wording.use(home, entry))
    else:
        old_objects.read(context, RULE, node, entry)


def _rename(context: Context, node: ast.Attribute, entry: Removed) -> None:
    home = _public_home(entry)
    if home and context.is_placed(node):
        end = context.module.source.span(node).end
        context.rewriter.replace(Span(end - len(node.attr), end), last_part(home))
        context.fixed(RULE, node, entry, f"Use `{last_part(home)}`.")
    else:
        context.report(RULE, node, entry, describe.replacement(entry), wording.RUN_INSTEAD)


RULE = Rule(
    "python-name",
    "A name that Python or SciPy removed, or a method of NumPy's arrays, gets its new spelling.",
    apply,
    before="import scipy.integrate\n\narea = scipy.integrate.trapz(heights)\n",
    after="import scipy.integrate\n\narea = scipy.integrate.trapezoid(heights)\n",
)
