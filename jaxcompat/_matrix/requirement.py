"""The requirement line that a matrix's results support."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._matrix.environments import KNOWN_GOOD
from jaxcompat._matrix.workspace import Result, Status


class Span(NamedTuple):
    bounds: str
    untested: list[str]
    """The installable releases within the bounds that were not run."""

    @property
    def requirement(self) -> str | None:
        return None if self.untested else f"jax{self.bounds}"


def passing_span(results: Sequence[Result]) -> Span | None:
    """The longest unbroken run of passes, and of two as long, the newer. Results are in order."""
    by_status = groupby(reversed(results), key=lambda result: result.status)
    runs = [list(run) for status, run in by_status if status is Status.PASSED]
    if not runs:
        return None
    passed = [result.environment.release for result in max(runs, key=len)]
    oldest, newest = passed[-1], passed[0]
    between = (each for each in KNOWN_GOOD if oldest < each.release < newest)
    untested = [each.jax for each in between if each.release not in passed]
    if newest >= NEWEST:
        return Span(f">={oldest}", untested)
    return Span(f"=={oldest}" if oldest == newest else f">={oldest},<={newest}", untested)
