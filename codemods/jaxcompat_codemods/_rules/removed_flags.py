"""Settings and reads of flags that JAX no longer has."""

from __future__ import annotations

import ast

from jaxcompat._catalog import describe, flags
from jaxcompat._catalog.model import RemovedFlag
from jaxcompat._catalog.moves import CONFIG, affects, in_mirror, modern
from jaxcompat._catalog.paths import is_within, last_part
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import NOT_A_LITERAL, literal, string
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import Call, call_of

_TAKE_A_NAME = ("update", "read", "_read")
_READ_BY = dict.fromkeys(["jax_pmap_shmap_merge", "jax_pmap_no_rank_reduction"], "jax.pmap")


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
    read = {flag for _, flag, setting in uses if not setting}
    for reference, flag, setting in uses:
        if context.is_enabled(RULE, reference.node):
            _migrate(context, reference, flag, setting, is_read=flag in read)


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
    readers = list(context.references(lambda path: path == _READ_BY.get(flag.name)))
    return bool(readers) and not any(map(context.obstacle, readers))


def _mirror_readers(context: Context, setting: ast.expr, flag: RemovedFlag) -> None:
    function = _READ_BY[flag.name]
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
