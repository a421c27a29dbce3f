"""Names and modules that the target lacks or deprecates."""

from __future__ import annotations

import ast
import re

from jaxcompat._catalog import describe
from jaxcompat._catalog.model import PLACEHOLDER, Backport, Removed
from jaxcompat._catalog.moves import CONFIG_OBJECT, Move, is_lacking, lacking, move_of
from jaxcompat._catalog.paths import is_importable, is_within, last_part
from jaxcompat._project.guards.reach import Reach
from jaxcompat._project.python.names import Import, Reference
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.templates import Site, template
from jaxcompat_codemods._rules import old_objects

_LIBRARY_PATH = re.compile(r"(jax|numpy)(\.\w+)+")


def apply(context: Context) -> None:
    for reference in context.references(lambda path: move_of(path, context.options.target)):
        reach = context.guards.of(reference)
        move = move_of(reference.path, reach.releases)
        if move and _is_wanted(context, move, reach):
            _migrate_use(context, reference, move)
    for imported in context.imports:
        if imported.loads == CONFIG_OBJECT or imported.alias in context.claimed:
            continue
        reach = context.guards.at(imported.alias)
        move = move_of(imported.loads, reach.releases) if reach.releases else None
        if move and move.public != move.old and _is_wanted(context, move, reach):
            _migrate_import(context, imported, move)
        elif move_of(imported.loads, context.options.target) and not reach.releases:
            context.rewriter.freeze(imported)
        elif not move and reach.releases and _is_old_and_private(context, imported):
            context.doubt(imported.alias, wording.PRIVATE_NAMES)


def _is_old_and_private(context: Context, imported: Import) -> bool:
    as_of = context.options.as_of
    is_old = as_of is not None and as_of < context.options.target[-1]
    return is_old and is_within(imported.loads, "jax._src")


def rule_for(move: Move) -> Rule:
    if move.entry.package == "numpy":
        return NUMPY_NAME
    if isinstance(move.entry, Backport):
        return NEW_NAME
    return DEPRECATED_NAME if move.is_deprecated else REMOVED_NAME


def _is_wanted(context: Context, move: Move, reach: Reach) -> bool:
    is_plain = bool(move.public or move.inline)
    if move.is_deprecated:
        # Where only older releases of the target lack the new name, the old one is the right one.
        is_too_new = lacking(describe.replacement(move.entry), move.target)
        return not reach.is_guarded and (is_plain or not is_too_new)
    if reach.is_only_typed and isinstance(move.entry, Backport):
        return False
    if reach.is_optional and not is_plain and _expects_the_removal(context, move):
        return False
    if reach.is_optional:
        # Code that probes for a name gets it back only if it was written to find it.
        return isinstance(move.entry, Removed) and (is_plain or context.predates(move.entry))
    return True


def _expects_the_removal(context: Context, move: Move) -> bool:
    """If the oldest JAX that a project supports has the name, a fallback is for its removal."""
    options = context.options
    return options.is_target_declared and not is_lacking(move.old, options.target[0])


def _migrate_use(context: Context, reference: Reference, move: Move) -> None:
    origin, rule = reference.origin, rule_for(move)
    source = origin.source
    by_star = source.name == "*" and is_within(move.entry.owner, source.module)
    is_spelled = reference.spells(move.entry.path) or by_star
    node = reference.node_for(move.old)
    is_deleted = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Del)
    if is_deleted or (not is_spelled and (not origin.is_direct or reference.is_ambiguous)):
        return
    if not context.is_enabled(rule, node if is_spelled else source.alias):
        context.claimed.add(reference)
    elif move.public == move.old:
        _import_submodule(context, reference, move)
    elif roles.is_assigned(reference.node_for(move.entry.path)):
        if not context.guards.at(node).is_guarded:
            way_out = "Assigning it no longer affects code that uses the new name."
            context.report(rule, node, move.entry, way_out, describe.replacement(move.entry))
    elif obstacle := context.obstacle(reference):
        context.report(rule, node, move.entry, obstacle, describe.replacement(move.entry))
    else:
        _rewrite_use(context, reference, move, is_spelled)


def _rewrite_use(context: Context, reference: Reference, move: Move, is_spelled: bool) -> None:
    """A use of an imported name has no finding of its own: the import has it."""
    rule, entry, node = rule_for(move), move.entry, reference.node_for(move.old)
    written = max(move.old, reference.origin.path, key=len)
    inline = _inline(context, move)
    # An `inline` class stands in for the old one in annotations, but has other instances.
    needs_old_class = (
        move.mirror
        and move.inline
        and (context.prefers_mirror or entry.name.lstrip("_")[:1].isupper())
        and not template(move.inline).is_function
        and (roles.is_class_test(context.module, node) or roles.is_called(context.module, node))
    )
    plain = move.public or (None if needs_old_class else _inline_path(inline))
    if plain:
        context.rewriter.respell(reference, node, move.carry(written, plain), move.is_module)
        if is_spelled:
            context.fixed(rule, node, entry, wording.use(plain, entry))
    elif inline and not needs_old_class and _expand(context, reference, node, inline):
        if is_spelled:
            context.fixed(rule, node, entry, describe.replacement(entry))
    elif move.mirror and not move.is_deprecated:
        if context.shim(rule, node, entry, move.mirror) if is_spelled else context.may_shim(entry):
            context.shimmed[reference] = move.carry(reference.path, move.mirror)
            context.rewriter.respell(
                reference, node, move.carry(written, move.mirror), move.is_module
            )
    elif is_spelled and entry.package == "numpy" and not (move.is_deprecated or entry.module):
        old_objects.read(context, rule, node, entry)
    elif is_spelled:
        context.report(rule, node, entry, _way_out(move))


def _expand(context: Context, reference: Reference, node: ast.expr, inline: str) -> bool:
    code, near = template(inline), reference.origin.source
    call = call_of(context.module, node)
    parts, replaced = None, node
    if call and call.node and code.is_function:
        parts = code.as_call(Site(context.module, call.node, near), call)
        replaced = call.node if parts else node
        # More arguments than the plain form has would fail there, and the mirror may take them.
        if not parts and not call.has_splats and not code.fits(call):
            return False
    parts = parts or code.as_value(Site(context.module, node, near))
    if parts:
        context.claimed.add(reference)
        context.rewriter.release(node)
        context.rewriter.replace(replaced, *parts)
    return bool(parts)


def _import_submodule(context: Context, reference: Reference, move: Move) -> None:
    """Old JAX imported some of its submodules without being asked."""
    path = move.entry.path
    # A deprecated function that is its own home needs no import.
    is_loaded = move.is_deprecated and not move.entry.module
    if not (is_loaded or any(is_within(each.loads, path) for each in context.imports)):
        node = reference.node_for(path)
        context.rewriter.respell(reference, node, path, is_module=True)
        context.fixed(rule_for(move), node, move.entry, f"Add `import {path}`.")


def _migrate_import(context: Context, imported: Import, move: Move) -> None:
    rule, entry, alias = rule_for(move), move.entry, imported.alias
    if not context.is_enabled(rule, alias):
        context.rewriter.freeze(imported)
        return
    plain = move.public or _inline_path(_inline(context, move))
    if plain and not is_importable(plain):
        plain = None
    if plain:
        context.rewriter.retarget(imported, move.carry(imported.loads, plain))
        context.fixed(rule, alias, entry, wording.use(plain, entry))
    elif imported.name != "*" and _is_needless(context, imported):
        context.rewriter.retarget(imported, None)
        context.fixed(
            rule, alias, entry, wording.sentences(describe.replacement(entry), "Delete the import.")
        )
    elif move.mirror and not move.is_deprecated:
        if context.shim(rule, alias, entry, move.mirror):
            context.rewriter.retarget(imported, move.carry(imported.loads, move.mirror))
    else:
        context.report(rule, alias, entry, _way_out(move))


def _is_needless(context: Context, imported: Import) -> bool:
    """A package may import a name only for its users. A script or a notebook has none."""
    module = context.module
    is_for_its_package = imported.path != imported.loads and not context.prefers_mirror
    reads = module.tree.attributes.get(last_part(imported.loads), ())
    if is_for_its_package and all(map(context.rewriter.is_released, reads)):
        return True  # `import a.b` binds `a`, and nothing that stays reads `a.b`.
    is_unread = (
        imported.name not in module.tree.names and imported.name not in module.scopes.exported
    )
    if is_unread and module.unit.path and not context.prefers_mirror:
        is_private = module.unit.kind == "notebook" or not module.project.is_in_package()
        if is_private and not module.project.is_used_elsewhere(imported.name):
            return True
    return not context.rewriter.is_still_used(imported)


def _inline(context: Context, move: Move) -> str:
    entry = move.entry
    plain = getattr(entry, "plain", "") if move.old == entry.path else ""
    if move.inline or not plain or context.prefers_mirror or lacking(plain, move.target):
        return move.inline
    return "" if entry.hint and context.module.package_holds(entry.hint) else plain


def _inline_path(inline: str) -> str | None:
    return inline if _LIBRARY_PATH.fullmatch(inline) else None


def _way_out(move: Move) -> str:
    entry = move.entry
    if entry.fidelity is PLACEHOLDER:
        newer = wording.require(entry.release) if isinstance(entry, Backport) else ""
        return wording.sentences(entry.difference, describe.replacement(entry), newer)
    is_restored = not move.is_deprecated and isinstance(entry, Removed)
    return wording.sentences(describe.replacement(entry), wording.RUN_INSTEAD * is_restored)


REMOVED_NAME = Rule(
    "removed-name",
    "A name or module that JAX removed gets its public home, or plain code, or else the mirror.",
    apply,
    before="import jax\n\nhalved = jax.tree_map(lambda x: x / 2, params)\n",
    after="import jax\n\nhalved = jax.tree_util.tree_map(lambda x: x / 2, params)\n",
)
DEPRECATED_NAME = Rule(
    "deprecated-name",
    "A name that still works, with a warning, gets its public home.",
    apply,
    before="import jax\n\nleaves = jax.tree_leaves(params)\n",
    after="import jax\n\nleaves = jax.tree_util.tree_leaves(params)\n",
    target="0.5.3",
    effect="warning",
)
NUMPY_NAME = Rule(
    "numpy-name",
    "A name that the NumPy which comes with the target no longer has gets its new spelling.",
    apply,
    before="import numpy as np\n\nfan_in = np.float(np.product(shape))\n",
    after="import numpy as np\n\nfan_in = float(np.prod(shape))\n",
)
NEW_NAME = Rule(
    "new-name",
    "A name that is newer than a release of the target gets an older spelling, if it has one.",
    apply,
    before="import jax\n\nleaves = jax.tree.leaves_with_path(params)\n",
    after="import jax\n\nleaves = jax.tree_util.tree_leaves_with_path(params)\n",
    target=">=0.4.13",
)
