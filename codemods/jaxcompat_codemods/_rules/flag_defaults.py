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
from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import start_of
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._entry_scripts import NO_ENTRY_SCRIPT, TEST_MODULE

_SETTING = re.compile(r"config|flags|register|\.def\w+$|\.set_\w+$")
# `new_jaxpr_eqn` only records the flag, for numbers that other code draws.
_SAME_EITHER_WAY = ("zeros", "ones", "constant", "new_jaxpr_eqn")


_DRAWS = r"jax\.random\b|from jax import.*\brandom\b|PRNGKey\(|PRNGSequence\(|\bRngs\("
_CONFIGURES_JAX = r"environ.*JAX_"


def apply(context: Context) -> None:
    module = context.module
    for flag in flags.changed_defaults():
        if not (context.predates(flag) and affects(flag, context.options.target)):
            continue
        uses = _governed_uses(context, flag) if context.uses_jax else []
        is_script = _is_entry_script(module) if uses or context.options.as_of else False
        guard = None if is_script else _main_guard(module)
        imported = _drawing_import(module, flag) if (is_script or guard) and not uses else None
        nodes = [imported.alias] if imported else [each.node for each in uses]
        node = min(nodes, key=start_of, default=None)
        if node is None or _is_set(module, flag) or not context.is_enabled(RULE, node):
            continue
        advice = describe.replacement(flag)
        if not context.options.as_of:
            context.report(RULE, node, flag, wording.NEEDS_AS_OF, advice)
        elif is_script and imported and _must_wait(context, imported):
            context.report(RULE, node, flag, "The project sets JAX up before importing it.", advice)
        elif is_script:
            _set(context, flag, uses, imported)
            context.fixed(RULE, node, flag, advice)
        elif guard and not any(_draws_on_import(module, use, guard) for use in uses):
            _set_above(context, flag, guard.body[0])
            context.fixed(RULE, node, flag, advice)
        elif not module.project.holds(rf"(?s)\A(?!.*def test).*update\(.{flag.name}\b"):
            context.report(RULE, node, flag, NO_ENTRY_SCRIPT, advice)


def _drawing_import(module: Module, flag: FlagDefault) -> Import | None:
    """The first import that loads a module of the project which draws random numbers."""
    imports = module.names.imports.values() if "jax.random" in flag.governs else ()
    own = (each for each in imports if module.project.is_local(each.loads))
    return next((each for each in own if module.project.reaches(each.loads, _DRAWS)), None)


def _must_wait(context: Context, imported: Import) -> bool:
    """Whether importing JAX ahead of the project's module could make it miss a setting."""
    module = context.module
    is_placed = module.source.starts_line(module.source.span(imported.statement).start)
    is_set_up = module.project.reaches(imported.loads, _CONFIGURES_JAX)
    return not is_placed or (is_set_up and not context.uses_jax)


def _main_guard(module: Module) -> ast.If | None:
    """That of a module which is both imported and run."""
    guards = (each for each in module.tree.root.body if _is_main_guard(each))
    guard = next(guards, None) if module.unit.kind == "module" else None
    if not isinstance(guard, ast.If) or hasattr(guard.body[0], "decorator_list"):
        return None
    return guard if module.source.starts_line(module.source.span(guard.body[0]).start) else None


def _is_main_guard(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
            return True
    return False


def _draws_on_import(module: Module, use: Reference, guard: ast.If) -> bool:
    """Making a key gives the same either way."""
    is_key = last_part(use.path) in ("PRNGKey", "key")
    is_on_top = module.scopes.around(use.node) is module.tree.root
    return is_on_top and not is_key and start_of(use.node) < start_of(guard)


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
    if path and TEST_MODULE.fullmatch(path.stem):
        return any(name.startswith("test") for name in module.scopes.members)
    if module.project.is_in_package():
        return False
    body = module.tree.root.body
    only_imports = all(isinstance(each, ast.Import | ast.ImportFrom | ast.Expr) for each in body)
    does_work = only_imports or any(_does_work(module, statement) for statement in body)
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
    """Whether the call runs on import, and is to JAX's generator or a function of the project."""
    is_own = isinstance(module.scopes.only_value(call.func), ast.FunctionDef)
    path = module.names.resolve(call.func) or ""
    is_own |= bool(path) and module.project.is_local(path)
    return (is_own or is_within(path, "jax.random")) and module.scopes.around(
        call
    ) is module.tree.root


def _set(
    context: Context, flag: FlagDefault, uses: list[Reference], drawing: Import | None
) -> None:
    module = context.module
    top_level = [
        each for each in context.imports if module.tree.parents[each.statement] is module.tree.root
    ]
    first = [each for each in top_level if package(each.path) == "jax"][:1]
    if drawing and not (first and start_of(first[0].statement) < start_of(drawing.statement)):
        _set_above(context, flag, drawing.statement)
        return
    imports = first or [use.origin.source for use in uses]
    for last, near in {_end_of_imports(module, each): each for each in imports}.items():
        function = Symbol("jax.config.update", last, near)
        context.rewriter.add_setting(last, function, *_setting(context, flag))


def _set_above(context: Context, flag: FlagDefault, statement: ast.stmt) -> None:
    source = context.module.source
    span = source.span(statement)
    line = "  ".join(_setting(context, flag)) + source.newline + source.before_on_line(span.start)
    context.rewriter.replace(Span(*span), Symbol("jax.config.update", statement), line, span)


def _setting(context: Context, flag: FlagDefault) -> tuple[str, str]:
    quote = context.module.source.quote
    arguments = f"({quote}{flag.name}{quote}, {flag.old_default!r})"
    return arguments, f"# The default of JAX {context.options.as_of}."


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
