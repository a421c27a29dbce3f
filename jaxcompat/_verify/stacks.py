"""The real releases of JAX that can stand for a project's own, nearest first."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import RELEASES, Release
from jaxcompat._matrix import conda, environments
from jaxcompat._matrix.environments import Environment
from jaxcompat._revive import RevivalError
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.python import Python, executable_of

_TIME_TO_MOVE = timedelta(days=365)


class RealStack(NamedTuple):
    environment: Environment
    """Its NumPy, SciPy and ml_dtypes are the last that are known to work."""
    python: Python
    build: conda.Build | None

    @property
    def jaxlib(self) -> str:
        return str(self.build.jaxlib) if self.build else self.environment.jaxlib


def stacks_for(era: Release, day: date, uv: Uv) -> Iterator[RealStack]:
    """After the release itself, each is further from it, and likelier to work."""
    by_distance = sorted(
        RELEASES, key=lambda each: abs(dates.released_on(each) - dates.released_on(era))
    )
    used: set[str] = set()
    for jax in dict.fromkeys([era, *by_distance]):
        if known := environments.for_release(jax):
            if python := _python_for(known, day, uv):
                yield RealStack(known, python, None)
        elif jax in conda.ENVIRONMENTS and (builds := conda.builds_for(jax)):
            if str(builds[0].jaxlib) in used:
                continue
            used.add(str(builds[0].jaxlib))
            alike = (each for each in builds if each.jaxlib == builds[0].jaxlib)
            by_python = {Python(each.python): each for each in alike}
            python = _of_the_day(list(by_python), day)[0]
            for each in _towards(jax, dates.jax_beside(builds[0].jaxlib), builds[0]):
                yield RealStack(conda.ENVIRONMENTS[each], python, by_python[python])


def _towards(start: Release, end: Release, build: conda.Build) -> Iterator[Release]:
    """A JAX may not work on a much later jaxlib, so growing steps lead towards jaxlib's own."""
    way = [each for each in RELEASES if start < each <= end and build.suits(each)]
    yield start
    yield from dict.fromkeys([*(way[at] for at in (1, 4, 10) if at < len(way)), *way[-1:]])


def _python_for(environment: Environment, day: date, uv: Uv) -> Python | None:
    for python in _of_the_day([Python.named(each) for each in environment.pythons], day):
        try:
            executable_of(uv, python)
        except RevivalError:
            continue
        return python
    return None


def _of_the_day(pythons: list[Python], day: date) -> list[Python]:
    """The newest that people had moved to by then comes first. Their pins may not suit a later."""
    settled = day - _TIME_TO_MOVE
    earlier = sorted((each for each in pythons if each.first_supported <= settled), reverse=True)
    return earlier + sorted(each for each in pythons if each not in earlier)
