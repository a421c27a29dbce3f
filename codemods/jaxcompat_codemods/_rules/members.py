"""Methods and attributes of JAX's objects. Source seldom shows what a receiver is."""

from __future__ import annotations

import ast
import re
from functools import cache
from itertools import filterfalse

from jaxcompat import methods
from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Member
from jaxcompat._catalog.moves import Releases, affects
from jaxcompat._catalog.paths import is_library, last_part
from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import last_name, literal, string
from jaxcompat_codemods._changes import old_calls, wording
from jaxcompat_codemods._changes.call_review import Evidence, sign_in
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._changes.helper_code import COST_ANALYSIS, of_method
from jaxcompat_codemods._changes.places import may_hold
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import Argument, Call, arguments_of, call_of
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import Part, Site, as_argument, template
from jaxcompat_codemods._rules import old_objects

_FUNCTIONS = set(methods.__all__) - {"lru_cache", "old"}
_ATTRIBUTES = ("device_buffer", "device_buffers")
_ARRAY_LIBRARIES = ("backend", "jnp", "np", "numpy", "onp", "tf", "torch", "xp")
_ARRAY_MODULES = ("jax.numpy", "jax.random", "numpy", "torch", "tensorflow")
_SEPARATOR = re.compile(r"(^|_)(sep|separator|delim|delimiter)$", re.IGNORECASE)
_OPENING = re.compile(r"(?:[\s)\\]|#[^\r\n]*)*\(")
_BY_HELPER = "A function in this file does so for JAX's objects only."
_KEYWORDS_OF_SPLIT = {None, "indices_or_sections", "axis"}


def apply(context: Context) -> None:
    if not context.uses_jax:
        return
    attributes = context.module.tree.attributes
    for name in _members().keys() & attributes.keys():
        showing, hidden = _changes(name, context.options.target)
        for node in attributes[name] if showing or hidden else ():
            is_seen = any(context.sightings.show(entry, node) for entry in showing + hidden)
            is_possible = is_seen or _may_be_member(context, node, (showing or hidden)[0])
            if node in context.claimed or not is_possible:
                continue
            if any(_review(context, node, entry) for entry in showing):
                continue
            if met := [entry for entry in showing + hidden if _is_met(context, node, entry)]:
                old_objects.read(context, RULE, node, *met)
            else:
                _doubt(context, node, *hidden)


def _is_met(context: Context, node: ast.Attribute, entry: Member) -> bool:
    """Whether the run, or the shape of the call, shows a change that has no sign."""
    shows = getattr(old_calls, entry.old_call, None)
    call = call_of(context.module, node) if shows else None
    is_shown = shows and call and context.predates(entry) and shows(context.module, call)
    is_met = is_shown or context.sightings.show(entry, node)
    is_wanted = not entry.silent or _has_old_results(context, entry)
    is_changed = affects(entry, context.guards.at(node).releases)
    return bool(is_met) and is_wanted and is_changed and context.is_enabled(RULE, node)


def _doubt(context: Context, node: ast.Attribute, *entries: Member) -> None:
    module = context.module
    if not context.options.lists_doubts:
        return
    # On an unknown receiver, `state.mean` is far more often a field than a method.
    is_field = call_of(module, node) is None and module.values.kind(node.value) != "array"
    possible = (e for e in entries if not (is_field and e.handler))
    if context.is_enabled(RULE, node) and context.guards.is_live(node):
        context.doubt(node, *(e for e in possible if may_hold(module, e, node.value)))


@cache
def _changes(name: str, target: Releases) -> tuple[list[Member], list[Member]]:
    """Those that source can show, and those that it cannot."""
    entries = [entry for entry in _members()[name] if affects(entry, target)]
    return list(filter(_can_show, entries)), list(filterfalse(_can_show, entries))


@cache
def _members() -> dict[str, list[Member]]:
    by_name: dict[str, list[Member]] = {}
    for entry in index.in_namespace(index.PROCESS_WIDE):
        if isinstance(entry, Member) and not entry.name.startswith("__"):
            by_name.setdefault(entry.name, []).append(entry)
    return by_name


def _can_show(entry: Member) -> bool:
    return bool(entry.signs or entry.restore)


def _may_be_member(context: Context, node: ast.Attribute, entry: Member) -> bool:
    module = context.module
    if roles.is_assigned(node) or module.values.kind(node.value) not in (None, "array"):
        return False
    if entry.owner.startswith("jax.Array") and last_name(node.value).strip("_") in _ARRAY_LIBRARIES:
        return False
    if any(module.names.resolve(e) in _ARRAY_MODULES for e in module.values.candidates(node.value)):
        return False
    if node.attr == "cost_analysis" and _reads_a_key(context, module.tree.parents[node]):
        return False
    if old_objects.is_old_already(module, node.value):
        return False
    holder = module.names.resolve(node.value)
    return holder is None or (is_library(holder) and last_part(holder) == last_part(entry.owner))


def _review(context: Context, node: ast.Attribute, entry: Member) -> bool:
    """True if the use is dealt with."""
    module, parent = context.module, context.module.tree.parents[node]
    is_called = isinstance(parent, ast.Call) and parent.func is node
    call = (
        Call(parent, arguments_of(parent)) if isinstance(parent, ast.Call) and is_called else None
    )
    has_function = node.attr in _FUNCTIONS
    if has_function and is_called == (node.attr in _ATTRIBUTES):
        return False
    if not affects(entry, context.guards.at(node).releases) or not context.is_enabled(RULE, node):
        return False
    is_seen = context.sightings.show(entry, node)
    shown = max((sign_in(module, sign, call) for sign in entry.signs), default=Evidence.CERTAIN)
    shown = Evidence.CERTAIN if is_seen else shown
    if shown < Evidence.IF_OLD or (entry.silent and not _has_old_results(context, entry)):
        if shown:
            _doubt(context, node, entry)
        return False

    is_array = entry.owner == "jax.Array" and _is_array(context, node, entry, call)
    is_known = is_seen or is_array or module.names.resolve(node.value) is not None
    if not is_known and context.sightings.rule_out(entry, node):
        return False
    evidence = _evidence(context, node, call, entry) if has_function else Evidence.RUN_TIME
    if is_known or evidence >= (Evidence.IF_OLD if context.predates(entry) else Evidence.CERTAIN):
        _migrate(context, node, call, entry, is_known)
    elif not has_function and _is_distinctive(context, node, entry):
        _migrate(context, node, call, entry, is_known=False)
    elif not has_function and context.predates(entry) and _gets_array(context, node, entry):
        if not _use_helper(context, node, call, entry):
            old_objects.read(context, RULE, node, entry)
    else:
        if evidence:
            _doubt(context, node, entry)
        return False
    return True


def _has_old_results(context: Context, entry: Member) -> bool:
    return bool(context.options.as_of) and context.predates(entry)


def _is_array(context: Context, node: ast.Attribute, entry: Member, call: Call | None) -> bool:
    values = context.module.values
    if values.kind(node.value) == "array":
        return True
    # NumPy's arrays have neither the removed members nor these keywords.
    if node.attr == "clip" and call and {a.keyword for a in call.arguments} <= {"a_min", "a_max"}:
        return True
    return bool(entry.restore) and values.is_declared_array(node.value)


def _gets_array(context: Context, node: ast.Attribute, entry: Member) -> bool:
    """Whether one of the values that the module gives the receiver is an array."""
    values = context.module.values
    return entry.owner == "jax.Array" and "array" in map(values.kind, values.candidates(node.value))


def _is_distinctive(context: Context, node: ast.Attribute, entry: Member) -> bool:
    """Whether a member that nothing can stand in for is JAX's, going by its name."""
    is_rare = "_" in node.attr.strip("_") and bool(entry.restore)
    return is_rare and context.predates(entry) and not _is_own(context, node.attr)


def _is_own(context: Context, name: str) -> bool:
    """Whether the module's own classes have a member of this name."""
    return name in context.module.scopes.members


def _evidence(context: Context, node: ast.Attribute, call: Call | None, entry: Member) -> Evidence:
    """How much a use on an unknown receiver looks like JAX's member and not a look-alike."""
    if entry.restore and "_" in node.attr and not _is_own(context, node.attr):
        # A rare name that the file uses on one array is JAX's on its other receivers too.
        receivers = (each.value for each in context.module.tree.attributes[node.attr])
        if "array" in map(context.module.values.kind, receivers):
            return Evidence.CERTAIN
    if call is None or entry.silent:
        return Evidence.IF_OLD if context.options.as_of else Evidence.CERTAIN
    values = [each.value for each in call.arguments if isinstance(each.value, ast.expr)]
    kinds = [context.module.values.kind(value) for value in values]
    if {"str", "none"} & set(kinds) or any(isinstance(v, ast.GeneratorExp) for v in values):
        return Evidence.NONE
    if node.attr == "split":
        if not values or not {each.keyword for each in call.arguments} <= _KEYWORDS_OF_SPLIT:
            return Evidence.NONE
        if _SEPARATOR.search(last_name(values[0])):
            return Evidence.NONE
        if kinds[0] not in ("int", "sequence") and not call.get("axis"):
            return Evidence.IF_OLD
    elif node.attr == "device" and values:
        return Evidence.NONE
    is_doubtful = context.options.as_of or _is_own(context, node.attr)
    return Evidence.IF_OLD if is_doubtful else Evidence.CERTAIN


def _migrate(
    context: Context, node: ast.Attribute, call: Call | None, entry: Member, is_known: bool
) -> None:
    whole = call.node if call and call.node else node
    is_result_used = not isinstance(context.module.tree.parents[whole], ast.Expr)
    gave_none = node.attr == "block_host_until_ready"
    is_known = is_known or (not context.prefers_mirror and _only_arrays_have(context, node, entry))
    plain = entry.inline if is_known and not (gave_none and is_result_used) else None
    is_complete = call is not None or node.attr in _ATTRIBUTES
    function = f"jaxcompat.methods.{node.attr}"
    quoted = node.attr.join(context.module.source.quote * 2)
    reading = f"lambda x: getattr(x, {quoted}, {entry.constant})"
    if not context.is_placed(node):
        context.report(RULE, node, entry, describe.replacement(entry))
    elif plain and is_complete and _expand(context, node, call, plain):
        context.fixed(RULE, node, entry, entry.advice or f"Use `{plain.rpartition(': ')[2]}`.")
    elif (
        entry.constant
        and not roles.is_filled(context.module, node)
        and _expand(context, node, None, reading)
    ):
        context.fixed(RULE, node, entry, f"Use `{reading.partition(': ')[2]}`.")
    elif _use_helper(context, node, call, entry):
        pass
    elif node.attr not in _FUNCTIONS:
        old_objects.read(context, RULE, node, entry)
    elif context.shim(RULE, node, entry, function):
        _pass_receiver(context, node, call, function)


def _only_arrays_have(context: Context, node: ast.Attribute, entry: Member) -> bool:
    """Whether the name is rare outside JAX, and the project does not define it."""
    is_rare = bool(entry.restore) and ("_" in node.attr or node.attr == "device")
    definition = rf"def {node.attr}\(|self\.{node.attr} = "
    return is_rare and not context.module.package_holds(definition)


def _use_helper(context: Context, node: ast.Attribute, call: Call | None, entry: Member) -> bool:
    """One that asks at run time whether the receiver is JAX's."""
    takes_more = not entry.inline.startswith("lambda")
    if context.prefers_mirror or call is None or not context.is_placed(node):
        return False
    if node.attr == "cost_analysis" and _drop_index(context, call):
        context.fixed(RULE, node, entry, entry.advice)
        return True
    if node.attr == "cost_analysis":
        code = COST_ANALYSIS
    elif entry.inline and (entry.restore if takes_more else not call.arguments):
        code = of_method(node.attr, entry.inline)
    else:
        return False
    if not context.helpers.can_define(code, node):
        return False
    name = context.helpers.name_of(f"_{node.attr}", code, node)
    _pass_receiver(context, node, call, name)
    context.fixed(RULE, node, entry, wording.sentences(describe.replacement(entry), _BY_HELPER))
    return True


def _drop_index(context: Context, call: Call) -> bool:
    """`x.cost_analysis()[0]["flops"]`"""
    parents = context.module.tree.parents
    first = call.node and parents[call.node]
    if not (call.node and isinstance(first, ast.Subscript) and literal(first.slice) == 0):
        return False
    if _reads_a_key(context, first):
        context.rewriter.replace(first, context.module.source.span(call.node))
    return _reads_a_key(context, first)


def _reads_a_key(context: Context, node: ast.AST) -> bool:
    user = context.module.tree.parents[node]
    is_item = isinstance(user, ast.Subscript) and string(user.slice) is not None
    return is_item or last_name(user) in ("get", "items", "keys")


def _expand(context: Context, node: ast.Attribute, call: Call | None, inline: str) -> bool:
    if not template(inline).is_function:
        _pass_receiver(context, node, call, inline)
        return True
    whole = call.node if call and call.node else node
    arguments = (Argument(node.value), *(call.arguments if call else ()))
    parts = template(inline).as_call(Site(context.module, whole, None), Call(None, arguments))
    if parts:
        context.rewriter.replace(whole, *parts)
    return bool(parts)


def _pass_receiver(context: Context, node: ast.Attribute, call: Call | None, function: str) -> None:
    """`x.f(a)` becomes `function(x, a)`."""
    source = context.module.source
    name = Symbol(function, node) if "." in function else function
    start: list[Part] = [name, "(", as_argument(context.module, node.value)]
    if call is None or call.node is None or not call.arguments:
        context.rewriter.replace(call.node if call and call.node else node, *start, ")")
        return
    opening = _OPENING.match(source.text, source.span(node).end)
    assert opening is not None
    rest = Span(opening.end(), source.span(call.node).end)
    context.rewriter.replace(call.node, *start, "," if source.of(rest)[0].isspace() else ", ", rest)


RULE = Rule(
    "removed-method",
    "A removed method becomes plain JAX on a known array, and a helper on what may be one.",
    apply,
    before="import jax.numpy as jnp\n\nleft, right = jnp.ones(4).split(2)\n",
    after="import jax.numpy as jnp\n\nleft, right = jnp.split(jnp.ones(4), 2)\n",
)
