"""Which release of each library some code was written for, and which it must run on."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import timedelta
from functools import cache, lru_cache
from pathlib import Path

from jaxcompat._catalog import dates, libraries
from jaxcompat._catalog.libraries.model import Library
from jaxcompat._catalog.releases import Release, release
from jaxcompat._era import migration
from jaxcompat._project.cache import stamp_of
from jaxcompat._project.declared import Declared, declarations_in, declaring_files
from jaxcompat._project.files import pass_over
from jaxcompat._project.root import folder_of, project_of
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
    record_for = cache(_record_for)

    def bounds(file: Path, options: Options) -> tuple[Bounds, ...]:
        if file in current:
            return ()
        recorded = _recorded(record_for(folder_of(file)).get(file.name), options)
        declared = {each.package: each for each in in_folder(folder_of(file))}
        return tuple((declared | recorded).values())

    return {
        file: each._replace(libraries=bounds(file, each), copied_libraries=copied)
        for file, each in options.items()
    }


def _record_for(folder: Path) -> migration.Record:
    """By path from this folder. A damaged record is reported before anything is written."""
    folder = folder.resolve()
    home = migration.home_of(folder)
    with suppress(ValueError):
        start = "".join(f"{part}/" for part in folder.relative_to(home).parts)
        record = _read_once(home, stamp_of([home / migration.FILE_NAME])) or {}
        return {path[len(start) :]: each for path, each in record.items() if path.startswith(start)}
    return {}


@lru_cache(maxsize=4)
def _read_once(home: Path, stamp: str) -> migration.Record | None:
    return migration.read(home)


def _recorded(file: migration.File | None, options: Options) -> dict[str, Bounds]:
    """While the file counts as old, its record outranks pins that `migrate` may have moved."""
    if file is None or (file.migrated_to and file.written_for != str(options.as_of)):
        return {}
    pins = (each.split("==") for each in file.libraries)
    return {name: Bounds(name, release(version), release(version)) for name, version in pins}


def as_recorded(options: Options) -> tuple[str, ...]:
    declared = {each.package for each in options.libraries}
    own = (each for each in libraries.libraries() if each.package in declared)
    return tuple(f"{each.package}=={written_for(each, options)}" for each in own)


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
    return last_beside(library.distribution, options.target[-1])


@cache
def last_beside(distribution: str, jax: Release) -> Release:
    """The last release from the time in which this JAX was current."""
    days, tenure = dates.days_of(distribution), dates.tenure("jax", jax)
    end = tenure.end if tenure else None
    return max((each for each, day in days.items() if not end or day <= end), default=min(days))
