"""`host_callback`, where today's callbacks do the same. Other uses go to the mirror."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator

from jaxcompat._catalog import index
from jaxcompat._catalog.model import OldResult
from jaxcompat._catalog.moves import move_of
from jaxcompat._catalog.paths import last_part, owner
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import FUNCTIONS, last_name
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._changes.helper_code import OF_HOST_CALLBACK
from jaxcompat_codemods._changes.helpers import takes
from jaxcompat_codemods._engine.calls import Call, call_of, keeps_effects
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import Part, as_argument
from jaxcompat_codemods._engine.values import is_inert
from jaxcompat_codemods._rules import tapped_scalars

_MODULE = "jax.experimental.host_callback"
# Ordered effects raise under these, and a tap saw a whole batch at once under `vmap`.
_MAPS = ("pmap", "pjit", "shard_map", "vmap", "xmap")
_DERIVATIVES = ("grad", "hessian", "jacfwd", "jacobian", "jacrev", "jvp", "value_and_grad", "vjp")
_SPREADS = r"\b(pmap|pjit|shard_map|NamedSharding)\b"
_ONE_DEVICE = "A callback with `ordered=True` raises in a computation on several devices."
_OPTIONS_OF_PRINT = ("device_index", "output_stream", "tap_with_device", "threshold")

_Rewrite = tuple[ast.AST, list[Part]]


def apply(context: Context) -> None:
    references = list(context.references(lambda path: owner(path) == _MODULE))
    if not references or any(_is_transformed(context, each) for each in references):
        return
    rewrites = dict(_rewrites(context, references))
    helped = [each for each in references if each not in rewrites and _has_helper(context, each)]
    # Callbacks of two kinds would not keep their order, so it is all or none.
    if len(rewrites) + len(helped) < len(references):
        return
    # Of two edits to one operand the first is the outer, and widening needs NumPy's array.
    tapped_scalars.widen(context, [use for use in references if context.is_enabled(RULE, use.node)])
    for reference in references:
        move = move_of(reference.path, context.options.target)
        assert move is not None
        context.claimed.add(reference)
        if not context.is_enabled(RULE, reference.node):
            continue
        context.rewriter.release(reference.node)
        if reference in rewrites:
            node, parts = rewrites[reference]
            context.rewriter.replace(node, *parts)
            _convert_arguments(context, reference)
            how = f"Use `{next(part.path for part in parts if isinstance(part, Symbol))}`."
        else:
            name = last_part(reference.path)
            helper = context.helpers.name_of(f"_{name}", OF_HOST_CALLBACK[name], reference.node)
            context.rewriter.replace(reference.node, helper)
            how = "Define it in this file, on today's callbacks."
        context.fixed(RULE, reference.node, move.entry, how)
        if context.module.package_holds(_SPREADS):
            context.doubt(reference.node, _ONE_DEVICE)


def _is_transformed(context: Context, reference: Reference) -> bool:
    """Whether the use may run under a transformation that the old callbacks took part in."""
    has_derivatives = context.options.as_of and _had_other_results(context, reference)
    if context.prefers_mirror:
        tree = context.module.tree
        return bool(has_derivatives) or not {*tree.names, *tree.attributes}.isdisjoint(_MAPS)
    words = (*_MAPS, *_DERIVATIVES) if has_derivatives else _MAPS
    return any(_spells(each, words) for each in _heads_around(context.module, reference.node))


def _spells(head: ast.AST, words: tuple[str, ...]) -> bool:
    return any(last_name(each) in words for each in ast.walk(head))


def _heads_around(module: Module, start: ast.AST) -> Iterator[ast.AST]:
    """The decorators and callees that are given the code, or anything that runs it."""
    pending, followed = [start], set[str]()
    while pending:
        for parent, _ in module.tree.ancestors(pending.pop()):
            names = []
            if isinstance(parent, ast.Call):
                yield parent.func
                yield from parent.args[:1] * (last_name(parent.func) == "partial")
            elif isinstance(parent, FUNCTIONS):
                yield from parent.decorator_list
                names = [parent.name]
            elif isinstance(parent, ast.Assign):
                names = list(map(last_name, parent.targets))
            for name in set(names) - followed:
                followed.add(name)
                pending += [*module.tree.names.get(name, ()), *module.tree.attributes.get(name, ())]


def _has_helper(context: Context, reference: Reference) -> bool:
    module, name = context.module, last_part(reference.path)
    call, code = call_of(module, reference.node), OF_HOST_CALLBACK.get(name)
    if context.prefers_mirror or not (code and call) or call.has_splats:
        return False
    if not move_of(reference.path, context.guards.at(reference.node).releases):
        return False
    if name == "id_print":
        # A tree was laid out in a way of its own.
        is_tree = module.values.kind(call.value("arg", 0)) in ("sequence", "other")
        if is_tree or any(map(call.get, _OPTIONS_OF_PRINT)):
            return False
    if module.values.kind(call.value("result_shape")) in ("int", "float"):
        return False
    is_definable = context.helpers.can_define(code, reference.node)
    return is_definable and takes(code, call) and not context.obstacle(reference)


def _had_other_results(context: Context, reference: Reference) -> bool:
    """Whether every use needs the dated mirror, as taps did while they also saw derivatives."""
    results = (entry for entry in index.at(reference.path) if isinstance(entry, OldResult))
    return any(entry.signs and context.predates(entry) for entry in results)


def _rewrites(
    context: Context, references: list[Reference]
) -> Iterator[tuple[Reference, _Rewrite]]:
    for reference in references:
        call = call_of(context.module, reference.node)
        build = _BUILDERS.get(last_part(reference.path))
        is_changed = move_of(reference.path, context.guards.at(reference.node).releases)
        if not (is_changed and build and call and call.node) or context.obstacle(reference):
            continue
        is_plain = not call.is_partial and _function_is_first(call)
        if is_plain and (rewrite := build(context.module, reference, call, call.node)):
            yield reference, rewrite


def _function_is_first(call: Call) -> bool:
    return not any(each.keyword in ("tap_func", "callback_func") for each in call.arguments[1:])


def _barrier(module: Module, reference: Reference, call: Call, node: ast.Call) -> _Rewrite | None:
    if not all(isinstance(each.value, ast.Constant) for each in call.arguments):
        return None
    return node, [_symbol("jax.effects_barrier", reference), "()"]


def _tap(module: Module, reference: Reference, call: Call, node: ast.Call) -> _Rewrite | None:
    given = call.bind(["tap_func", "arg", "result"])
    if not given or not {"tap_func", "arg"} <= given.keys():
        return None
    on_host = _on_host(module, reference, given["tap_func"], ", ()")
    if not on_host or not _ignores_transforms(module, given["tap_func"]):
        return None
    callback = _symbol("jax.debug.callback", reference)
    tap = [callback, "(", *on_host, ", ", as_argument(module, given["arg"]), ", ordered=True)"]
    return _as_statement(module, node, tap, given.get("result", given["arg"]))


def _print(module: Module, reference: Reference, call: Call, node: ast.Call) -> _Rewrite | None:
    """Only of an array: a tree was laid out in a way of its own."""
    given = call.bind(["arg"])
    if not given or module.values.kind(given["arg"]) != "array":
        return None
    if module.tree.enclosing_strings(node):
        return None
    start = f"({'{}'.join(module.source.quote * 2)}, "
    value = as_argument(module, given["arg"])
    tap: list[Part] = [_symbol("jax.debug.print", reference), start, value, ", ordered=True)"]
    return _as_statement(module, node, tap, given["arg"])


def _call(module: Module, reference: Reference, call: Call, node: ast.Call) -> _Rewrite | None:
    given = call.bind(["callback_func", "arg", "result_shape"])
    if not given or len(given) < 3 or module.values.kind(given["result_shape"]) in ("int", "float"):
        return None
    on_host = _on_host(module, reference, given["callback_func"], "")
    values = [given["arg"], given["result_shape"]]
    if not on_host or not keeps_effects(values, values[::-1]):
        return None
    argument, shape = (as_argument(module, value) for value in values)
    callback = _symbol("jax.experimental.io_callback", reference)
    return node, [callback, "(", *on_host, ", ", shape, ", ", argument, ", ordered=True)"]


def _on_host(module: Module, reference: Reference, function: ast.expr, more: str) -> list[Part]:
    """A function that passes NumPy arrays on, as the old callbacks did. Empty if there is none."""
    if isinstance(function, ast.Lambda):
        # `_convert_arguments` sees to the uses of its parameter.
        parameters = [each.arg for each in function.args.args]
        is_plain = ast.unparse(function.args) == ", ".join(parameters)
        fits = is_plain and len(parameters) == (2 if more else 1)
        return [f"lambda {parameters[0]}: ", as_argument(module, function.body)] if fits else []
    if not isinstance(function, ast.Name) or module.scopes.only_value(function) is function:
        return []
    name = "value_" if function.id == "value" else "value"
    device_get = _symbol("jax.device_get", reference)
    return [f"lambda {name}: ", module.source.span(function), "(", device_get, f"({name}){more})"]


def _convert_arguments(context: Context, reference: Reference) -> None:
    call = call_of(context.module, reference.node)
    function = call.arguments[0].value if call and call.arguments else None
    if isinstance(function, ast.Lambda):
        for read in context.module.scopes.reads(function.args.args[0].arg, function):
            device_get = Symbol("jax.device_get", read, reference.origin.source)
            context.rewriter.replace(read, device_get, "(", context.module.source.span(read), ")")


def _ignores_transforms(module: Module, function: ast.expr) -> bool:
    definition = module.scopes.only_value(function)
    if not isinstance(definition, ast.FunctionDef | ast.Lambda) or len(definition.args.args) != 2:
        return False
    return not module.scopes.reads(definition.args.args[1].arg, definition)


def _as_statement(
    module: Module, node: ast.Call, tap: list[Part], result: ast.expr
) -> _Rewrite | None:
    """Today's callback returns nothing, so the tap's result needs a statement of its own."""
    source, statement = module.source, module.tree.parents[node]
    if not is_inert(result):
        is_argument = any(isinstance(part, tuple) and part == source.span(result) for part in tap)
        return (node, tap) if isinstance(statement, ast.Expr) and is_argument else None
    if isinstance(statement, ast.Expr):
        return node, tap
    whole = source.span(statement)
    if not isinstance(statement, ast.Assign | ast.Return) or not source.has_lines_to_itself(whole):
        return None
    if isinstance(statement, ast.Assign) and list(map(source.of, statement.targets)) == [
        source.of(result)
    ]:
        return statement, tap
    if source.span(node).end != whole.end or result.lineno != result.end_lineno:
        return None
    lead = whole._replace(end=source.span(node).start)
    return statement, [
        *tap,
        source.newline + source.before_on_line(whole.start),
        lead,
        source.span(result),
    ]


def _symbol(path: str, reference: Reference) -> Symbol:
    return Symbol(path, reference.node, reference.origin.source)


_BUILDERS: dict[str, Callable[[Module, Reference, Call, ast.Call], _Rewrite | None]] = {
    "barrier_wait": _barrier,
    "call": _call,
    "id_print": _print,
    "id_tap": _tap,
}

_EXAMPLE = "import jax\n{}\ndef record(loss, transforms):\n    losses.append(loss)\n\n{}\n"

RULE = Rule(
    "host-callback",
    "Taps and calls of `host_callback` become `jax.debug.callback` and `io_callback`.",
    apply,
    before=_EXAMPLE.format(
        "from jax.experimental import host_callback\n", "host_callback.id_tap(record, loss)"
    ),
    after=_EXAMPLE.format(
        "",
        "jax.debug.callback(lambda value: record(jax.device_get(value), ()), loss, ordered=True)",
    ),
)
