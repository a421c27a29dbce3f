"""Which release of each library some code was written for, and which it must run on."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from datetime import timedelta
from functools import cache
from pathlib import Path

from jaxcompat._catalog import dates, libraries
from jaxcompat._catalog.libraries.model import Library
from jaxcompat._catalog.releases import Release, release
from jaxcompat._project.declared import Declared, declarations_in, declaring_files
from jaxcompat._project.files import pass_over
from jaxcompat._project.root import project_of
from jaxcompat_codemods._model import Bounds, Options

# A library that is this much newer than the code's JAX was raised after the code was written.
_SHELF_LIFE = timedelta(days=365)


def with_libraries(
    options: Mapping[Path, Options], current: Collection[Path] = ()
) -> dict[Path, Options]:
    """With what each file's project declares, and the libraries that the run has a copy of.

    No pin dates the files that are `current`.
    """
    landmarks = {f"/{each.landmark}": each.package for each in libraries.libraries()}
    ends = tuple(landmarks)
    found = [name for name in map(Path.as_posix, options) if name.endswith(ends)]
    copied = frozenset(landmarks[end] for end in ends for name in found if name.endswith(end))
    in_project = cache(_declared_in)
    in_folder = cache(lambda folder: in_project(project_of(folder)))
    return {
        file: each._replace(
            libraries=() if file in current else in_folder(file.parent), copied_libraries=copied
        )
        for file, each in options.items()
    }


def _declared_in(project: Path) -> tuple[Bounds, ...]:
    declared = declarations_in(declaring_files(project), project, pass_over).requirements
    found = []
    for library in libraries.libraries():
        own = [each for each in declared if each.name == library.distribution]
        if own := [each for each in own if not (each.is_optional or each.is_stray)] or own:
            found.append(_bounds(library, own))
    return tuple(found)


def _bounds(library: Library, declared: list[Declared]) -> Bounds:
    if pins := [release(each.pin.lstrip("v")) for each in declared if each.pin]:
        return Bounds(library.package, max(pins), max(pins))
    allowed = [v for v in library.releases if all(str(v) in each.specifier for each in declared)]
    allowed = allowed or library.releases
    return Bounds(library.package, allowed[0], allowed[-1])


def written_for(library: Library, options: Options) -> Release:
    """The release of the era's day, as far as the project's pin, lock or range allows."""
    day = options.as_of and dates.released_on(options.as_of)
    version = library.current_on(day) if day else library.newest
    for package, lowest, highest in options.libraries:
        if package == library.package:
            is_raised = day and lowest > library.current_on(day + _SHELF_LIFE)
            version = version if is_raised else min(max(version, lowest), highest)
    return version


def target_of(library: Library, options: Options) -> Release:
    """The last release from the time in which the newest JAX of the target was current."""
    tenure = dates.tenure("jax", options.target[-1])
    return library.current_on(tenure.end) if tenure and tenure.end else library.newest
