"""Plain code for a call that is known to need its old behaviour. See `CallChange.plain_form`.

Each function makes its edits and returns the call with its new arguments. If it cannot keep the
result, it makes none and returns None.
"""

from __future__ import annotations

import ast
from collections.abc import Callable

from jaxcompat._catalog import arrivals
from jaxcompat._catalog.model import CallChange
from jaxcompat._catalog.moves import lacking
from jaxcompat._catalog.signs import Holds, Written
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import is_none, items_of, literal
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._changes.helper_code import GIVEN_NUMPY
from jaxcompat_codemods._changes.refinements import absent_parameters
from jaxcompat_codemods._engine.calls import Call
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._engine.templates import as_argument
from jaxcompat_codemods._engine.values import is_inert

PlainForm = Callable[[Context, Reference, CallChange, Call], Call | None]


def keep_none_as_a_leaf(
    context: Context, use: Reference, entry: CallChange, call: Call
) -> Call | None:
    function, span = call.value("f", 0), context.module.source.span
    leading = ["path"] * entry.name.endswith("with_path")
    if function is None or call.get("is_leaf") or call.splats("**") or call.is_partial:
        return None
    if isinstance(function, ast.Lambda) and len(function.args.args) > len(leading):
        leaf, body = function.args.args[len(leading)].arg, function.body
        guard = f"None if {leaf} is None else "
        if not context.module.source.of(body).startswith(guard):
            context.rewriter.replace(body, guard, as_argument(context.module, body))
    else:
        names = {each.id for each in ast.walk(function) if isinstance(each, ast.Name)}
        is_in_class = isinstance(context.module.scopes.around(function), ast.ClassDef)
        if not is_inert(function) or is_in_class or names & {"path", "leaf", "rest"}:
            return None
        passed = ", ".join([*leading, "leaf", "*rest"])
        start = f"lambda {passed}: None if leaf is None else "
        context.rewriter.replace(function, start, Operand(*span(function)), f"({passed})")
    return call.with_added("is_leaf", "lambda x: x is None")


def drop_absent_parameters(
    context: Context, use: Reference, entry: CallChange, call: Call
) -> Call | None:
    """An option that is left empty stays, since JAX infers one that is missing from the other."""
    absent = absent_parameters(context.module, call)
    if not absent or call.has_splats:
        return None
    for node, gone in absent.items():
        value = literal(node)
        kept = tuple(e for e in value if e not in gone) if isinstance(value, list | tuple) else ()
        context.rewriter.replace(node, repr(kept).replace("'", context.module.source.quote))
    return call


def keep_axes_automatic(
    context: Context, use: Reference, entry: CallChange, call: Call
) -> Call | None:
    names, source = call.value("axis_names", 1), context.module.source
    is_through_jax = isinstance(use.node, ast.Attribute)
    is_through_jax = is_through_jax and context.module.names.resolve(use.nodes[-2]) == "jax"
    since = arrivals.first_with("jax.sharding.AxisType")
    if not (names and is_inert(names) and is_through_jax) or call.has_splats:
        return None
    if context.guards.at(use.node).releases[0] < since or "\n" in source.of(names):
        return None
    items = items_of(names)
    is_counted = items and not any(isinstance(each, ast.Starred) for each in items)
    count = len(items) if is_counted else f"len({source.of(names)})"
    one = f"({source.of(use.nodes[-2])}.sharding.AxisType.Auto,)"
    return call.with_added("axis_types", one if count == 1 else f"{one} * {count}")


def give_numpy(context: Context, use: Reference, entry: CallChange, call: Call) -> Call | None:
    callback = call.value("callback", 0)
    if callback is None or not context.helpers.can_define(GIVEN_NUMPY, callback):
        return None
    name = context.helpers.name_of("_given_numpy", GIVEN_NUMPY, callback)
    context.rewriter.replace(callback, f"{name}(", as_argument(context.module, callback), ")")
    return call


def clip_indices(context: Context, use: Reference, entry: CallChange, call: Call) -> Call | None:
    """Where no index is negative, `mode` alone keeps the result."""
    indices = call.value("indices", 1)
    made = indices and context.module.scopes.only_value(indices)
    if isinstance(made, ast.Call) and context.module.values.kind(made) == "array" and made.args:
        is_converted = ast.unparse(made.func).endswith("array")
        made = made.args[0] if is_converted else None
    value = literal(made) if isinstance(made, ast.expr) else None
    numbers = value if isinstance(value, list | tuple) else [value]
    is_quotable = call.node and not context.module.tree.enclosing_strings(call.node)
    if call.has_splats or not is_quotable or not all(type(n) is int and n >= 0 for n in numbers):
        return None
    return call.with_added("mode", "clip".join(context.module.source.quote * 2))


def drop_axis_name(context: Context, use: Reference, entry: CallChange, call: Call) -> Call | None:
    if len(call.arguments) < 4 and not call.has_splats:
        return call  # The entry for the function's former home has dropped it.
    name = call.value("axis_name", 1)
    is_changed = entry.is_changed_on(context.guards.at(use.node).releases[0])
    if name is None or not (is_changed and is_inert(name)) or call.has_splats or call.is_partial:
        return None
    return call.without(next(each for each in call.arguments if each.value is name))


def add_debug_info(context: Context, use: Reference, entry: CallChange, call: Call) -> Call | None:
    """JAX only shows it in messages, and takes None for names that are not known."""
    module, path = context.module, "jax.extend.core.DebugInfo"
    last = call.arguments[-1].value if call.arguments else None
    if not isinstance(last, ast.expr) or call.has_splats or module.tree.enclosing_strings(last):
        return None
    if lacking(path, context.guards.at(use.node).releases):
        return None
    fields = '("wrap_init", "<unknown>", None, None)'.replace('"', module.source.quote)
    rest = module.source.text[module.source.span(last).end : module.source.span(call.node).end]
    if "".join(rest.split()) not in (")", ",)"):
        return None  # The argument has parentheses of its own, or a comment follows it.
    made = Symbol(path, last, use.origin.source)
    context.rewriter.replace(last, module.source.span(last), ", debug_info=", made, fields)
    return call


def use_numpy(context: Context, use: Reference, entry: CallChange, call: Call) -> Call | None:
    context.rewriter.respell(use, use.node, f"numpy.{entry.name}")
    return call


def write_nan(context: Context, use: Reference, entry: CallChange, call: Call) -> Call | None:
    pending = [call.value("object", 0)]
    for each in pending:
        pending += items_of(each)
    found = [each for each in pending if each and is_none(each)]
    for node in found:
        context.rewriter.replace(node, Symbol("jax.numpy.nan", node, use.origin.source))
    return call if found else None


def _converting(function: str, rest: str = "") -> PlainForm:
    """Wraps the arguments, or their items, that show the entry's signs."""

    def convert(context: Context, use: Reference, entry: CallChange, call: Call) -> Call | None:
        module, found = context.module, list[ast.expr]()
        for sign in (each for each in entry.signs if isinstance(each, Written | Holds)):
            value = call.value(sign.name, sign.position)
            nodes = items_of(value) if isinstance(sign, Holds) else [value] if value else []
            found += (each for each in nodes if module.values.kind(each) == sign.kind)
        for node in found:
            # A generator that is the only argument shares its parentheses with the call.
            is_bare = (
                call.node and module.source.span(node).end == module.source.span(call.node).end
            )
            symbol = Symbol(function, node, use.origin.source)
            inner = as_argument(module, node)
            parts = ("(", symbol, inner, ")") if is_bare else (symbol, "(", inner, f"{rest})")
            context.rewriter.replace(node, *parts)
        return call if found else None

    return convert


convert_to_float = _converting("jax.numpy.asarray", ", float")
convert_to_int = _converting("builtins.int")
convert_to_list = _converting("builtins.list")
