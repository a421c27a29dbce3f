"""Raises a project's own lower bound on JAX where that keeps jaxcompat out of its code."""

from __future__ import annotations

from bisect import bisect_left
from functools import cache

from jaxcompat_codemods._model import Finding, Floor, Options, Outcome, Transform, Unit

# What these leave has a plain spelling on one side of a change, and none that spans it.
_SPANNING = ("call-form", "primitive-name", "removed-method", "removed-name")


def with_lowest_plain_target(transform: Transform, unit: Unit, options: Options) -> Outcome:
    """A target that the user asked for stays. A declared one loses as few releases as will do."""
    outcome = transform(unit, options)
    if not options.is_target_declared or options.mirror or not _not_plain(outcome):
        return outcome
    answers = set(outcome.answers)

    @cache
    def left_from(first: int) -> list[Finding]:
        tried = transform(unit, options._replace(target=options.target[first:], findings_only=True))
        answers.update(tried.answers)
        return _not_plain(tried)

    starts = range(len(options.target))
    fewest = len(left_from(starts[-1]))
    if fewest >= len(left_from(0)):
        return outcome._replace(answers=tuple(answers))
    first = bisect_left(starts, True, key=lambda start: len(left_from(start)) <= fewest)
    outcome = transform(unit, options._replace(target=options.target[first:]))
    if outcome.floor is None or outcome.floor.release < options.target[first]:
        gone = (each for each in left_from(first - 1) if each not in left_from(first))
        cause = next(gone)
        place = (cause.cell, cause.line, cause.column)
        outcome = outcome._replace(floor=Floor(options.target[first], *place, "the edit"))
    return outcome._replace(answers=tuple({*answers, *outcome.answers}))


def _not_plain(outcome: Outcome) -> list[Finding]:
    return [
        each
        for each in outcome.findings
        if each.uses_shim or (not each.fixable and each.rule in _SPANNING)
    ]
