"""Functions that are called differently now, or give something else.

One call may meet changes of all three kinds, and they are decided together: its arguments are fixed
in place if that settles every one, and otherwise the whole call goes through the mirror.
"""

from __future__ import annotations

import ast
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import filterfalse

from jaxcompat._catalog import arrivals, describe, index, twins
from jaxcompat._catalog.model import CallChange, NewForm, OldResult
from jaxcompat._catalog.moves import Releases, affects, in_mirror, modern, move_of
from jaxcompat._catalog.paths import owner, package
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, release
from jaxcompat._catalog.signs import ALWAYS, Passed
from jaxcompat._catalog.wrapping import needs_dated_mirror
from jaxcompat._project.python.names import Reference
from jaxcompat_codemods._changes import plain_calls, wording
from jaxcompat_codemods._changes.age import Age
from jaxcompat_codemods._changes.call_review import (
    AS_ARRAY,
    Evidence,
    Review,
    Wrapper,
    by_position,
    may_be_lists,
    review,
)
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._changes.helper_code import OF_CHANGED
from jaxcompat_codemods._changes.helpers import takes
from jaxcompat_codemods._changes.likelihood import is_machinery, is_remote
from jaxcompat_codemods._changes.refinements import can_show, refine
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import Call, call_of
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._model import Weight
from jaxcompat_codemods._rules import old_objects


@dataclass
class _Plan:
    call: Call | None
    in_place: list[CallChange] = field(default_factory=list)
    by_shim: list[CallChange] = field(default_factory=list)
    doubts: dict[CallChange, Weight | None] = field(default_factory=dict)
    wrapped: dict[ast.expr, Wrapper] = field(default_factory=dict)
    function: str = ""


def apply(context: Context) -> None:
    for reference in context.references(lambda path: _changes(path, context.options.target)):
        if _is_used(context, reference.node):
            _migrate(context, reference)
    # An object that must be replaced is also used through its attributes: `table.get(...)`.
    for whole in context.references(lambda path: _is_in_replaced(path, context.options.target)):
        if len(whole.nodes) > 1 and whole not in context.shimmed:
            _migrate(context, replace(whole, nodes=whole.nodes[:-1], path=owner(whole.path)))


@cache
def _is_in_replaced(path: str, target: Releases) -> bool:
    return any(entry.replace and can_show(entry) for entry in _changes(owner(path), target))


def _is_used(context: Context, node: ast.expr) -> bool:
    return not roles.is_assigned(node) and not context.module.tree.is_annotation(node)


def _migrate(context: Context, reference: Reference) -> None:
    node, target = reference.node, context.guards.at(reference.node).releases
    showing, hidden = _sorted_out(reference.path, target, context.age)
    if context.sightings:
        showing, hidden = _changes(reference.path, target), []
        for entry in showing:
            context.sightings.explain(entry, node)
        showing = [e for e in showing if not e.changes_results or context.predates(e)]
    written = call_of(context.module, node) if showing else None
    plan = _Plan(written)
    for entry in showing:
        if context.is_enabled(_rule_for(entry), node):
            _consider(context, reference, entry, plan, target)
    if plan.by_shim or plan.in_place or reference in context.shimmed:
        _carry_out(context, reference, plan, written, target)
    # The mirror looks at the values itself.
    if reference not in context.shimmed and context.options.lists_doubts:
        for entry, weight in (dict.fromkeys(hidden) | plan.doubts).items():
            if context.is_enabled(_rule_for(entry), node):
                context.doubt(node, entry, weight=weight)


def _carry_out(
    context: Context, reference: Reference, plan: _Plan, written: Call | None, target: Releases
) -> None:
    node, needs_mirror = reference.node, plan.by_shim or reference in context.shimmed
    if obstacle := context.obstacle(reference):
        for entry in plan.in_place + plan.by_shim:
            context.report(_rule_for(entry), node, entry, obstacle, describe.replacement(entry))
        return
    if needs_mirror and not (reference in context.shimmed or context.prefers_mirror):
        _write_plainly(context, reference, plan, written)
        needs_mirror = bool(plan.by_shim)
    if not (needs_mirror and _use_mirror(context, reference, plan, target)):
        _fix_in_place(context, reference, plan, written)


def _write_plainly(context: Context, use: Reference, plan: _Plan, written: Call | None) -> None:
    """Takes from `by_shim` what a plain form or a helper keeps."""
    for entry in list(plan.by_shim):
        form: plain_calls.PlainForm | None = getattr(plain_calls, entry.plain_form, None)
        if plan.call and plan.call.node and context.is_placed(plan.call.node):
            lists = may_be_lists(context.module, entry, plan.call)
            plan.wrapped |= dict.fromkeys(lists, AS_ARRAY)
            call = plan.call if lists else form and form(context, use, entry, plan.call)
            if call:
                plan.call = call
                plan.by_shim.remove(entry)
                plan.in_place.append(entry)
    name = plan.by_shim[0].helper if plan.by_shim else ""
    if not name or any(entry.helper != name for entry in plan.by_shim):
        return
    code = OF_CHANGED[name]
    if takes(code, written) and context.helpers.can_define(code, use.node):
        context.claimed.add(use)
        context.rewriter.release(use.node)
        context.rewriter.replace(use.node, context.helpers.name_of(f"_{name}", code, use.node))
        for entry in plan.by_shim:
            context.fixed(
                _rule_for(entry), use.node, entry, "Define the old function in this file."
            )
        plan.call, plan.by_shim = written, []


@cache
def _changes(path: str, target: Releases) -> list[CallChange]:
    """Oldest first, with those of the name's new home."""
    move = move_of(path, target)
    homes = move.entry.homes if move and move.old == path else ()
    public = [home.path for home in homes if home.is_public]
    paths = dict.fromkeys([path, modern(path, target), *public[:1], twins.public_path(path)])
    entries = [e for each in paths for e in index.at(each) if isinstance(e, CallChange)]
    found = [entry for entry in entries if _applies(entry, target)]
    return sorted(found, key=lambda entry: release(entry.release or "0"))


def _applies(entry: CallChange, target: Releases) -> bool:
    if not isinstance(entry, NewForm):
        return affects(entry, target)
    # A keyword can be older than the release from which the mirror leaves the function alone.
    there = {k for k, since in arrivals.of_keywords(entry.path).items() if since <= target[0]}
    is_there = entry.signs and set(entry.signs) <= set(map(Passed, there))
    return not (entry.is_changed_on(target[0]) or is_there)


def _rule_for(entry: CallChange) -> Rule:
    if isinstance(entry, NewForm):
        return NEW_FORM
    return OLD_RESULT if isinstance(entry, OldResult) else CALL_FORM


@cache
def _sorted_out(path: str, target: Releases, age: Age) -> tuple[list[CallChange], list[CallChange]]:
    """Those that source can show, and the many that need no look at the call because it cannot."""
    entries = [
        entry
        for entry in _changes(path, target)
        if not (entry.changes_results and age.as_of) or age.predates(entry)
    ]
    hidden = filter(age.predates, filterfalse(can_show, entries))
    return list(filter(can_show, entries)), [e for e in hidden if not isinstance(e, NewForm)]


def _consider(
    context: Context, reference: Reference, entry: CallChange, plan: _Plan, target: Releases
) -> None:
    node, rule = reference.node, _rule_for(entry)
    is_old = isinstance(entry, NewForm) or context.predates(entry)
    is_seen = context.sightings.show(entry, node)
    may_skip = entry.defaults and not (entry.handler or is_seen or context.prefers_mirror)
    if may_skip and is_remote(context.module, entry):
        plan.doubts[entry] = "remote"
        return
    found = review(context.module, entry, plan.call, is_old, is_seen)
    refine(context.module, node, entry, found, has_as_of=bool(context.options.as_of))
    weight = _weigh(context, node, entry, found, is_seen)
    may_be_new = isinstance(entry, NewForm) and not _shows_all_arguments(plan.call)
    if found.needs_shim < Evidence.CERTAIN and (
        may_be_new or context.sightings.rule_out(entry, node)
    ):
        found.needs_shim = Evidence.NONE
    is_edited = found.call is not plan.call or bool(found.wrapped or found.function)
    if is_edited and not _holds_throughout(entry, target):
        found.call = found.call and by_position(entry, found.call)
        if found.call is None or isinstance(entry, NewForm):
            found.suspect(Evidence.CERTAIN)
    is_shown = found.needs_shim >= (Evidence.IF_OLD if is_old else Evidence.CERTAIN)

    if found.refusal:
        context.report(rule, node, entry, found.refusal, entry.advice)
    elif entry.changes_results and not context.options.as_of:
        if is_old and (is_shown or is_edited):
            context.report(rule, node, entry, wording.NEEDS_AS_OF, describe.replacement(entry))
        elif found.needs_shim or is_edited:
            plan.doubts[entry] = weight
    elif is_shown or (
        is_edited and isinstance(entry, NewForm) and context.options.is_target_declared
    ):
        plan.by_shim.append(entry)
    elif is_edited:
        plan.in_place.append(entry)
        plan.call = found.call
        plan.wrapped |= found.wrapped
        plan.function = found.function or plan.function
    elif found.needs_shim and not isinstance(entry, NewForm):
        plan.doubts[entry] = weight


def _weigh(
    context: Context, use: ast.expr, entry: CallChange, found: Review, is_seen: bool
) -> Weight | None:
    """Only the mirror is used on suspicion. Returns the weight of a doubt, if that is known."""
    module, evidence = context.module, found.needs_shim
    if evidence == Evidence.FORWARDED:
        found.suspect(Evidence.IF_OLD if context.prefers_mirror else evidence)
        return "remote"
    if context.prefers_mirror or evidence < Evidence.IF_OLD:
        return None
    if entry.is_of_rounding:
        found.needs_shim = Evidence.RUN_TIME
        return "rounding"
    if found.call is None and not is_machinery(entry) and _is_alias(context, use):
        found.needs_shim = Evidence.RUN_TIME
    # The handler of a change that every call shows also answers every call of a run.
    is_general = entry.signs == ALWAYS if is_seen else evidence == Evidence.IF_OLD
    if is_machinery(entry):
        is_guess = is_remote(module, entry)
    else:
        is_guess = bool(entry.hint) and not module.code_holds(entry.hint)
    if (is_general and is_guess) or (found.is_guess and evidence == Evidence.IF_OLD):
        found.needs_shim = Evidence.RUN_TIME
    return None


def _is_alias(context: Context, node: ast.expr) -> bool:
    """`name = function`, whose calls in this file are reviewed one by one."""
    match context.module.tree.parents[node]:
        case ast.Assign(targets=[ast.Name(id=name) as target]):
            reads = (each for each in context.module.tree.names.get(name, ()) if each is not target)
            return all(roles.is_called(context.module, each) for each in reads)
    return False


def _shows_all_arguments(call: Call | None) -> bool:
    return call is not None and not (call.is_partial or call.has_splats)


def _holds_throughout(entry: CallChange, target: Releases) -> bool:
    """Whether the fixed arguments also work on the target's releases across the change."""
    if entry.is_changed_on(target[0]) == entry.is_changed_on(target[-1]):
        return True
    if isinstance(entry, NewForm):
        return not entry.renamed and not entry.defaults
    written = [*entry.renamed.values(), *(keyword for keyword, _, _ in entry.defaults)]
    since = arrivals.of_keywords(entry.path)
    return all(since.get(keyword, target[0]) <= target[0] for keyword in written)


def _use_mirror(context: Context, reference: Reference, plan: _Plan, target: Releases) -> bool:
    """False if the call stays with JAX."""
    entries = plan.by_shim + plan.in_place
    # A call that leaves plain JAX anyway also keeps the results that depend on run-time values.
    results = (entry for entry in _changes(reference.path, target) if entry.changes_results)
    is_dated = any(map(context.predates, results)) and context.is_enabled(
        OLD_RESULT, reference.node
    )
    is_ancient = needs_dated_mirror(modern(reference.path, target)) and (
        any(not isinstance(entry, NewForm) for entry in entries) or _is_before_support(context)
    )
    as_of = context.options.as_of if is_dated or is_ancient else None
    if is_ancient and not as_of and plan.by_shim:
        for entry in plan.by_shim:
            way_out = (describe.replacement(entry), wording.FORM_NEEDS_AS_OF)
            context.report(_rule_for(entry), reference.node, entry, *way_out)
        return False
    if reference in context.shimmed and not as_of:
        return True
    path = in_mirror(_path_with_every_change(reference.path, target), as_of)
    if path is None:
        if package(reference.path) in ("numpy", "scipy"):
            return old_objects.read(context, _rule_for(entries[0]), reference.node, *entries)
        for entry in plan.by_shim:
            way_out = (describe.replacement(entry), wording.RUN_INSTEAD)
            context.report(_rule_for(entry), reference.node, entry, *way_out)
        return False
    may_shim = any(map(context.may_shim, plan.by_shim)) or reference in context.shimmed
    for entry in entries if may_shim else plan.by_shim:
        context.shim(_rule_for(entry), reference.node, entry, path, may_shim)
    if may_shim:
        context.shimmed[reference] = path
        context.rewriter.respell(reference, reference.node, path)
    return may_shim


def _path_with_every_change(path: str, target: Releases) -> str:
    """Today's, unless only the old name has some old behaviour: `get_aval`, and not `typeof`."""

    def code_at(name: str) -> set[str]:
        return {e.handler or e.replace for e in _changes(name, target)} - {""}

    todays = modern(path, target)
    return todays if code_at(path) <= code_at(todays) else path


def _is_before_support(context: Context) -> bool:
    return context.options.as_of is not None and context.options.as_of < OLDEST_SUPPORTED


def _fix_in_place(
    context: Context, reference: Reference, plan: _Plan, written: Call | None
) -> None:
    for entry in plan.in_place:
        how = describe.replacement(entry) or _signature(plan.call)
        context.fixed(_rule_for(entry), reference.node, entry, how)
    if plan.call and written and plan.call != written:
        context.rewriter.set_arguments(plan.call)
    if plan.function:
        context.rewriter.respell(reference, reference.node, plan.function)
    for node, (function, rest) in plan.wrapped.items():
        span = context.module.source.span(node)
        if function:
            symbol = Symbol(function, node, reference.origin.source)
            # The parentheses of a lone generator are those of the call.
            is_lone = span.end == context.module.source.span(context.module.tree.parents[node]).end
            if is_lone and isinstance(node, ast.GeneratorExp):
                context.rewriter.replace(node, "(", symbol, span, ")")
            else:
                context.rewriter.replace(node, symbol, "(", span, f"{rest})")
        else:
            context.rewriter.replace(node, Operand(*span), rest)


def _signature(call: Call | None) -> str:
    arguments = call.arguments if call else ()
    shown = (f"{each.keyword}=..." if each.keyword else f"{each.star}..." for each in arguments)
    return f"Pass `({', '.join(shown)})`."


CALL_FORM = Rule(
    "call-form",
    "Arguments that now raise are renamed, moved, dropped or made into arrays.",
    apply,
    before="import jax.numpy as jnp\n\npositive = jnp.clip(x, a_min=0)\n",
    after="import jax.numpy as jnp\n\npositive = jnp.clip(x, min=0)\n",
)
OLD_RESULT = Rule(
    "old-result",
    "A call that now gives something else keeps the result of the `--as-of` release.",
    apply,
    before="import jax.numpy as jnp\n\nbest = jnp.take_along_axis(scores, picks, 1)\n",
    after='import jax.numpy as jnp\n\nbest = jnp.take_along_axis(scores, picks, 1, mode="clip")\n',
    as_of="0.2.20",
    effect="result",
)
NEW_FORM = Rule(
    "new-form",
    "Arguments that are too new for the target get their older form, if they have one.",
    apply,
    before="import jax.numpy as jnp\n\npositive = jnp.clip(x, min=0)\n",
    after="import jax.numpy as jnp\n\npositive = jnp.clip(x, a_min=0)\n",
    target="0.4.13",
)
