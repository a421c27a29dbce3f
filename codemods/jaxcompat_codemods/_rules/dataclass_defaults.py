"""Arrays as defaults of dataclass fields, which Python rejects from 3.11 on."""

from __future__ import annotations

import ast
import re

from jaxcompat._catalog.paths import last_part, package
from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.values import RETURN_ONE_ARRAY

_CHANGE = "An unhashable dataclass default raises from Python 3.11 on, which today's JAX needs."
_PLAIN_DATACLASS = (
    r"@(dataclasses\.|chex\.)?dataclass(?!.*(frozen=True|hash=True|eq=False)).*\nclass {}\b"
)
_MAKES_AN_ARRAY = "|".join(
    [
        rf"(jnp|jax\.numpy)\.({'|'.join(sorted(RETURN_ONE_ARRAY['jax.numpy']))})",
        r"(j?np|onp|numpy)\.(a?s?array|arange|eye|full|linspace|ones|zeros)",
        r"(jax\.)?random\.PRNGKey",
    ]
)
# Arithmetic keeps an array, and an attribute or an item of one may be anything.
_ARRAY_CONSTANT = rf"\n{{}}(: .*)? = ([-+*/ \w.]*[-+*/ ])?({_MAKES_AN_ARRAY})\((?!.*\)[.[])"
_DATACLASS_BASES = {"Module": ("flax", "equinox"), "PyTreeNode": ("flax",), "TrainState": ("flax",)}


def apply(context: Context) -> None:
    module = context.module
    for field in module.tree.all(ast.AnnAssign):
        owner = module.tree.parents[field]
        if not isinstance(owner, ast.ClassDef) or field.value is None:
            continue
        keyword = _default_keyword(field.value)
        default = keyword.value if keyword else field.value
        if not (_is_dataclass(module, owner) and _is_unhashable(module, default)):
            continue
        is_field = "ClassVar" not in module.source.of(field.annotation)
        if is_field and context.is_enabled(RULE, default):
            _migrate(context, owner, default, keyword)


def _default_keyword(value: ast.expr) -> ast.keyword | None:
    if isinstance(value, ast.Call) and last_name(value.func) == "field":
        return next((each for each in value.keywords if each.arg == "default"), None)
    return None


def _is_unhashable(module: Module, value: ast.expr) -> bool:
    """An array, or an instance of one of the project's dataclasses that has no hash."""
    path = module.names.resolve(value.func if isinstance(value, ast.Call) else value)
    if path and module.project.is_local(path):
        pattern = _PLAIN_DATACLASS if isinstance(value, ast.Call) else _ARRAY_CONSTANT
        return module.project.holds(pattern.format(re.escape(last_part(path))))
    kind = module.scopes.only_value(value.func) if isinstance(value, ast.Call) else None
    if not isinstance(kind, ast.ClassDef):
        return module.values.kind(value) in ("array", "numpy")
    is_plain = "dataclasses.dataclass" in map(module.names.resolve, kind.decorator_list)
    return is_plain and not module.scopes.in_scope("__hash__", kind)


def _is_dataclass(module: Module, node: ast.ClassDef) -> bool:
    decorators = (each.func if isinstance(each, ast.Call) else each for each in node.decorator_list)
    if any(last_part(module.names.resolve(each) or "") == "dataclass" for each in decorators):
        return True
    bases = (module.names.resolve(base) or "" for base in node.bases)
    return any(package(path) in _DATACLASS_BASES.get(last_part(path), ()) for path in bases)


def _migrate(
    context: Context, owner: ast.ClassDef, default: ast.expr, keyword: ast.keyword | None
) -> None:
    module, span = context.module, context.module.source.span(default)
    names = (each for each in ast.walk(default) if isinstance(each, ast.Name))
    bindings = (binding for name in names for binding in module.scopes.lookup(name.id, name))
    context.claimed.add(default)
    way_out = "Use `dataclasses.field(default_factory=lambda: ...)`."
    if any(binding.scope is owner for binding in bindings):
        reason = "It uses a name from the class body, which a lambda cannot see."
        context.report(RULE, default, _CHANGE, reason, way_out)
        return
    if keyword:
        start = module.source.span(keyword).start
        context.rewriter.replace(Span(start, start + len("default")), "default_factory")
        context.rewriter.replace(default, "lambda: ", span)
    else:
        field = Symbol("dataclasses.field", default)
        context.rewriter.replace(default, field, "(default_factory=lambda: ", span, ")")
    context.fixed(RULE, default, _CHANGE, way_out)


_EXAMPLE = (
    "import dataclasses\nimport jax.numpy as jnp\n\n"
    "@dataclasses.dataclass\nclass Layer:\n    scale: jnp.ndarray = {}\n"
)

RULE = Rule(
    "dataclass-default",
    "An array that is the default of a dataclass field moves into a `default_factory`.",
    apply,
    before=_EXAMPLE.format("jnp.ones(2)"),
    after=_EXAMPLE.format("dataclasses.field(default_factory=lambda: jnp.ones(2))"),
)
