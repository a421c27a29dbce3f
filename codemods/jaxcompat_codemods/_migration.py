"""Applies the rules to one unit of code."""

from __future__ import annotations

from collections.abc import Sequence

from jaxcompat._catalog import stack
from jaxcompat._catalog.paths import is_mirror, last_part, package
from jaxcompat._project.python.source import Edit, Source
from jaxcompat._project.python.tree import TOO_DEEP, UnparsableError
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._changes.sightings import after_edits
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.splices import applied, composed
from jaxcompat_codemods._floors import with_lowest_plain_target
from jaxcompat_codemods._model import BadRewriteError, Finding, Options, Outcome, Unit
from jaxcompat_codemods._rules import STEPS

_MOST_PASSES = 6


def transform(unit: Unit, options: Options) -> Outcome:
    """Raises UnparsableError for code that cannot be read, and BadRewriteError for a bug."""
    return with_lowest_plain_target(_transform, unit, options)


def _transform(unit: Unit, options: Options) -> Outcome:
    try:
        outcome, old, new = _rewrite(unit, options)
        return _finished(outcome, old, new, options) if unit.kind == "module" else outcome
    except RecursionError:
        raise UnparsableError(TOO_DEEP) from None


def _finished(outcome: Outcome, old: Module, new: Module, options: Options) -> Outcome:
    """Adds the edits of the examples in docstrings, and keeps the project's own style."""
    unit, edits = old.unit, list(outcome.edits)
    if edits and not options.findings_only:
        from jaxcompat_codemods._layout import kept_layout

        edits = composed(new.unit.cells, edits, kept_layout(old, new, edits))
    if ">>> " in old.source.text:
        from jaxcompat_codemods import _doctests

        examples = _doctests.migrate(old, new, options, _rewrite)
        edits = sorted([*edits, *examples.edits])
        outcome = outcome._replace(
            findings=_in_order([*outcome.findings, *examples.findings]),
            needs_jaxcompat=outcome.needs_jaxcompat or examples.needs_jaxcompat,
            answers=tuple({*outcome.answers, *examples.answers}),
        )
    if options.findings_only or not edits:
        return outcome
    cells = applied(unit.cells, edits)
    if unit.path:
        from jaxcompat_codemods._tidying import tidied

        more = tidied(unit.path, unit.cells[0], cells[0])
        edits, cells = composed(cells, edits, more), applied(cells, more)
    if outcome.floor and cells != new.unit.cells:
        final = _review_result(unit._replace(cells=cells), options._replace(lists_doubts=False))
        outcome = outcome._replace(floor=final.floor, parsed_result=cells)
    return outcome._replace(edits=tuple(edits))


def _rewrite(unit: Unit, options: Options) -> tuple[Outcome, Module, Module]:
    """The outcome, the module as it was, and the module as it will be."""
    first = context = _review(unit, options)
    findings = list(first.findings)
    edits: Sequence[Edit] = ()
    # New code can meet further changes, so it is reviewed too, which also proves that it parses.
    for _ in range(0 if options.findings_only else _MOST_PASSES):
        if not any(finding.fixable for finding in context.findings):
            break
        cells, more = context.module.unit.cells, context.rewriter.edits()
        edits = composed(cells, edits, more)
        seen = after_edits(options.seen, first.module.source, edits)
        # What the rules write must hold on the whole target, through the mirror if need be.
        later = options._replace(is_target_declared=False, lists_doubts=False, seen=seen)
        context = _review_result(unit._replace(cells=applied(cells, more)), later)
        findings += _newly_left(context, findings, first.module.source, edits)
    else:
        if not options.findings_only:
            raise BadRewriteError("the rules keep rewriting their own output")

    imports = context.module.names.imports.values()
    needs_jaxcompat = any(is_mirror(each.path) for each in imports)
    needs_jaxcompat |= options.findings_only and any(each.uses_shim for each in findings)
    loaded = [each.loads for each in imports]
    may_limit = any(last_part(e.module) in context.module.tree.attributes for e in stack.LIMITS)
    used = context.module.names.references(is_inside=stack.may_limit_jax) if may_limit else []
    limiting = stack.limited_modules([*loaded, *(each.path for each in used)])
    outcome = Outcome(
        _in_order(findings),
        tuple(edits),
        needs_jaxcompat,
        parsed_result=context.module.unit.cells,
        doubts=tuple(sorted(first.doubts)),
        floor=context.floor,
        packages=frozenset([*map(package, loaded), *limiting]),
        answers=tuple(first.module.project.record()),
    )
    return outcome, first.module, context.module


def _in_order(findings: list[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(dict.fromkeys(findings), key=lambda f: (f.cell, f.line, f.column)))


def _review(unit: Unit, options: Options) -> Context:
    context = Context(unit, options)
    for step in STEPS:
        step(context)
    return context


def _review_result(unit: Unit, options: Options) -> Context:
    try:
        return _review(unit, options)
    except UnparsableError as error:
        raise BadRewriteError(f"line {error.line} of the result: {error.reason}") from None


def _newly_left(
    context: Context, known: list[Finding], original: Source, edits: Sequence[Edit]
) -> list[Finding]:
    """What only shows in the edited code and cannot be fixed, placed in the original."""
    messages = {finding.message for finding in known}
    found = []
    for finding in context.findings:
        if not finding.fixable and finding.message not in messages:
            offset = context.module.source.offset_in_cell(
                finding.cell, finding.line, finding.column
            )
            for edit in (each for each in edits if each.cell == finding.cell):
                if edit.start < offset:
                    offset = max(edit.start, offset - len(edit.text) + edit.end - edit.start)
            _, line, column = original.position(original.cell_starts[finding.cell] + offset)
            found.append(finding._replace(line=line, column=column))
    return found
