"""Settings and reads of flags that JAX no longer has."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from jaxcompat._catalog import describe, flags
from jaxcompat._catalog.model import RemovedFlag
from jaxcompat._catalog.moves import CONFIG, affects, in_mirror, modern
from jaxcompat._catalog.paths import is_within, last_part
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import NOT_A_LITERAL, literal, string
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import Call, call_of

_TAKE_A_NAME = ("update", "read", "_read")
_ALIKE = 0.85


class _Use(NamedTuple):
    reference: Reference
    name: str
    """Empty if the source does not show it."""
    setting: Call | None = None
    reading: ast.expr | None = None


def apply(context: Context) -> None:
    found = (_use_of(context, each) for each in context.references(_is_in_config))
    uses = [e for e in found if not _is_asked_for_first(context, e.reference.node, e.name)]
    removed = []
    for use in uses:
        reach = context.guards.at(use.reference.node)
        flag = flags.removed(f"{CONFIG}.{use.name}")
        if reach.is_optional or not context.is_enabled(RULE, use.reference.node):
            continue
        if flag and affects(flag, reach.releases):
            removed.append((use, flag))
        elif not flag and not reach.is_guarded:
            _review_unknown(context, use)
    read = {flag for use, flag in removed if not use.setting}
    for use, flag in removed:
        if not _write_the_value(context, use, flag):
            _migrate(context, use.reference, flag, use.setting, is_read=flag in read)
    if any(use.setting and not use.name for use in uses):
        listed = (each for each in context.module.tree.strings if _is_listed(context, each))
        _report_by_name(context, [(each, str(each.value)) for each in listed])
    _report_by_name(context, _read_through_absl(context))


def _is_in_config(path: str) -> bool:
    return is_within(path, CONFIG)


def _use_of(context: Context, reference: Reference) -> _Use:
    module, node = context.module, reference.node
    member, parent = (
        last_part(modern(reference.path, context.options.target)),
        module.tree.parents[node],
    )

    def text_of(given: ast.expr | None) -> str:
        return (given and string(module.scopes.only_value(given))) or ""

    if member in _TAKE_A_NAME and (call := call_of(module, node)):
        name = text_of(call.value("name", 0))
        return (
            _Use(reference, name, call)
            if member == "update"
            else _Use(reference, name, None, call.node)
        )
    if member == "values" and isinstance(parent, ast.Subscript) and parent.value is node:
        return _Use(reference, text_of(parent.slice), None, parent)
    is_flag = member.startswith("jax_") or flags.removed(f"{CONFIG}.{member}")
    return _Use(reference, member if is_flag else "", None, node)


def _is_listed(context: Context, text: ast.Constant) -> bool:
    """Whether a loop may take the name of a flag from this string."""
    holder = context.module.tree.parents[text]
    return isinstance(holder, ast.Dict | ast.List | ast.Tuple | ast.Set)


def _read_through_absl(context: Context) -> Iterator[tuple[ast.AST, str]]:
    """`parse_flags_with_absl` gives absl the flags that JAX has."""
    module = context.module
    for name in module.tree.attributes if "absl" in module.source.text else ():
        for node in module.tree.attributes[name] if name.startswith("jax_") else ():
            holder = module.names.resolve(node.value)
            if holder == "absl.flags.FLAGS" and not _is_defined(context, name):
                yield node, name


def _report_by_name(context: Context, named: Iterable[tuple[ast.AST, str]]) -> None:
    for node, name in named:
        flag, reach = flags.removed(f"{CONFIG}.{name}"), context.guards.at(node)
        is_gone = flag and affects(flag, reach.releases) and not reach.is_optional
        if flag and is_gone and context.is_enabled(RULE, node):
            context.report(RULE, node, flag, describe.replacement(flag))


def _write_the_value(context: Context, use: _Use, flag: RemovedFlag) -> bool:
    """A flag that JAX fixed at one value reads as that value."""
    node, reading = use.reference.node, use.reading
    is_fixed = flag.honoured == (flag.default,) and isinstance(flag.default, bool)
    if reading is None or not is_fixed or context.prefers_mirror or roles.is_assigned(reading):
        return False
    is_gone = flag.is_changed_on(context.guards.at(node).releases[0])
    is_holder = isinstance(context.module.tree.parents[reading], ast.Attribute)
    if not is_gone or is_holder or context.obstacle(use.reference):
        return False
    context.claimed.add(use.reference)
    context.rewriter.release(node)
    context.rewriter.replace(reading, repr(flag.default))
    context.fixed(RULE, node, flag, f"Read it as `{flag.default}`.")
    return True


def _is_asked_for_first(context: Context, use: ast.expr, name: str) -> bool:
    """Whether it is under `if "flag" in config.values` or `if hasattr(config, "flag")`."""
    for outer, inner in context.module.tree.ancestors(use):
        match outer:
            case ast.If(
                test=ast.Compare(left=asked, ops=[ast.In()])
                | ast.Call(func=ast.Name(id="hasattr"), args=[_, asked]),
                body=body,
            ) if string(asked) == name and inner in body:
                return True
    return False


def _is_defined(context: Context, name: str) -> bool:
    definition = rf"(_state|_flag|DEFINE_\w+|add_option)\(\s*(name=)?[\"']{re.escape(name)}[\"']"
    return context.module.package_holds(definition)


def _review_unknown(context: Context, use: _Use) -> None:
    """The census leaves out the flags of Pallas, `jax2tf` and JAX's tests, and some are typos."""
    name, node = use.name, use.reference.node
    if not name or name in flags.of_newest() or name.startswith("flax_"):
        return
    is_on_newest = NEWEST in context.guards.at(node).releases
    # Assigning an attribute sets no flag, and raises nothing.
    if is_on_newest and not roles.is_assigned(node) and not _is_defined(context, name):
        alike = get_close_matches(name, flags.of_newest(), n=1, cutoff=_ALIKE)
        way_out = f"Use `{alike[0]}`, if that is meant." if alike else "Delete this use of it."
        context.report(RULE, node, f"JAX {NEWEST} has no flag `{name}`.", way_out)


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
    elif last_part(reference.path) == "values" and not context.prefers_mirror:
        context.report(RULE, node, flag, describe.replacement(flag))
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
