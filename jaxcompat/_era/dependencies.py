"""The era of an installed distribution, from its own metadata and source."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import Release, release
from jaxcompat._era import ranges
from jaxcompat._era.as_of import INSTALLED, installed_jax, parse_as_of
from jaxcompat._era.distributions import Distribution, distributions_in, imports_jax
from jaxcompat._era.model import NO_EVIDENCE, Era, Evidence, Source
from jaxcompat._project.cache import Cache

# JAX and what it stands on, some of which can in turn use JAX.
_ITSELF = re.compile(r"jax|jaxlib|jaxcompat|jax-(cuda|rocm).*|numpy|scipy|ml-dtypes|opt-einsum")
_NEEDS_JAX = re.compile(
    r"^(Name|Requires-Dist): *[\w.-]*(jax|lax|haiku|chex|optax|equinox)", re.I | re.M
)
_KEPT_UP = timedelta(days=548)
"""For how long after its release the newest version of a library counts as maintained."""
_RECENT_TOOL = timedelta(days=365)


def is_below_jax(distribution: Distribution) -> bool:
    return bool(_ITSELF.fullmatch(distribution.name))


def uses_jax(distribution: Distribution, file: Path | None = None) -> bool:
    """A quick test, by its metadata or else by one of its files."""
    if is_below_jax(distribution):
        return False
    return bool(_NEEDS_JAX.search(distribution.headers)) or bool(file and imports_jax(file))


def dependencies_in(
    folders: Iterable[str | Path], installed: Release | None = None
) -> dict[Distribution, Era]:
    """The era of each distribution on a search path that uses JAX and is not hidden."""
    found: dict[str, Distribution] = {}
    for folder in folders:
        for each in distributions_in(Path(os.path.realpath(folder))):
            found.setdefault(each.name, each)
    installed = installed or installed_jax()
    others = (found[name] for name in sorted(found) if not _ITSELF.fullmatch(name))
    with Cache(Path(sys.prefix)) as kept:
        users = [each for each in others if _has_an_import_of_jax(each, kept)]
    return {each: era_of_dependency(each, None, installed) for each in users}


def _has_an_import_of_jax(distribution: Distribution, kept: Cache) -> bool:
    def search() -> bool:
        return any(map(imports_jax, distribution.files))

    return bool(kept.get(f"imports JAX {distribution.info}", distribution.stamp, search))


def era_of_dependency(
    distribution: Distribution, as_of: str | Release | None = None, installed: Release | None = None
) -> Era:
    """A stated release counts for every dependency that can have run on it."""
    stated = None if as_of is None else parse_as_of(as_of)
    flag = Evidence("flag", f"--as-of is {as_of}", points_to=str(as_of))
    if stated == INSTALLED:
        return Era(None, flag.text, (flag,))
    installed = installed or installed_jax()
    if isinstance(stated, Release) and not any(obstacles_to(distribution, stated)):
        return Era(stated, flag.text, (flag,))
    return _own_era(distribution, installed)


def obstacles_to(
    distribution: Distribution, jax: Release
) -> tuple[Evidence | None, list[Evidence]]:
    """What keeps it from running on a release, and the old names that stop only their own files.

    A name in a function or two may never be reached.
    """
    declared, sources = evidence_in(distribution)
    bounds = [each for each in declared if each.kind == "bound" and not each.allows(jax)]
    names = [each for source in sources for each in source.evidence if not each.allows(jax)]
    are_all_over = len({each.file for each in names}) > 1 and not ranges.are_few(names, sources)
    on_import = [each for each in names if not each.is_weak]
    too_new = [each for each in on_import if each.is_too_new_for(jax)]
    return next(iter(bounds + (names if are_all_over else too_new)), None), on_import


def evidence_in(distribution: Distribution) -> tuple[list[Evidence], list[Source]]:
    """The evidence in the distribution's metadata, and its files that import JAX."""

    def read() -> object:
        # Imported late: with a warm cache, nothing is parsed.
        from jaxcompat._era import installed_code

        return installed_code.read(distribution)

    with Cache(distribution.info) as kept:
        metadata, files = kept.get(str(distribution.info), distribution.stamp, read)
    declared = [Evidence(*each) for each in metadata]
    sources = [Source(file, (), True, [Evidence(*e) for e in found]) for file, found in files]
    return declared, sources


def _own_era(distribution: Distribution, installed: Release) -> Era:
    declared, sources = evidence_in(distribution)
    names = [each for source in sources for each in source.evidence]
    need = ranges.newest_need(names + declared)
    floor = ranges.floor_of(names + declared)
    # What was gone before a release that it needs is dead code.
    limits = [each for each in names + declared if not each.is_too_old_for(floor)]
    jax, decisive = (
        _by_release_date(distribution, installed)
        or _by_checkout(distribution, names, installed)
        or _by_range(limits, sources, floor, installed)
    )
    shown = [decisive, *declared, need, ranges.first_limit(limits)]
    evidence = tuple(dict.fromkeys(filter(None, shown)))
    own = ranges.if_older(max(jax, floor), installed)
    return Era(own, str(decisive or NO_EVIDENCE), evidence, uses_jax=True)


def _by_release_date(
    distribution: Distribution, installed: Release
) -> tuple[Release, Evidence] | None:
    if distribution.name not in dates.LIBRARIES or not distribution.version[:1].isdigit():
        return None
    version = release(distribution.version)
    tenure = dates.tenure(distribution.name, version)
    if tenure is None:
        return None
    jax_day = dates.released_on(installed)
    is_unlisted = tenure.end is None and version not in dates.days_of(distribution.name)
    is_newest = (tenure.end or date.max) > jax_day and jax_day - tenure.start < _KEPT_UP
    if is_unlisted or is_newest:
        return installed, Evidence("release", f"{distribution} is current for JAX {installed}")
    jax = dates.current_on(tenure.start)
    text = f"{distribution} was released on {tenure.start}"
    return jax, Evidence("release", text, points_to=str(jax))


def _by_checkout(
    distribution: Distribution, names: list[Evidence], installed: Release
) -> tuple[Release, Evidence] | None:
    """`pip install .` builds with today's tools, but the clone still has its pins and history."""
    if (folder := distribution.checkout) is None:
        return None
    from jaxcompat._era.project import era_of_project

    era = era_of_project(folder, None, installed)
    if era.release and not any(each.is_too_new_for(era.release) for each in names):
        return era.release, era.evidence[0]
    return None


def _by_range(
    limits: list[Evidence], sources: list[Source], floor: Release, installed: Release
) -> tuple[Release, Evidence | None]:
    build = next((each for each in limits if each.kind == "build"), None)
    built_for = release(str(build.points_to)) if build else floor
    gone = [each for each in limits if each.kind == "name" and each.is_too_old_for(built_for)]
    # An old sdist is built with today's tools, and then has old names all over.
    if ranges.are_few(gone, sources):
        limits = [each for each in limits if each not in gone]
    if build and build.until:
        age = dates.released_on(installed) - dates.released_on(release(build.until))
        limits = [each for each in limits if each is not build or age > _RECENT_TOOL]
    limit = ranges.first_limit(limits)
    if limit is None or limit.allows(installed):
        return installed, None
    floor = max(floor, built_for) if not limit.is_too_old_for(built_for) else floor
    return ranges.newest_undeprecated(limits, floor, release(str(limit.until))), limit
