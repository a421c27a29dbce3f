"""The JAX that a project was written for, and the day whose libraries it gets."""

from __future__ import annotations

from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import NEWEST, OLDEST_KNOWN, Release
from jaxcompat._era import era_of
from jaxcompat._era.project import day_of_last_work
from jaxcompat._project.declared import Declared
from jaxcompat._revive import RevivalError, known

_STAYED_BEHIND = timedelta(days=180)
"""How long an author may have gone on installing libraries beside a JAX that had a successor."""


class Dating(NamedTuple):
    release: Release | None
    """None if the project is written for today's JAX."""
    day: date
    reason: str
    is_stated: bool = False
    declared: tuple[str, ...] = ()
    """The project's limits on JAX and on the libraries that are built on it."""

    def for_the_record(self) -> dict[str, Any]:
        return {"found": f"{self.day} {self.release}", "declared": list(self.declared)}

    def is_near(self, released: date | None) -> bool:
        """Whether a library of that day can have been installed beside the project."""
        return released is not None and released <= self.day + _STAYED_BEHIND

    def __str__(self) -> str:
        jax = f"JAX {self.release}" if self.release else "today's JAX"
        return f"written for {jax}, with the libraries of {self.day}"


def date_project(
    root: Path, as_of: str | None, sources: list[Path], declared: list[Declared]
) -> Dating:
    try:
        era = era_of(root, as_of, installed=NEWEST)
    except ValueError as error:
        raise RevivalError(str(error)) from None
    if as_of and as_of.count("-") == 2:
        day = date(*map(int, as_of.split("-")))
    else:
        day = _day_for(era.release, day_of_last_work(root, sources))
    dated = {"jax", "jaxlib", *known.ON_JAX}
    limits = {f"{e.name}{e.specifier}" for e in declared if e.name in dated and e.specifier}
    return Dating(era.release, day, era.reason, era.is_stated, tuple(sorted(limits)))


def keep_or_replace(kept: Dating, found: Dating, record: dict[str, Any]) -> Dating:
    """An environment keeps its era through edits and commits, but not once another is declared.

    Args:
        record: It tells what was found when the environment was last brought up to date.
    """
    if kept[:2] == found[:2]:
        return found
    now = found.for_the_record()
    day, _, release = record.get("found", "").partition(" ")
    if record.get("found") == now["found"]:
        return kept
    if not day or found.is_stated:
        return found
    if "declared" in record:
        is_redeclared = record["declared"] != now["declared"]
    else:
        is_redeclared = any(each.startswith("jax==") for each in found.declared)
    if is_redeclared and release != str(found.release):
        return found
    # An earlier day comes from checking out an earlier commit.
    return found if str(found.day) < min(day, str(kept.day)) else kept


def _day_for(jax: Release | None, edited: date | None) -> date:
    """The last edit's, if that fits the release. Else the last on which it was the newest."""
    tenure = dates.tenure("jax", jax or NEWEST)
    if jax is None or tenure is None or tenure.end is None:
        return edited or date.today()
    start = date.min if jax == OLDEST_KNOWN else tenure.start
    if edited and start <= edited <= tenure.end + _STAYED_BEHIND:
        return edited
    return max(tenure.start, tenure.end - timedelta(days=1))
