"""Uses of old names that plain JAX can spell on every release, given the code around them."""

from __future__ import annotations

import ast

from jaxcompat._catalog import index
from jaxcompat._catalog.model import OldResult, Removed
from jaxcompat._catalog.moves import Move, affects, move_of
from jaxcompat._catalog.paths import last_part, owner, package
from jaxcompat._catalog.releases import release
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import items_of, last_name
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._changes.helper_code import IS_CONCRETE, IS_SHARDED
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import Part, as_argument
from jaxcompat_codemods._engine.values import is_inert
from jaxcompat_codemods._rules import members
from jaxcompat_codemods._rules.calls import OLD_RESULT
from jaxcompat_codemods._rules.names import rule_for

_GET_BACKEND = "jax.lib.xla_bridge.get_backend"
_DEVICE_ARRAYS = (
    "jax.numpy.DeviceArray",
    "jax.interpreters.xla.DeviceArray",
    "jax.xla.DeviceArray",
)
_SHARDED_ARRAYS = (
    "jax.interpreters.pxla.ShardedDeviceArray",
    "jax.pxla.ShardedDeviceArray",
)
_FIRST_WITH_ONE_ARRAY = release("0.4.1")
_NEVER_SHARDED = (
    "From JAX 0.4.1 on, no array was a `ShardedDeviceArray` by default. "
    "To keep the results of such a release, take a test for it to be false."
)
_TRACER = "jax.core.Tracer"
_AD, _AD_INTERPRETER = "jax.ad", "jax.interpreters.ad"
_SAFE_ZIP = "jax.util.safe_zip"
_FIRST_WITH_STRICT_ZIP = release("0.4.31")  # It needs Python 3.10.
_ARRAY, _NUMPY_ARRAY = "jax.numpy.ndarray", "numpy.ndarray"
_ARRAYS = (_ARRAY, "jax.Array")


def apply(context: Context) -> None:
    for reference in context.references(_GET_BACKEND.__eq__):
        _ask_for_the_platform(context, reference)
    for reference in context.references(_ARRAY.__eq__) if context.options.as_of else ():
        _include_numpy(context, reference)
    for reference in context.references(_DEVICE_ARRAYS.__contains__):
        _test_for_a_concrete_array(context, reference)
        _keep_the_union(context, reference)
        _name_any_array(context, reference)
    for reference in context.references(_SHARDED_ARRAYS.__contains__):
        _test_for_a_sharded_array(context, reference)
    for reference in context.references(lambda path: owner(path) == _AD):
        _use_the_interpreter(context, reference)
    for reference in context.references(_SAFE_ZIP.__eq__):
        _zip_strictly(context, reference)
    for node in context.module.tree.attributes.get("get_bind_params", ()):
        _leave_functions_in_the_parameters(context, node)


def _ask_for_the_platform(context: Context, reference: Reference) -> None:
    parents, node = context.module.tree.parents, reference.node
    move = move_of(reference.path, context.guards.at(node).releases)
    match parents.get(parents[node]):
        case ast.Attribute(value=ast.Call(args=[], keywords=[]), attr="platform") as whole if move:
            if context.is_enabled(rule_for(move), node) and not context.obstacle(reference):
                function = Symbol("jax.default_backend", whole, reference.origin.source)
                context.claimed.add(reference)
                context.rewriter.release(node)
                context.rewriter.replace(whole, function, "()")
                context.fixed(rule_for(move), node, move.entry, "Use `jax.default_backend()`.")


def _removal(context: Context, reference: Reference) -> Move | None:
    """None unless the name is gone, is written here, and may be rewritten."""
    node = reference.node
    move = move_of(reference.path, context.guards.at(node).releases)
    is_written_here = reference.origin.is_direct or reference.spells(reference.path)
    if not move or move.is_deprecated or not is_written_here or context.obstacle(reference):
        return None
    return move if context.is_enabled(rule_for(move), node) else None


def _take(context: Context, reference: Reference, move: Move, how: str) -> None:
    context.claimed.add(reference)
    context.rewriter.release(reference.node)
    context.fixed(rule_for(move), reference.node, move.entry, how)


def _test_for_a_concrete_array(context: Context, reference: Reference) -> None:
    """`isinstance(x, DeviceArray)`: unlike `jax.Array`, that class had no tracers."""
    module, node, near = context.module, reference.node, reference.origin.source
    classes = parent if isinstance(parent := module.tree.parents[node], ast.Tuple) else node
    test, move = module.tree.parents[classes], _removal(context, reference)
    if not (move and isinstance(test, ast.Call) and test.args[1:] == [classes]):
        return
    others = [module.names.resolve(each) or "" for each in items_of(classes) if each is not node]
    has_tracers = _TRACER in others
    is_closed = all(package(path) == "numpy" for path in others) and is_inert(test.args[0])
    if not module.names.is_builtin(test.func, "isinstance"):
        return
    if not (has_tracers or is_closed):
        is_alone = not others or (is_inert(test.args[0]) and {*others}.isdisjoint(_DEVICE_ARRAYS))
        if (
            is_alone
            and not context.prefers_mirror
            and context.helpers.can_define(IS_CONCRETE, node)
        ):
            _take(context, reference, move, "Test for a `jax.Array` that is no tracer.")
            _ask_the_helper(context, test, node, "_is_device_array", IS_CONCRETE)
        return
    _take(context, reference, move, "Test for `jax.Array`, which also holds tracers.")
    context.rewriter.replace(node, Symbol("jax.Array", node, near))
    if not has_tracers:
        is_bare = isinstance(module.tree.parents[test], ast.stmt | ast.BoolOp)
        opening, closing = ("", "") if is_bare else "()"
        value, tracer = module.source.of(test.args[0]), Symbol(_TRACER, node, near)
        parts = (module.source.span(test), f" and not isinstance({value}, ", tracer, f"){closing}")
        context.rewriter.replace(test, opening, *parts)


def _test_for_a_sharded_array(context: Context, reference: Reference) -> None:
    module, node, move = context.module, reference.node, _removal(context, reference)
    was_never_true = (context.options.as_of or _FIRST_WITH_ONE_ARRAY) >= _FIRST_WITH_ONE_ARRAY
    if move and was_never_true and not module.tree.is_annotation(node):
        context.doubt(node, _NEVER_SHARDED)
    test = module.tree.parents[node]
    if not (move and isinstance(test, ast.Call) and test.args[1:] == [node]):
        return
    is_test = module.names.is_builtin(test.func, "isinstance")
    if is_test and not context.prefers_mirror and context.helpers.can_define(IS_SHARDED, node):
        _take(context, reference, move, "Test for a `jax.Array` that is laid out over devices.")
        _ask_the_helper(context, test, node, "_is_sharded_array", IS_SHARDED)


def _ask_the_helper(
    context: Context, test: ast.Call, old_class: ast.expr, wanted: str, code: str
) -> None:
    module, value = context.module, as_argument(context.module, test.args[0])
    name = context.helpers.name_of(wanted, code, old_class)
    parts: list[Part] = [f"{name}(", value, ")"]
    if others := [each for each in items_of(test.args[1]) if each is not old_class]:
        listed: list[Part] = [part for each in others for part in (", ", module.source.span(each))]
        is_one = len(others) == 1 and not isinstance(others[0], ast.Starred)
        classes = listed[1:] if is_one else ["(", *listed[1:], "," * (len(others) == 1), ")"]
        parts += [" or ", module.source.span(test.func), "(", value, ", ", *classes, ")"]
        parts = parts if isinstance(module.tree.parents[test], ast.stmt) else ["(", *parts, ")"]
    context.rewriter.replace(test, *parts)


def _name_any_array(context: Context, reference: Reference) -> None:
    """Where it makes no difference that `jax.Array` also holds tracers."""
    module, node, move = context.module, reference.node, _removal(context, reference)
    if move is None or reference in context.claimed or context.prefers_mirror:
        return
    match module.tree.parents[node]:
        case ast.Tuple(elts=classes) if not module.tree.is_annotation(node):
            is_harmless = _TRACER in map(module.names.resolve, classes)
        case ast.Call(func=ast.Attribute(attr="assertIsInstance"), args=[_, expected]):
            is_harmless = expected is node
        case ast.Assign(targets=[ast.Name(id=alias)]):
            test = rf"(isinstance|issubclass|type|register)\(.*\b{alias}\b|\b{alias}\("
            is_harmless = not module.package_holds(test)
        case _:
            is_harmless = False
    if is_harmless:
        _take(context, reference, move, "Use `jax.Array`.")
        context.rewriter.replace(node, Symbol("jax.Array", node, reference.origin.source))


def _use_the_interpreter(context: Context, reference: Reference) -> None:
    """Old code means the former `jax.ad`, and not the namespace that has that name now."""
    entry = next(each for each in index.at(_AD) if isinstance(each, Removed))
    move = move_of(reference.path, (release(str(entry.release)),))
    if not (move and context.options.as_of and context.predates(entry)) or context.prefers_mirror:
        return
    node = reference.node
    if context.is_enabled(rule_for(move), node) and not context.obstacle(reference):
        context.claimed.add(reference)
        context.rewriter.respell(reference, node, f"{_AD_INTERPRETER}.{last_part(reference.path)}")
        context.fixed(rule_for(move), node, entry, f"Use `{_AD_INTERPRETER}`.")


def _keep_the_union(context: Context, reference: Reference) -> None:
    """A union of `jax.Array` with itself has no `__args__`. Tracers are arrays, and add nothing."""
    module, node = context.module, reference.node
    members = module.tree.parents[node]
    union, move = module.tree.parents.get(members), _removal(context, reference)
    if not (move and isinstance(union, ast.Subscript) and last_name(union.value) == "Union"):
        return
    paths = [module.names.resolve(each) for each in items_of(members)]
    is_last = paths[1:] and node is items_of(members)[0 if paths[-1] in _ARRAYS else -1]
    collapses = is_last and all(path in (*_ARRAYS, *_DEVICE_ARRAYS) for path in paths)
    if collapses and module.package_holds(r"__args__|get_args\("):
        _take(context, reference, move, f"Keep the union with `{_TRACER}`.")
        context.rewriter.replace(node, Symbol(_TRACER, node, reference.origin.source))


def _zip_strictly(context: Context, reference: Reference) -> None:
    module, call = context.module, call_of(context.module, reference.node)
    move = _removal(context, reference)
    if not (move and call and call.node) or move.target[0] < _FIRST_WITH_STRICT_ZIP:
        return
    if call.is_partial or call.node.keywords or len(call.node.args) < 2:
        return
    _take(context, reference, move, "Use `list(zip(..., strict=True))`.")
    arguments = [part for each in call.node.args for part in (as_argument(module, each), ", ")]
    list_, zip_ = (Symbol(f"builtins.{name}", call.node) for name in ("list", "zip"))
    context.rewriter.replace(call.node, list_, "(", zip_, "(", *arguments, "strict=True))")


def _include_numpy(context: Context, reference: Reference) -> None:
    """`isinstance(x, jnp.ndarray)` was true of NumPy's arrays too."""
    module, node = context.module, reference.node
    entry = next(each for each in index.at(_ARRAY) if isinstance(each, OldResult))
    classes = parent if isinstance(parent := module.tree.parents[node], ast.Tuple) else node
    test = module.tree.parents[classes]
    is_test = isinstance(test, ast.Call) and module.names.is_builtin(test.func, "isinstance")
    if not (is_test and context.predates(entry)) or context.obstacle(reference):
        return
    context.claimed.add(reference)
    has_numpy = _NUMPY_ARRAY in map(module.names.resolve, items_of(classes))
    if not has_numpy and context.is_enabled(OLD_RESULT, node):
        opening, closing = ("(", ")") if classes is node else ("", "")
        parts = (opening, module.source.span(node), ", ", Symbol(_NUMPY_ARRAY, node), closing)
        context.rewriter.replace(node, *parts)
        context.fixed(OLD_RESULT, node, entry, f"Test for `{_NUMPY_ARRAY}` too.")


def _leave_functions_in_the_parameters(context: Context, node: ast.Attribute) -> None:
    """`subfuns, params = p.get_bind_params(...)`. `bind` now finds the functions in `params`."""
    call, releases = call_of(context.module, node), context.guards.at(node).releases
    entries = index.process_wide("jax.core.Primitive.get_bind_params")
    entry = next(each for each in entries if each.changes_results)
    if not (call and call.node and releases and _is_unpacked(context, call.node)):
        return
    if affects(entry, releases) and context.is_enabled(members.RULE, node):
        context.claimed.add(node)
        if entry.is_changed_on(releases[0]):
            context.rewriter.replace(call.node, "[], ", context.module.source.span(call.node))
            context.fixed(members.RULE, node, entry, "Take the functions to be `[]`.")
        else:
            context.report(members.RULE, node, entry, "Accept both a pair and a dict.")


def _is_unpacked(context: Context, value: ast.expr) -> bool:
    statement = context.module.tree.parents[value]
    return isinstance(statement, ast.Assign) and len(items_of(statement.targets[0])) == 2
