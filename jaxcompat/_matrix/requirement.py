"""The requirement line that a matrix's results support."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._matrix.workspace import Result, Status


def supported_requirement(results: Sequence[Result]) -> str | None:
    """The longest unbroken run of passes, and of two as long, the newer. Results are in order."""
    by_status = groupby(reversed(results), key=lambda result: result.status)
    runs = [list(run) for status, run in by_status if status is Status.PASSED]
    if not runs:
        return None
    longest = max(runs, key=len)
    oldest, newest = longest[-1].environment, longest[0].environment
    if newest.release >= NEWEST:
        return f"jax>={oldest.jax}"
    return f"jax=={oldest.jax}" if oldest is newest else f"jax>={oldest.jax},<={newest.jax}"
