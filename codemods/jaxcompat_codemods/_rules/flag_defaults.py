"""Flags whose default changed. A flag is process-wide, so only an entry script may set it."""

from __future__ import annotations

import ast
import re
from functools import cache, partial
from itertools import takewhile

from jaxcompat._catalog import describe, flags, twins
from jaxcompat._catalog.model import FlagDefault
from jaxcompat._catalog.moves import affects, modern
from jaxcompat._catalog.paths import is_within, last_part, package
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._project.python.names import Import, Reference
from jaxcompat._project.python.tree import start_of
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol

_TEST_MODULE = re.compile(r"test_(?!util|helper|lib)\w+|\w+_tests?")
_SETTING = re.compile(r"config|flags|register|\.def\w+$|\.set_\w+$")
# `new_jaxpr_eqn` only records the flag, for numbers that other code draws.
_SAME_EITHER_WAY = ("zeros", "ones", "constant", "new_jaxpr_eqn")


def apply(context: Context) -> None:
    for flag in flags.changed_defaults() if context.uses_jax else ():
        uses = _governed_uses(context, flag)
        if not uses or not affects(flag, context.options.target) or _is_set(context.module, flag):
            continue
        node = min((each.node for each in uses), key=start_of)
        if not context.is_enabled(RULE, node) or not context.predates(flag):
            continue
        if not context.options.as_of:
            context.report(RULE, node, flag, wording.NEEDS_AS_OF, describe.replacement(flag))
        elif _is_entry_script(context.module):
            _set(context, flag, uses)
            context.fixed(RULE, node, flag, describe.replacement(flag))
        else:
            reason = "The flag is process-wide, and this file is no entry script."
            context.report(RULE, node, flag, reason, describe.replacement(flag))


@cache
def _governs(flag: FlagDefault, path: str) -> bool:
    name = last_part(path)
    is_class = name.endswith(("Array", "Impl"))
    spellings = (path, modern(path, (NEWEST,)), twins.public_path(path))
    is_inside = any(is_within(each, module) for each in spellings for module in flag.governs)
    return is_inside and not is_class and name not in _SAME_EITHER_WAY


def _governed_uses(context: Context, flag: FlagDefault) -> list[Reference]:
    return [
        each
        for each in context.references(partial(_governs, flag))
        if not context.module.tree.is_annotation(each.node)
        and not context.shimmed.get(each, "").startswith("jaxcompat.v")
    ]


def _is_set(module: Module, flag: FlagDefault) -> bool:
    """By name, through the environment, or with its context manager."""
    names = (flag.name, flag.name.upper())
    has_name = any(each.value in names for each in module.tree.strings)
    return has_name or flag.name.removeprefix("jax_") in module.tree.attributes


def _is_entry_script(module: Module) -> bool:
    kind, path = module.unit.kind, module.unit.path
    if kind != "module":
        return kind == "notebook"
    if path and path.stem in ("__main__", "conftest"):
        return True
    if path and _TEST_MODULE.fullmatch(path.stem):
        return any(name.startswith("test") for name in module.scopes.members)
    if module.project.is_in_package():
        return False
    does_work = any(_does_work(module, statement) for statement in module.tree.root.body)
    return does_work and not module.project.is_imported()


def _does_work(module: Module, statement: ast.stmt) -> bool:
    """Whether a statement at the top level does more than define things and change settings."""
    match statement:
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return True
        case ast.If() | ast.Try():
            inner = (each for each in ast.iter_child_nodes(statement) if isinstance(each, ast.stmt))
            return any(_does_work(module, each) for each in inner)
        case ast.Expr(value=ast.Call(func=function)):
            path = module.names.resolve(function) or ""
            is_setting = package(path) in ("os", "sys", "warnings") or _SETTING.search(path)
            return not is_setting
        case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
            calls = (each for each in ast.walk(statement) if isinstance(each, ast.Call))
            return any(_may_draw(module, call) for call in calls)
    return isinstance(statement, ast.For | ast.While | ast.With | ast.Assert)


def _may_draw(module: Module, call: ast.Call) -> bool:
    """Whether the call runs on import, and is to JAX's generator or a function of the file."""
    is_own = isinstance(module.scopes.only_value(call.func), ast.FunctionDef)
    is_random = is_within(module.names.resolve(call.func) or "", "jax.random")
    return (is_own or is_random) and module.scopes.around(call) is module.tree.root


def _set(context: Context, flag: FlagDefault, uses: list[Reference]) -> None:
    module, quote = context.module, context.module.source.quote
    top_level = [
        each for each in context.imports if module.tree.parents[each.statement] is module.tree.root
    ]
    first = [each for each in top_level if package(each.path) == "jax"][:1]
    anchors = {each.statement: each for each in first or [use.origin.source for use in uses]}
    for near in anchors.values():
        last = _end_of_imports(module, near)
        arguments = f"({quote}{flag.name}{quote}, {flag.old_default!r})"
        comment = f"# The default of JAX {context.options.as_of}."
        context.rewriter.add_setting(
            last, Symbol("jax.config.update", last, near), arguments, comment
        )


def _end_of_imports(module: Module, first: Import) -> ast.stmt:
    """The flag must be set before the project's own modules run, and in the same cell."""
    source, block = module.source, module.tree.block(first.statement)
    cell = source.cell_at(source.span(first.statement).start)

    def may_come_first(statement: ast.stmt) -> bool:
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            return False
        paths = (module.names.imports[alias].loads for alias in statement.names)
        is_local = any(map(module.project.is_local, paths))
        return not is_local and source.cell_at(source.span(statement).start) == cell

    following = block[block.index(first.statement) + 1 :]
    return [first.statement, *takewhile(may_come_first, following)][-1]


RULE = Rule(
    "flag-default",
    "A flag whose default changed is set in an entry script, and reported elsewhere.",
    apply,
    before="import jax\n\nprint(jax.random.normal(jax.random.PRNGKey(0), (2,)))\n",
    after=(
        "import jax\n\n"
        'jax.config.update("jax_threefry_partitionable", False)  # The default of JAX 0.4.38.\n\n'
        "print(jax.random.normal(jax.random.PRNGKey(0), (2,)))\n"
    ),
    as_of="0.4.38",
)
