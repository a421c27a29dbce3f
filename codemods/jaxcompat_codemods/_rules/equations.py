"""Code that reads the equations of a jaxpr, or binds JAX's primitives, with their old parameters.

Parameters travel between modules, so a package that depends on them is rewritten as a whole.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from functools import cache

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Entry, Member, Patch
from jaxcompat._catalog.moves import affects
from jaxcompat._catalog.paths import is_library, last_part, package
from jaxcompat._catalog.primitives import LOST_PARAMETERS, changes_of
from jaxcompat._catalog.releases import Release
from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._rules import old_objects

_EQUATION = re.compile(r"(^|_)(eqn?|equation)\d*($|_)")
_PRIMITIVE = re.compile(r"(^|_)prim(itive)?($|_)")
# It matches the rewritten form too, since other files may be migrated later.
_ASKING = r"(eqn|equation)\w*(\[-?\w+\])?(, .[\d.]+.\))?\.params(\[|\.get\(|\.pop\()"
_STARTS_AN_INTERPRETER = r"\bnew_(base_)?main\("
_CALL_PRIMITIVES = ("call_p", "closed_call_p")
_OF_EQUATIONS = ("params", "primitive", "replace", "_replace")
_OWNERS = {"eqns": "Jaxpr", **dict.fromkeys(_OF_EQUATIONS, "JaxprEqn")}


def apply(context: Context) -> None:
    as_of, module = context.options.as_of, context.module
    for node in module.tree.attributes.get("bind", ()):
        if _binds_a_leading_function(module, node):
            _rewrite(context, node, [_binding_of_functions()])
        elif as_of and _binds_old_parameters(context, node, as_of):
            _rewrite(context, node, [_binding()])
    if not as_of:
        return
    for node in _readings(module, as_of):
        entries = index.process_wide(f"jax.core.{_OWNERS[node.attr]}.{node.attr}")
        if node.attr == "_replace" or _depends_on_old_equations(module, as_of):
            _rewrite(context, node, [e for e in entries if isinstance(e, Member)])


def _rewrite(context: Context, node: ast.Attribute, entries: list[Entry]) -> None:
    releases = context.guards.at(node).releases
    # The entries of these two give the first change to any parameter, and stand for all.
    is_timeless = node.attr in ("bind", "replace")
    met = [e for e in entries if affects(e, releases) and (is_timeless or context.predates(e))]
    is_new = not old_objects.is_old_already(context.module, node.value)
    if met and is_new and node not in context.claimed and context.is_enabled(RULE, node):
        context.claimed.add(node)
        old_objects.read(context, RULE, node, min(met, key=lambda entry: not entry.changes_results))


@cache
def _binding() -> Entry:
    entries = index.process_wide("jax.core.Primitive.bind")
    return next(entry for entry in entries if isinstance(entry, Patch) and entry.handler)


@cache
def _binding_of_functions() -> Entry:
    entries = index.process_wide("jax.core.Primitive.bind")
    return next(e for e in entries if e.release == "0.9.2" and not e.changes_results)


def _binds_a_leading_function(module: Module, node: ast.Attribute) -> bool:
    """A call primitive gets its function in no keyword, which shows the code's age by itself."""
    path, call = module.names.resolve(node.value) or "", call_of(module, node)
    if not (call and package(path) == "jax" and last_part(path) in _CALL_PRIMITIVES):
        return False
    return (
        bool(call.positional)
        and all(each.keyword is None for each in call.arguments)
        and not call.splats("**")
    )


def _binds_old_parameters(context: Context, node: ast.Attribute, as_of: Release) -> bool:
    module, releases = context.module, context.guards.at(node).releases
    call, path = call_of(module, node), module.names.resolve(node.value) or ""
    if is_library(path) and path.endswith("_p"):
        changes = changes_of(last_part(path).removesuffix("_p").replace("pjit", "jit"))
        if not releases or not any(as_of < each <= releases[-1] for each in changes):
            return False
        if call and not call.splats("**"):
            return True
    elif (
        not _PRIMITIVE.search(last_name(node.value))
        or _passes_an_equation_on(module, node, as_of)
        or _is_own_primitive(context, node.value)
    ):
        return False
    return _depends_on_old_equations(module, as_of)


def _is_own_primitive(context: Context, node: ast.expr) -> bool:
    """Its parameters never changed. Under an old interpreter, its binding has."""
    made = context.module.scopes.only_value(node)
    is_made_here = isinstance(made, ast.Call) and last_name(made.func) == "Primitive"
    return is_made_here and not context.module.package_holds(_STARTS_AN_INTERPRETER)


def _passes_an_equation_on(module: Module, node: ast.AST, as_of: Release) -> bool:
    """`eqn.primitive.bind(*values, **eqn.params)` works on every release, custom rules apart."""
    match module.tree.parents[node]:
        case ast.Call(
            func=ast.Attribute(value=ast.Attribute(value=first, attr="primitive"), attr="bind"),
            keywords=[ast.keyword(arg=None, value=ast.Attribute(value=second, attr="params"))],
        ):
            return ast.dump(first) == ast.dump(second) and not _replays_custom_rules(module, as_of)
    return False


def _replays_custom_rules(module: Module, as_of: Release) -> bool:
    """Their equations could be bound directly for as long as they had a `fun_jaxpr`."""
    patterns = (r"\b(custom_jvp|custom_vjp|relu)\b", r"\.bind\(.*\*\*.*\.params\)")
    return as_of < LOST_PARAMETERS["fun_jaxpr"] and all(map(module.package_holds, patterns))


def _readings(module: Module, as_of: Release) -> Iterator[ast.Attribute]:
    parents = module.tree.parents
    for name in _OWNERS:
        for node in module.tree.attributes.get(name, ()):
            is_wanted = name == "eqns" or _is_equation(module, node.value)
            if not is_wanted or roles.is_assigned(node) or last_name(node.value) == "self":
                continue
            parent = parents[node]
            is_the_same = isinstance(parent, ast.Attribute) and parent.attr == "multiple_results"
            if not is_the_same and not _passes_an_equation_on(module, parent, as_of):
                yield node


def _is_equation(module: Module, node: ast.expr) -> bool:
    if isinstance(node, ast.Subscript):
        return last_name(node.value) == "eqns"
    if _EQUATION.search(last_name(node)):
        return True
    bindings = module.scopes.reaching(node) if isinstance(node, ast.Name) else []
    loops = (module.tree.parents[binding.node] for binding in bindings)
    return any(last_name(getattr(loop, "iter", loop)) == "eqns" for loop in loops)


def _depends_on_old_equations(module: Module, as_of: Release) -> bool:
    """Whether the package starts an old interpreter, or needs an equation's lost parameters."""
    pattern = _STARTS_AN_INTERPRETER
    if lost := "|".join(name for name, release in LOST_PARAMETERS.items() if as_of < release):
        pattern += f"|{_ASKING}[\"']({lost})[\"']"
    return module.package_holds(pattern) or _replays_custom_rules(module, as_of)


_EXAMPLE = """\
from jax import lax
{}
def carries(jaxpr):
    return [{}.params["num_carry"] for eqn in {}.eqns]

def grow(x):
    return {}.bind(x)
"""
_OLD = 'methods.old({}, "0.4.30")'.format

RULE = Rule(
    "equation",
    "Code that relies on the old parameters of JAX's primitives reads and binds them as they were.",
    apply,
    before=_EXAMPLE.format("", "eqn", "jaxpr", "lax.exp_p"),
    after=_EXAMPLE.format(
        "from jaxcompat import methods\n", _OLD("eqn"), _OLD("jaxpr"), "methods.old(lax.exp_p)"
    ),
    as_of="0.4.30",
)
