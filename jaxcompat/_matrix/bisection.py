"""Finds the release at which a command starts to fail, and what the catalog says of it."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Backport, Entry, NewForm
from jaxcompat._catalog.releases import release
from jaxcompat._matrix import conda
from jaxcompat._matrix.environments import KNOWN_GOOD, Environment
from jaxcompat._matrix.workspace import Result, Status


class Boundary(NamedTuple):
    good: Result
    bad: Result
    unknown: list[Result]
    """The releases between those two, none of which could be run."""


class WrongEndError(Exception):
    """`good` did not pass, or `bad` did not fail."""


def bisect(good: Environment, bad: Environment, run: Callable[[Environment], Result]) -> Boundary:
    """Either end may be the newer one. A release that cannot be run is stepped around."""
    passing = _expect(run(good), Status.PASSED, "--good")
    failing = _expect(run(bad), Status.FAILED, "--bad")
    candidates = [*conda.ENVIRONMENTS.values(), *KNOWN_GOOD]
    unrunnable: dict[Environment, Result] = {}
    while True:
        low, high = sorted(end.environment.release for end in (passing, failing))
        between = [each for each in candidates if low < each.release < high]
        untried = [each for each in between if each not in unrunnable]
        if not untried:
            return Boundary(passing, failing, [unrunnable[each] for each in between])
        result = run(untried[len(untried) // 2])
        if result.status is Status.PASSED:
            passing = result
        elif result.status is Status.FAILED:
            failing = result
        else:
            unrunnable[result.environment] = result


def _expect(result: Result, status: Status, option: str) -> Result:
    if result.status is not status:
        found = f"JAX {result.environment.jax} ({option}): {result.status.value}"
        raise WrongEndError(f"cannot bisect. {found}; see {result.log}")
    return result


def changes_at(boundary: Boundary) -> list[Entry]:
    """What JAX took away between the two ends; or what it added, if the older end fails."""
    good, bad = boundary.good.environment.release, boundary.bad.environment.release
    return [
        entry
        for entry in index.everything()
        if entry.package != "numpy"
        and entry.release is not None
        and min(good, bad) < release(entry.release) <= max(good, bad)
        and isinstance(entry, Backport | NewForm) == (bad < good)
    ]


def named_in(log: str, entries: list[Entry]) -> list[Entry]:
    """The entries whose name is in an error message of the log."""
    errors = " ".join(re.findall(r"^.*\w(?:Error|Exception)\b.*$", log, re.MULTILINE))
    words = set(re.findall(r"\w+", errors))
    paths = set(re.findall(r"\w+(?:\.\w+)+", errors))
    in_full = [entry for entry in entries if entry.path in paths]
    return in_full or [entry for entry in entries if entry.name in words]
