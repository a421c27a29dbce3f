"""`flax.optim` becomes a few classes on optax, in the file that makes the optimiser.

An optimiser travels through a whole program as `.target` and `.apply_gradient`, so classes with the
same members are the one rewrite that is right without seeing all of it.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from jaxcompat._catalog.libraries import removal_of
from jaxcompat._catalog.libraries.flax.training import OPTIM, OPTIMIZER_CHECKPOINTS
from jaxcompat._catalog.paths import last_part, package
from jaxcompat._project.python.names import Import, Reference
from jaxcompat._project.python.source import Span
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import Part
from jaxcompat_codemods._libraries import optimizer_classes as classes
from jaxcompat_codemods._libraries.review import Review, review_of

_SHARED = ("Optimizer", "OptimizerState", "OptimizerDef")
_PATH = rf"flax\.optim\.(\w+\.)?({'|'.join([*_SHARED, *classes.RULES])})"
_BEYOND_THE_CLASSES = {
    "reads `param_states`": r"\.param_states\b",
    "calls a method that optax has no match for": (
        r"(?i)opt\w*\.(optimize|compute_gradients?|(un)?replicate|init_state|update_hyper_params)\("
    ),
    "optimises a part of the parameters": r"\bfocus=|MultiOptimizer\(",
    "tests for the class of an optimiser": r"isinstance\([^\n]*optim\.",
    "builds an optimiser from its parts": r"optim\.Optimizer(State)?\(",
}
_RESTORES = r"restore_checkpoint\(|from_bytes\(|restore_state\(|from_state_dict\("
_HOW = "Use classes on optax that give the same updates."


def apply(context: Context) -> None:
    review = review_of(context)
    uses = [each for each in review.references(_PATH) if review.is_due(RULE, each.node, OPTIM)]
    makers = [each for each in uses if not review.tree.is_annotation(each.node)]
    others = [
        removal_of(each.path) for each in review.references(r"flax\.optim\b.*") if each not in uses
    ]
    if not uses or any(gone and not gone.home for gone in others):
        return
    if obstacle := makers and _obstacle(review, makers):
        review.report(RULE, makers[0].node, OPTIM, obstacle)
        context.claimed.update([*uses, *(each.origin.source.alias for each in uses)])
        return
    for each in uses:
        context.claimed.add(each)
        review.rewriter.release(each.node)
        name = last_part(each.path)
        is_defined = each in makers or (
            makers and name in _SHARED and _follows(review, makers, each)
        )
        review.rewriter.replace(each.node, name if is_defined else Symbol("typing.Any", each.node))
        review.fixed(RULE, each.node, OPTIM, _HOW if is_defined else "Annotate it with `Any`.")
    if makers:
        _define(review, makers)
        if review.module.package_holds(_RESTORES):
            review.report(RULE, makers[0].node, OPTIMIZER_CHECKPOINTS)


def _follows(review: Review, makers: list[Reference], use: Reference) -> bool:
    return use.node.lineno >= _top_statement(review, makers[0].node).lineno


def _obstacle(review: Review, makers: list[Reference]) -> str:
    module = review.module
    for action, pattern in _BEYOND_THE_CLASSES.items():
        if module.package_holds(pattern):
            return f"The project {action}, so it is not rewritten."
    names = {last_part(each.path) for each in makers}
    if names & set(_SHARED) or any(
        isinstance(review.tree.parents[e.node], ast.ClassDef) for e in makers
    ):
        return "The project builds on its classes, so it is not rewritten."
    for name in {*names, *_SHARED}:
        for node in [makers[0].node, *review.tree.names.get(name, ())]:
            bound = (
                module.names.imports.get(each.node) for each in module.scopes.lookup(name, node)
            )  # type: ignore[call-overload]
            if any(each is None or not each.path.startswith("flax.optim") for each in bound):
                return f"The name `{name}` is taken, so it is not rewritten."
    if not _imports_above(review, _top_statement(review, makers[0].node)):
        return "The file imports nothing above it, so it is not rewritten."
    return ""


def _imports_above(review: Review, statement: ast.stmt) -> list[Import]:
    imports = review.module.names.imports_by_scope[review.tree.root]
    return [each for each in imports if review.tree.dominates(each.statement, statement)]


def _top_statement(review: Review, node: ast.AST) -> ast.stmt:
    top = list(review.tree.ancestors(node))[-1][1]
    assert isinstance(top, ast.stmt)
    return top


def _define(review: Review, makers: list[Reference]) -> None:
    module, source = review.module, review.source
    wanted = [name for name in classes.OPTIONAL_METHODS if module.package_holds(rf"\.{name}\(")]
    code = classes.BASE + "".join(classes.OPTIONAL_METHODS[name] for name in wanted)
    code += classes.DEFINITION + classes.HYPER_PARAMS * module.package_holds(r"\.hyper_params\b")
    code += "".join(map(classes.class_of, dict.fromkeys(last_part(e.path) for e in makers)))
    first = _top_statement(review, makers[0].node)
    start = _above_comments(review, first)
    above = source.text[source.cell_starts[source.cell_at(start)] : start]
    blank_lines = above[len(above.rstrip()) :].count(source.newline[-1]) - 1
    code = "\n" * (2 - blank_lines if above else 0) + code + "\n\n"
    indent = re.search(r":[ \t]*[\r\n]+([ \t]+)\S", source.text)
    code = code.replace("    ", indent[1]) if indent else code
    if source.quote == "'":
        code = re.sub(r'(?<!")"(?!")', "'", code)
    parts = _parts(code.replace("\n", source.newline), first, _imports_above(review, first))
    review.rewriter.replace(Span(start, start), *parts)


def _above_comments(review: Review, statement: ast.stmt) -> int:
    source = review.source
    first = min([statement, *getattr(statement, "decorator_list", ())], key=lambda e: e.lineno)
    start = source.line_start(source.span(first).start)
    before = review.tree.root.body[: review.tree.root.body.index(statement)]
    floor = max(source.span(before[-1]).end, source.cell_starts[source.cell_at(start)])
    while (
        start > floor
        and (line := source.line_start(start - 1)) >= floor
        and source.text[line] == "#"
    ):
        start = line
    return start


def _parts(code: str, site: ast.stmt, imports: list[Import]) -> Iterator[Part]:
    # With no import of JAX to follow, a new one would go below these classes.
    near = None if any(package(each.path) == "jax" for each in imports) else imports[-1]
    for number, piece in enumerate(re.split(r"<([\w.]+)>", code)):
        yield (
            Symbol(piece, site, near if package(piece) == "jax" else None) if number % 2 else piece
        )


_BEFORE = "from flax import optim\n\n\ndef step(optimizer: optim.Optimizer, grads): ...\n"
RULE = Rule(
    "flax-optim",
    "The optimisers of `flax.optim` become small classes on optax, written into the file that makes"
    " them. Elsewhere, their annotations become `Any`.",
    apply,
    before=_BEFORE,
    after="import typing\n\n\ndef step(optimizer: typing.Any, grads): ...\n",
)
