"""Settings and reads of flags that JAX no longer has."""

from __future__ import annotations

import ast
import re
from difflib import get_close_matches

from jaxcompat._catalog import describe, flags
from jaxcompat._catalog.model import RemovedFlag
from jaxcompat._catalog.moves import CONFIG, affects, in_mirror, modern
from jaxcompat._catalog.paths import is_within, last_part
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import NOT_A_LITERAL, literal, string
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import Call, call_of

_TAKE_A_NAME = ("update", "read", "_read")
_ALIKE = 0.85


def apply(context: Context) -> None:
    uses = []
    for reference in context.references(lambda path: is_within(path, CONFIG)):
        path, call = modern(reference.path, context.options.target), None
        if last_part(path) in _TAKE_A_NAME and (call := call_of(context.module, reference.node)):
            name = call.value("name", 0)
            path = f"{CONFIG}.{name and string(context.module.scopes.only_value(name))}"
        flag, reach = flags.removed(path), context.guards.at(reference.node)
        if flag and affects(flag, reach.releases) and not reach.is_optional:
            uses.append((reference, flag, call if last_part(reference.path) == "update" else None))
        elif call and not flags.removed(path) and not (reach.is_optional or reach.is_guarded):
            _review_unknown(context, reference, call)
    read = {flag for _, flag, setting in uses if not setting}
    for reference, flag, setting in uses:
        if context.is_enabled(RULE, reference.node):
            _migrate(context, reference, flag, setting, is_read=flag in read)


def _review_unknown(context: Context, reference: Reference, call: Call) -> None:
    """The census leaves out the flags of Pallas, `jax2tf` and JAX's tests, and some are typos."""
    given = call.value("name", 0)
    name = given and string(context.module.scopes.only_value(given))
    if not name or name in flags.of_newest() or name.startswith("flax_"):
        return
    definition = rf"(_state|_flag|DEFINE_\w+|add_option)\(\s*(name=)?[\"']{re.escape(name)}[\"']"
    is_on_newest = NEWEST in context.guards.at(reference.node).releases
    if not is_on_newest or context.module.package_holds(definition):
        return
    if context.is_enabled(RULE, reference.node):
        alike = get_close_matches(name, flags.of_newest(), n=1, cutoff=_ALIKE)
        way_out = f"Use `{alike[0]}`, if that is meant." if alike else "Delete this use of it."
        context.report(RULE, reference.node, f"JAX {NEWEST} has no flag `{name}`.", way_out)


def _migrate(
    context: Context, reference: Reference, flag: RemovedFlag, setting: Call | None, is_read: bool
) -> None:
    node = reference.node
    value = literal(setting.value("val", 1)) if setting else NOT_A_LITERAL
    is_literal = value is not NOT_A_LITERAL
    statement = context.module.tree.parents[setting.node] if setting and setting.node else None
    is_honoured = flag.honoured is None or value in flag.honoured
    is_idle = value == flag.default or (is_honoured and flag.advice.startswith("Delete"))
    if obstacle := context.obstacle(reference):
        context.report(RULE, node, flag, obstacle, describe.replacement(flag))
    elif is_literal and not is_honoured:
        context.report(
            RULE, node, flag, f"Nothing can give the effect of `{value!r}`.", flag.advice
        )
    elif is_literal and not is_idle and not _has_readers(context, flag):
        reason = "Plain JAX no longer reads it."
        context.report(RULE, node, flag, reason, flag.advice, wording.RUN_INSTEAD)
    elif is_literal and is_idle and not is_read and isinstance(statement, ast.Expr):
        context.claimed.add(reference)
        context.rewriter.release(node)
        context.rewriter.delete(statement)
        context.fixed(RULE, node, flag, "Delete the setting.")
    elif context.shim(RULE, node, flag, path := _mirrored(context, reference, flag)):
        context.claimed.add(reference)
        context.rewriter.respell(reference, node, path)
        if setting and not is_idle and _has_readers(context, flag):
            _mirror_readers(context, node, flag)


def _mirrored(context: Context, reference: Reference, flag: RemovedFlag) -> str:
    """Only a dated mirror reads an earlier default."""
    era = context.options.as_of
    root = era.dated_mirror if era and flag.default_in(era) != flag.default else "jaxcompat"
    return f"{root}.config.{last_part(reference.path)}"


def _has_readers(context: Context, flag: RemovedFlag) -> bool:
    readers = list(context.references(lambda path: path == flag.read_by))
    return bool(readers) and not any(map(context.obstacle, readers))


def _mirror_readers(context: Context, setting: ast.expr, flag: RemovedFlag) -> None:
    function = flag.read_by
    path = str(in_mirror(function))
    for reader in context.references(function.__eq__):
        context.shimmed[reader] = path
        context.rewriter.respell(reader, reader.node, path)
    context.doubt(
        setting, f"Only `{path}` reads `{flag.name}`. In other files, `{function}` does not."
    )


RULE = Rule(
    "removed-flag",
    "Setting a removed flag is deleted if JAX now behaves that way, and reported if it cannot.",
    apply,
    before='import jax\n\njax.config.update("jax_array", True)\nprint(jax.devices())\n',
    after="import jax\n\nprint(jax.devices())\n",
)
