"""Code that relies on a `PartitionSpec` being a tuple."""

from __future__ import annotations

import ast

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.moves import affects
from jaxcompat._catalog.paths import last_part, package
from jaxcompat._project.python.tree import items_of
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import as_argument

_CLASS = "jax.sharding.PartitionSpec"


def apply(context: Context) -> None:
    module, tree = context.module, context.module.tree
    if "PartitionSpec" not in module.source.text:
        return
    for name in tree.names.get("isinstance", ()):
        match tree.parents[name]:
            case ast.Call(func=function, args=[value, classes]):
                if module.names.is_builtin(function, "isinstance"):
                    _review_type_test(context, value, classes)
    for test in tree.all(ast.Compare):
        if len(test.ops) == 1 and isinstance(test.ops[0], ast.Eq | ast.NotEq):
            for spec, other in _both_ways(test.left, test.comparators[0]):
                if isinstance(module.scopes.only_value(other), ast.Tuple):
                    _convert(context, spec, _entry("__eq__"))
    for product in tree.all(ast.BinOp):
        if isinstance(product.op, ast.Mult):
            for spec, _ in _both_ways(product.left, product.right):
                _convert(context, spec, _entry("__mul__"))


def _both_ways(first: ast.expr, second: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    return [(first, second), (second, first)]


def _entry(member: str) -> Entry:
    return index.process_wide(f"{_CLASS}.{member}")[0]


def _review_type_test(context: Context, value: ast.expr, classes: ast.expr) -> None:
    """Adding the class gives the old answer whatever the value is."""
    module, entry = context.module, _entry("__class__")
    listed = items_of(classes) or [classes]
    old = next((each for each in listed if module.names.is_builtin(each, "tuple")), None)
    if old is None or any(_is_class(module, each) for each in listed):
        return
    if _may_be_spec(module, value) and _may_fix(context, old, entry):
        opening, closing = ("(", ")") if old is classes else ("", "")
        context.rewriter.replace(old, opening, "tuple, ", Symbol(_CLASS, old), closing)
        context.fixed(RULE, old, entry, describe.replacement(entry))


def _convert(context: Context, spec: ast.expr, entry: Entry) -> None:
    module = context.module
    if not _may_be_spec(module, spec) or not _may_fix(context, spec, entry):
        return
    if _makes_spec(module, module.scopes.only_value(spec)):
        convert = Symbol("builtins.tuple", spec)
        context.rewriter.replace(spec, convert, "(", as_argument(module, spec), ")")
        context.fixed(RULE, spec, entry, describe.replacement(entry))
    else:
        context.report(RULE, spec, entry, wording.MAY_BE_OTHER, describe.replacement(entry))


def _may_fix(context: Context, node: ast.expr, entry: Entry) -> bool:
    """Where the change applies and cannot be fixed, this reports it."""
    if not affects(entry, context.guards.at(node).releases) or not context.is_enabled(RULE, node):
        return False
    if entry.changes_results and not context.predates(entry):
        return False
    if entry.changes_results and not context.options.as_of:
        context.report(RULE, node, entry, wording.NEEDS_AS_OF, describe.replacement(entry))
    elif not context.is_placed(node):
        context.report(RULE, node, entry, describe.replacement(entry))
    else:
        return True
    return False


def _may_be_spec(module: Module, node: ast.expr) -> bool:
    for each in module.values.candidates(node):
        annotations = (
            part for whole in module.values.annotations(each) for part in ast.walk(whole)
        )
        if _makes_spec(module, each) or any(_is_class(module, part) for part in annotations):
            return True
    return False


def _makes_spec(module: Module, node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and _is_class(module, node.func)


def _is_class(module: Module, node: ast.AST) -> bool:
    path = module.names.resolve(node) or ""
    return package(path) in ("jax", "jaxcompat") and last_part(path) in ("PartitionSpec", "P")


_IMPORT = "from jax.sharding import PartitionSpec as P\n\n"

RULE = Rule(
    "partition-spec",
    "A `PartitionSpec` is made a tuple, or named beside `tuple`, where it used to be one.",
    apply,
    before=f'{_IMPORT}spec = P("data", None)\nis_split = spec == ("data", None)\n',
    after=f'{_IMPORT}spec = P("data", None)\nis_split = tuple(spec) == ("data", None)\n',
    as_of="0.4.38",
)
