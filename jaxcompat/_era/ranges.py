"""Turns dates and version ranges into releases of JAX, and chooses within a range."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import date

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import NEWEST, OLDEST_KNOWN, RELEASES, Release, release
from jaxcompat._era.model import Evidence, Source

PREHISTORY = "0.1.0"
"""Stands for any release before the oldest known."""


def jax_of(day: date) -> str:
    return PREHISTORY if day < dates.released_on(OLDEST_KNOWN) else str(dates.current_on(day))


def first_after(day: date) -> str | None:
    later = dates.release_after(dates.current_on(day))
    return str(later) if later else None


def bounds(allows: Callable[[str], bool], package: str) -> tuple[str | None, str | None]:
    """The first JAX that a requirement on `jax` or `jaxlib` allows, and the first later one not."""
    pairs = {str(jax): str(jax) for jax in dates.days_of("jax")}
    if package == "jaxlib":
        pairs = dates.JAX_BY_JAXLIB | {each: each for each in pairs if release(each) >= (0, 3)}
    allowed = [release(jax) for version, jax in pairs.items() if allows(version)]
    if not allowed:
        is_ancient = any(allows(f"0.1.{patch}") for patch in range(78))
        return (None, str(RELEASES[1])) if is_ancient else (str(NEWEST), None)
    later = dates.release_after(allowed[-1])
    return (str(allowed[0]) if allowed[0] > OLDEST_KNOWN else None), (str(later) if later else None)


def floor_of(evidence: Iterable[Evidence]) -> Release:
    return max((release(each.since) for each in evidence if each.since), default=OLDEST_KNOWN)


def newest_need(evidence: Iterable[Evidence]) -> Evidence | None:
    return max((each for each in evidence if each.since), key=lambda e: floor_of([e]), default=None)


def first_limit(evidence: Iterable[Evidence]) -> Evidence | None:
    limits = (each for each in evidence if each.until)
    return min(limits, key=lambda each: release(str(each.until)), default=None)


def known(jax: Release) -> Release:
    return max((each for each in RELEASES if each <= jax), default=OLDEST_KNOWN)


def if_older(jax: Release, installed: Release) -> Release | None:
    return known(jax) if jax < installed and jax <= NEWEST else None


def newest_undeprecated(evidence: list[Evidence], floor: Release, until: Release) -> Release:
    """A name that was deprecated already at `floor` shows an author who did not mind."""
    warnings = (release(each.deprecated) for each in evidence if each.deprecated)
    end = min([until, *(each for each in warnings if each > floor)])
    return max((each for each in RELEASES if each < end), default=OLDEST_KNOWN)


def differing(sources: Iterable[Source], one: Release, other: Release) -> list[str]:
    """What the code uses that gives different results on two releases, the latest change first."""
    low, high = sorted((one, other))
    changes = {(release(when), path) for source in sources for path, when in source.changes}
    between = (path for when, path in sorted(changes, reverse=True) if low < when <= high)
    return list(dict.fromkeys(between))


def are_few(evidence: Iterable[Evidence], sources: Iterable[Source]) -> bool:
    """Whether it comes from so few of the files that they may be leftovers, which nobody runs."""
    return 4 * len({each.file for each in evidence}) <= sum(each.uses_jax for each in sources)
