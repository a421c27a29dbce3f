"""Which requirements must change, and which versions they must then allow."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from jaxcompat._catalog import dates, libraries, stack
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release, release
from jaxcompat._project.declared import Declared
from jaxcompat_codemods._libraries.versions import last_beside
from jaxcompat_codemods._model import Options

# These have the version numbers of JAX itself.
_PARTS_OF_JAX = (
    "jax",
    "jaxlib",
    *(f"jax-cuda{cuda}-{part}" for cuda in (12, 13) for part in ("plugin", "pjrt")),
)
_PYTHONS = range(6, 20)


class Need(NamedTuple):
    version: str
    """It must be allowed, and a pin moves to it."""
    floor: str
    """The lower bound of a range."""
    cap: str | None = None
    """The first version that must not be allowed."""
    keeps_pin: bool = True


class Goal(NamedTuple):
    """What the code that one file of requirements serves was migrated to."""

    options: Options
    floor: Release | None
    """The lowest JAX that has all the code's names."""
    has_changed: bool
    imported: Collection[str]

    @property
    def limits(self) -> list[stack.Limit]:
        met = (each for each in stack.LIMITS if each.module in self.imported)
        return [each for each in met if release(each.first_failing) <= self.options.target[-1]]

    @property
    def cap(self) -> stack.Limit | None:
        """One in the target's series, since code that was migrated may not run further back."""
        newest, lowest = self.options.target[-1], self.floor or OLDEST_SUPPORTED
        near = (
            each
            for each in self.limits
            if release(each.last_jax)[:2] == newest[:2] and release(each.last_jax) >= lowest
        )
        return min(near, key=lambda each: release(each.last_jax), default=None)

    @property
    def jax(self) -> Release:
        return release(self.cap.last_jax) if self.cap else self.options.target[-1]


def need_of(declared: Declared, goal: Goal) -> Need | None:
    """None for a requirement that can stay as it is."""
    if declared.is_lock or is_for_an_older_python(declared, goal.jax):
        return None
    if declared.name in _PARTS_OF_JAX:
        return _of_jax(declared, goal)
    if floor := stack.floor_beside(goal.jax, declared.name):
        is_python = declared.name == "python"
        return None if _reaches(declared, floor) else Need(floor, floor, keeps_pin=is_python)
    return _of_library(declared, goal)


def _of_jax(declared: Declared, goal: Goal) -> Need | None:
    options, version = goal.options, str(goal.jax)
    is_range = len(options.target) > 1
    lowest = max(
        goal.floor or OLDEST_SUPPORTED, options.target[0] if is_range else OLDEST_SUPPORTED
    )
    cap = goal.cap.first_failing if goal.cap else None
    if cap and declared.name == "jax" and _reaches(declared, cap):
        return Need(version, str(lowest), cap)
    if cap and declared.pin and _reaches(declared, cap):
        return Need(version, str(lowest), cap)  # A newer jaxlib does not go with the capped JAX.
    if not _reaches(declared, version):
        return Need(version, str(lowest), cap)
    is_outgrown = (goal.floor or goal.has_changed) and _starts_below(declared, lowest)
    return Need(version, str(lowest)) if is_outgrown else None


def _of_library(declared: Declared, goal: Goal) -> Need | None:
    options = goal.options
    followed = {each.distribution: each.package for each in libraries.libraries()}
    if followed.get(declared.name) in options.copied_libraries:
        return None
    if declared.name not in (*followed, *dates.LIBRARIES):
        return None
    version = last_beside(declared.name, options.target[-1])
    # A project that declares its range of JAX is kept up, and knows its other lower bounds too.
    is_rewritten = goal.has_changed and declared.name in followed and not options.is_target_declared
    if not _reaches(declared, str(version)) or (is_rewritten and _starts_below(declared, version)):
        return Need(str(version), str(version))
    return None


def _reaches(declared: Declared, version: str) -> bool:
    """Whether it allows this version, or any later one."""
    named = [each.version.removesuffix(".*").lstrip("v") for each in declared.specifier]
    numbers = [release(each) for each in named if each[:1].isdigit()]
    above = [Release((*each[:2], each[2] + 1)) for each in numbers]
    later = (each for each in (release(version), *numbers, *above) if each >= release(version))
    is_pinned_later = declared.pin and any(each >= release(version) for each in numbers)
    return bool(is_pinned_later) or any(str(each) in declared.specifier for each in later)


def _starts_below(declared: Declared, version: Release) -> bool:
    bounds = (each for each in declared.specifier if each.operator in (">", ">="))
    return max((release(each.version.lstrip("v")) for each in bounds), default=version) < version


def is_for_an_older_python(declared: Declared, jax: Release) -> bool:
    marker, oldest = declared.marker, stack.floor_beside(jax, "python")
    if marker is None or oldest is None:
        return False
    served = []
    with suppress(ValueError, LookupError):
        served = [
            minor
            for minor in _PYTHONS
            if marker.evaluate(
                {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
            )
        ]
    return bool(served) and served[-1] < release(oldest)[1]
