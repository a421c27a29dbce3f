"""What a project's requirements say about the JAX that it must run on."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from jaxcompat._catalog.releases import OLDEST_SUPPORTED, RELEASES, SUPPORTED, Release
from jaxcompat._project.declared import Declared, declarations_in, declaring_files
from jaxcompat._project.files import pass_over


def declared_target(project: Path) -> tuple[Release, ...] | None:
    """From the project's lower bound on. A pin, a cap or an unsupported bound is only old."""
    files = [path for path in declaring_files(project) if "lock" not in path.name]
    ranges = ranges_of_jax(declarations_in(files, project, pass_over).requirements)
    floor = min(map(lower_bound, ranges), default=RELEASES[0])
    return tuple(each for each in SUPPORTED if each >= floor) if floor >= OLDEST_SUPPORTED else None


def ranges_of_jax(requirements: Iterable[Declared]) -> list[Declared]:
    """Those with a lower bound that the project's users get; failing that, the optional ones."""
    found = [
        each
        for each in requirements
        if each.name == "jax" and not (each.pin or each.is_lock) and lower_bound(each) > RELEASES[0]
    ]
    return [each for each in found if not (each.is_optional or each.is_stray)] or found


def lower_bound(requirement: Declared) -> Release:
    """The oldest known release that it allows, or the oldest of all if it allows none."""
    return next((each for each in RELEASES if str(each) in requirement.specifier), RELEASES[0])


def excluded(requirement: Declared, target: tuple[Release, ...]) -> tuple[Release, ...]:
    """The releases of the target that cannot be installed beside a requirement of JAX or jaxlib."""
    # A hotfix of JAX, such as 0.9.0.1, may go with the jaxlib before it.
    width = 3 if requirement.name == "jaxlib" else None
    allowed = requirement.specifier
    return tuple(
        each
        for each in target
        if str(each) not in allowed and str(Release(each[:width])) not in allowed
    )
