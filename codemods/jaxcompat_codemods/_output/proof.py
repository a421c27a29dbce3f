"""What the two runs of `migrate --run` showed."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from jaxcompat_codemods._output.text import plain
from jaxcompat_codemods._results import Attempt, Proof

_MOST_TESTS = 10
_LONGEST_QUOTE = 200


def lines(proof: Proof) -> Iterator[str]:
    before, after = proof.before, proof.after
    yield f"Before, under jaxcompat: {_outcome(before)}."
    if after is None:
        return
    yield f"After, without it: {_outcome(after)}."
    broken = list(proof.broken.items())
    for name, fault in broken[:_MOST_TESTS]:
        yield f"  No longer passes: {plain(name)}: {_quoted(fault)}"
    if len(broken) > _MOST_TESTS:
        yield f"  And {len(broken) - _MOST_TESTS} more."
    if before.tests is None:
        yield _comparison(before.output, after.output)
    if not before.passed and (before.status or before.tests is not None):
        yield "The command did not succeed before the edits, so it proves nothing about them."


def as_json(proof: Proof) -> dict[str, object]:
    def of(attempt: Attempt) -> dict[str, object]:
        passed = None if attempt.tests is None else sorted(attempt.passed)
        return {"status": attempt.status, "passed": passed}

    after = proof.after and of(proof.after)
    return {
        "before": of(proof.before),
        "after": after,
        "broken": proof.broken,
        "proven": proof.holds,
    }


def _outcome(attempt: Attempt) -> str:
    tests = attempt.tests
    counted = "" if tests is None else f"{len(attempt.passed)} of {len(tests)} tests pass, "
    return f"{counted}exit status {attempt.status}"


def _comparison(before: str, after: str) -> str:
    pairs = zip_longest(before.split("\n"), after.split("\n"), fillvalue="")
    for number, (old, new) in enumerate(pairs, 1):
        if old != new:
            return f"Line {number} of the output was `{_quoted(old)}`, and is `{_quoted(new)}`."
    return "The output is the same." if before == after else "The output ends differently."


def _quoted(text: str) -> str:
    return plain(text.partition("\n")[0][:_LONGEST_QUOTE])
