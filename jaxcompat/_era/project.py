"""Gathers the evidence about a script, a notebook or a folder."""

from __future__ import annotations

import os
from pathlib import Path

from jaxcompat._catalog.releases import Release, release
from jaxcompat._era import ranges, sources
from jaxcompat._era.as_of import (
    BEFORE_THE_OLDEST,
    INSTALLED,
    is_before_the_oldest,
    parse_as_of,
    setting_for,
)
from jaxcompat._era.history import History
from jaxcompat._era.model import Era, Evidence, Source, printable
from jaxcompat._era.pins import declared_for
from jaxcompat._era.saved import last_saved
from jaxcompat._era.verdict import Case
from jaxcompat._project import root
from jaxcompat._project.cache import Cache
from jaxcompat._project.files import code_below

AsOf = str | Release | None


def era_of_project(path: Path, as_of: AsOf, installed: Release, code: str | None = None) -> Era:
    folder = path if path.is_dir() else path.parent
    folders = root.project_folders(folder)
    flag = Evidence("flag", f"--as-of is {as_of}", points_to=str(as_of))
    stated = setting_for(folder) if as_of is None else flag
    if stated and parse_as_of(stated.points_to if as_of is None else as_of) == INSTALLED:
        return Era(None, str(stated), (stated,))
    with Cache(folders[-1]) as kept:
        found = _sources(path, code, folders[-1], kept)
        era = (
            _as_stated(stated, found)
            if stated
            else _inferred(path, found, folders, installed, kept)
        )
    return era._replace(uses_jax=any(source.uses_jax for source in found))


def _sources(path: Path, code: str | None, top: Path, kept: Cache) -> list[Source]:
    if code is not None:
        start = [sources.from_text(os.fsencode(code), str(path / "<string>"))]
    elif path.is_dir():
        below = () if root.is_shared(path) else code_below(path)
        start = [sources.read(file, kept) for file in below]
    else:
        # Reading a pipe would take the program away from Python.
        start = [sources.read(path, kept)] if path.is_file() else []
    found = sources.with_imports(start, top, kept)
    is_whole = path == top and code is None
    is_launcher = not is_whole and not any(source.uses_jax for source in found)
    return found + _sources(top, None, top, kept) if is_launcher and root.is_marked(top) else found


def _as_stated(stated: Evidence, found: list[Source]) -> Era:
    jax = parse_as_of(stated.points_to)
    assert isinstance(jax, Release)
    notices = [BEFORE_THE_OLDEST] * is_before_the_oldest(str(stated.points_to))
    names = [each for source in found for each in source.evidence if each.kind == "name"]
    limits = filter(None, [ranges.first_limit(names), ranges.newest_need(names)])
    against = [each for each in limits if not each.allows(jax)]
    notices += [printable(f"JAX {jax} cannot have run this code: {each}") for each in against]
    return Era(jax, str(stated), (stated, *against), tuple(notices))


def _inferred(
    path: Path, found: list[Source], folders: list[Path], installed: Release, kept: Cache
) -> Era:
    users = [each.file for each in found if each.uses_jax]
    script = None if path.is_dir() else path
    declared, problems = declared_for(folders, kept, script, list(map(Path, users)))
    declared += filter(None, [last_saved(users)])
    history = History(folders[-1], users, kept)

    def weighed(each: Evidence) -> Evidence:
        file = str(each.file)
        is_just_made = (
            each.kind == "lock"
            and release(str(each.points_to)) >= installed
            and history.lacks(file)
        )
        return each._replace(is_weak=each.is_weak or is_just_made)

    era = Case(found, list(map(weighed, declared)), history.last_edit, installed).verdict()
    return era._replace(notices=(*map(printable, problems), *era.notices))
