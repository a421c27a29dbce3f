"""The verdict, as text and as JSON."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from jaxcompat._verify.cause import Cause
from jaxcompat._verify.model import Gap, Run, Tolerance


class Verdict(Enum):
    SAME = "the same"
    ROUNDING = "the same to rounding"
    DIFFERENT = "different"
    CANNOT_TELL = "cannot tell"

    @property
    def exit_status(self) -> int:
        return {Verdict.DIFFERENT: 1, Verdict.CANNOT_TELL: 2}.get(self, 0)


class Shown(NamedTuple):
    """What is said of one side."""

    name: str
    jax: str | None = None
    seconds: float | None = None
    status: int | None = None

    @classmethod
    def of(cls, run: Run) -> Shown:
        return cls(run.side.name, run.side.jax, round(run.seconds, 1), run.status)

    @property
    def was_stopped(self) -> bool:
        return self.seconds is not None and self.status is None


@dataclass
class Report:
    tolerance: Tolerance
    verdict: Verdict = Verdict.CANNOT_TELL
    why: str = ""
    sides: tuple[Shown, ...] = ()
    """The original, and today's."""
    counts: Counter[str] = field(default_factory=Counter)
    difference: Gap | None = None
    cause: Cause | None = None
    notes: list[str] = field(default_factory=list)
    kept: Path | None = None
    """The folder with the output and the files of each run."""

    def as_text(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        names = [each.name for each in self.sides]
        tolerance = f"(rtol {self.tolerance.relative:g}, atol {self.tolerance.absolute:g})"
        if gap := self.difference:
            source, comma, rest = gap.where.partition(", ")
            if source.startswith(("the ", "standard ", "cell ")):
                source = source[0].upper() + source[1:]
            yield f"{source} differs{comma and ' in '}{rest} {tolerance}:"
            yield from _side_by_side(names, (gap.old, gap.new))
        if cause := self.cause:
            yield f"The two first part at {cause.file}:{cause.line}: {cause.code}"
            yield from _side_by_side(names, (cause.old, cause.new) if cause.old else ())
            yield from (f"  {each}" for each in cause.explanations)
        if self.verdict.exit_status == 0:
            yield f"{self._what_agrees()} agree {tolerance}."
        yield from (f"note: {each}" for each in self.notes)
        if self.kept:
            yield f"The output and the files of each run are in {self.kept}"
        if times := [_time_of(each) for each in self.sides if each.seconds is not None]:
            yield f"Run time: {'; '.join(times)}."
        yield f"Verdict: {self.verdict.value}{self.why and ': '}{self.why}."

    def _what_agrees(self) -> str:
        counts, is_whole = self.counts, not any(each.was_stopped for each in self.sides)
        has_status = is_whole and all(each.seconds is not None for each in self.sides)
        if counts["tests"]:
            parts = [f"the outcomes of {_counted(counts['tests'], 'test')}"]
        elif is_whole:
            parts = ["the exit status"] * has_status + ["the text"]
        else:
            parts = [f"the first {_counted(counts['lines'], 'line')}"]
        if counts["files"]:
            parts.append(_counted(counts["files"], "file"))
        if counts["values"]:
            parts.append(f"{_counted(counts['values'], 'value')} inside the program")
        if counts["numbers"]:
            parts.append("all " * (counts["numbers"] > 1) + _counted(counts["numbers"], "number"))
        listed = " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
        return listed[0].upper() + listed[1:]

    def as_json(self) -> str:
        gap, cause = self.difference, self.cause
        kinds = ("lines", "numbers", "files", "tests", "values")
        report: dict[str, Any] = {
            "version": 1,
            "verdict": self.verdict.name.lower(),
            "why": self.why or None,
            **{
                name: side and {**side._asdict(), "was_stopped": side.was_stopped}
                for name, side in zip(
                    ("original", "today"), self.sides or (None, None), strict=True
                )
            },
            "compared": {kind: self.counts[kind] for kind in kinds},
            "difference": gap and {"where": gap.where, "original": gap.old, "today": gap.new},
            "cause": cause
            and {
                **{"file": cause.file, "line": cause.line, "code": cause.code},
                **{"original": cause.old, "today": cause.new},
                "changes": [{"name": e.path, "release": e.release} for e in cause.entries],
                "explanations": cause.explanations,
            },
            "notes": self.notes,
            "kept": self.kept and str(self.kept),
        }
        return json.dumps(report, indent=2)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _side_by_side(names: list[str], texts: tuple[str, ...]) -> Iterator[str]:
    width = max(map(len, names)) + 1
    return (f"  {name + ':':{width}} {text}" for name, text in zip(names, texts, strict=False))


def _time_of(side: Shown) -> str:
    return f"{side.seconds} s on {side.name}" + ", where it was stopped" * side.was_stopped
