"""Compares all that two runs show: exit status, tests, printed text and files."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from jaxcompat._verify.lines import SHOWN_OBJECT, lines_in
from jaxcompat._verify.model import WHOLE, Comparison, Gap, Run, Tolerance
from jaxcompat._verify.printed import Texts

EXIT_STATUS, TEST = "the exit status", "test"
_CELL = re.compile(r"\n\x1e(cell \d+)\n")


class Terms(NamedTuple):
    tolerance: Tolerance
    ignored: Sequence[re.Pattern[str]] = ()


def compare_results(old: Run, new: Run, terms: Terms) -> Comparison:
    from jaxcompat._verify.written import compare_files  # `--help` must not load NumPy.

    found = Comparison()
    if old.log("tests"):
        # What pytest prints is its own report, and its exit status follows from the tests.
        _compare_tests(old, new, found)
    else:
        if new.status != old.status and (None not in (old.status, new.status) or new.has_crashed):
            before, after = (
                "still running" if e.status is None else str(e.status) for e in (old, new)
            )
            found.gaps.append(Gap((EXIT_STATUS, WHOLE), 0, EXIT_STATUS, before, after))
        _compare_printed(old, new, terms, found)
    compare_files(old, new, terms.tolerance, found)
    return found


def _compare_tests(old: Run, new: Run, into: Comparison) -> None:
    before, after = outcomes_of(old), outcomes_of(new)
    failing = [name for name, outcome in before.items() if outcome == "failed"]
    for name, outcome in before.items():
        if outcome == "passed" and (name in after or new.status is not None):
            into.counts["tests"] += 1
            if after.get(name) != outcome:
                found = after.get(name, "not run")
                into.gaps.append(Gap((TEST, name, WHOLE), 0, f"the test {name}", outcome, found))
    if failing:
        more = f" and {len(failing) - 1} more fail" if failing[1:] else " fails"
        into.notes.append(f"{failing[0]}{more} on the original itself, which is no evidence")


def outcomes_of(run: Run) -> dict[str, str]:
    """A test that fails as it is torn down has failed."""
    return {name: outcome for name, outcome, *_ in run.log("tests")}


def _compare_printed(old: Run, new: Run, terms: Terms, into: Comparison) -> None:
    olds, news = cells_of(old), cells_of(new)
    ignored = [*terms.ignored, *[SHOWN_OBJECT] * (len(olds) > 1)]
    for source in (each for each in olds if each in news):
        are_whole = tuple(
            run.status is not None or source != list(cells)[-1]
            for run, cells in ((old, olds), (new, news))
        )
        before, after = (
            list(lines_in(text if is_whole else text.rpartition("\n")[0], ignored))
            for text, is_whole in zip((olds[source], news[source]), are_whole, strict=True)
        )
        texts = Texts(source, before, after, terms.tolerance, (are_whole[0], are_whole[1]))
        texts.compare(into)
    # Libraries warn and log as they like here, so only the project's own lines must have a match.
    own = "".join(row[0] for run in (old, new) for row in run.log("own-errors"))
    forms = {line.form for line in lines_in(own)}
    before, after = (
        list(
            lines_in(run.errors.rpartition("\n")[0] if run.status is None else run.errors, ignored)
        )
        for run in (old, new)
    )
    ends = old.status is not None, new.status is not None
    Texts(
        "standard error", before, after, terms.tolerance, ends, lambda e: e.form in forms, False
    ).compare(into)


def cells_of(run: Run) -> dict[str, str]:
    """Its standard output, and for a notebook that of each cell."""
    first, *rest = _CELL.split(run.output)
    return {"standard output": first, **dict(zip(rest[::2], rest[1::2], strict=True))}
