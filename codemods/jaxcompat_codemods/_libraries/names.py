"""Names and modules that a library removed."""

from __future__ import annotations

from jaxcompat._catalog.libraries import removal_of
from jaxcompat._catalog.libraries.model import Gone
from jaxcompat._catalog.paths import is_within
from jaxcompat._project.python.names import Import, Reference
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._libraries.review import Review, review_of


def apply(context: Context) -> None:
    review, told = review_of(context), set[Gone]()
    for reference in review.references():
        if gone := removal_of(reference.path):
            _migrate_use(review, reference, gone, told)
    for imported in review.imports:
        gone = removal_of(imported.loads)
        if gone and imported.alias not in context.claimed:
            _migrate_import(review, imported, gone)


def _migrate_use(review: Review, reference: Reference, gone: Gone, told: set[Gone]) -> None:
    """A use of an imported name has no finding of its own: the import has it."""
    origin, node = reference.origin, reference.node_for(gone.path)
    is_spelled = reference.spells(gone.path) or origin.source.name == "*"
    if not (is_spelled or origin.is_direct):
        return
    if not review.is_due(RULE, node if is_spelled else origin.source.alias, gone):
        return
    if gone.home:
        path = gone.home + max(gone.path, origin.path, key=len).removeprefix(gone.path)
        review.rewriter.respell(reference, node, path, gone.is_module and path == gone.home)
        if is_spelled:
            review.fixed(RULE, node, gone)
    elif is_spelled and gone not in told:
        told.add(gone)
        review.report(RULE, node, gone)


def _migrate_import(review: Review, imported: Import, gone: Gone) -> None:
    if not review.is_due(RULE, imported.alias, gone):
        review.rewriter.freeze(imported)
    elif gone.home:
        review.rewriter.retarget(imported, gone.home + imported.loads.removeprefix(gone.path))
        review.fixed(RULE, imported.alias, gone)
    elif imported.name != "*" and not _is_needed(review, imported):
        review.rewriter.retarget(imported, None)
        review.fixed(RULE, imported.alias, gone, "Delete the import.")
    else:
        review.report(RULE, imported.alias, gone)


def _is_needed(review: Review, imported: Import) -> bool:
    """An import that nothing reads would stop the program for no reason."""
    module = review.module
    if imported.loads != imported.path:
        uses = (each for each in review.references() if is_within(each.path, imported.loads))
        return any(not (gone := removal_of(each.path)) or not gone.home for each in uses)
    if module.tree.names.get(imported.name):
        return review.rewriter.is_still_used(imported)
    is_package = module.unit.path is not None and module.unit.path.stem == "__init__"
    is_offered = is_package or imported.name in module.scopes.exported
    return is_offered or bool(module.project.is_used_elsewhere(imported.name))


RULE = Rule(
    "library-name",
    "A name that flax, optax, chex, haiku or orbax removed gets its new home, or is reported.",
    apply,
    before="import optax\n\ndecay = optax.additive_weight_decay(1e-4)\n",
    after="import optax\n\ndecay = optax.add_decayed_weights(1e-4)\n",
)
