"""The two sides, a run on one of them, and the ways in which two runs part."""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple


class Side(NamedTuple):
    """An environment, and the project's code as it is to run there."""

    name: str
    python: Path
    jax: str
    libraries: Mapping[str, str]
    """The version of each distribution, where that is known."""
    code: Path
    """The top of the project, or of a checkout of its earlier code."""
    launcher: Sequence[str] = ()
    """What goes between the interpreter and the script."""


@dataclass
class Run:
    side: Side
    folder: Path
    """It holds what the run printed, its logs, and the files that it wrote."""
    status: int | None
    """None if it was stopped."""
    seconds: float
    output: str = ""
    errors: str = ""
    files: dict[str, Path] = field(default_factory=dict)
    """By the name that the user knows each under."""
    writers: dict[str, Place] = field(default_factory=dict)

    @property
    def has_crashed(self) -> bool:
        status = self.status or 0
        return status < 0 or (status > 0 and "Traceback " in self.errors and not self.log("tests"))

    def log(self, name: str) -> list[Any]:
        return rows_of(self.folder / "logs" / name)


def rows_of(log: Path) -> list[Any]:
    """A process that was killed may have left half a row at the end."""
    return list(map(json.loads, log.read_bytes().split(b"\n")[:-1])) if log.exists() else []


class Place(NamedTuple):
    file: str
    """From the top of the project. In a notebook, it is `cell N`, for the Nth cell that ran."""
    line: int
    span: tuple[int, ...] = ()
    """Of the expression, as the `ast` module gives it."""
    callee: str | None = None
    """The package of the function that was called there."""


class Tolerance(NamedTuple):
    relative: float
    absolute: float

    def allows(self, old: float, new: float, largest: float = 0) -> bool:
        """A number that stands beside a far larger one carries some of that one's rounding."""
        floor = self.absolute + self.relative * largest / 100
        return math.isclose(old, new, rel_tol=self.relative, abs_tol=floor)


class Gap(NamedTuple):
    """One place at which two runs are not alike."""

    series: tuple[Hashable, ...]
    """What it is a reading of, such as the loss in lines of one form. The column comes last."""
    step: int
    where: str
    old: str
    new: str
    error: float = math.inf
    """Relative. It is infinite unless both sides are finite numbers."""
    is_tolerated: bool = False
    is_last_digit: bool = False
    """The least rounding may be all that lies behind the two numbers as they are printed."""
    may_vary: bool = False
    """It looks like something that is never the same twice, such as a time."""
    place: Place | None = None
    is_of_fractions: bool = False


ABSENT = "nothing"
WHOLE = "whole"
"""The column of a gap that is about all of a line or an array."""


@dataclass
class Comparison:
    gaps: list[Gap] = field(default_factory=list)
    """In the order of the first run."""
    lengths: Counter[tuple[Hashable, ...]] = field(default_factory=Counter)
    """How many readings were compared in each series, by its name without the column."""
    counts: Counter[str] = field(default_factory=Counter)
    """How many `numbers`, `lines`, `files`, `tests` and `values` were compared.

    `results` are those of the numbers or values that look computed, and not like settings.
    """
    notes: list[str] = field(default_factory=list)


def looks_computed(number: float) -> bool:
    """A setting, such as a rate of 0.00025, has few digits."""
    return math.isfinite(number) and not math.isclose(float(f"{number:.3g}"), number, rel_tol=1e-6)


def relative_error(old: float, new: float) -> float:
    if old == new or (math.isnan(old) and math.isnan(new)):
        return 0
    is_finite = math.isfinite(old) and math.isfinite(new)
    return abs(old - new) / max(abs(old), abs(new)) if is_finite else math.inf
