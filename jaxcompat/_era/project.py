"""Gathers the evidence about a script, a notebook or a folder."""

from __future__ import annotations

from datetime import date
from pathlib import Path

from jaxcompat._catalog.releases import Release, release
from jaxcompat._era import migration, ranges, sources
from jaxcompat._era.as_of import (
    BEFORE_THE_OLDEST,
    INSTALLED,
    is_before_the_oldest,
    parse_as_of,
    setting_for,
)
from jaxcompat._era.history import History
from jaxcompat._era.model import AsOf, Era, Evidence, Source, printable
from jaxcompat._era.pins import declared_for
from jaxcompat._era.saved import last_saved
from jaxcompat._era.verdict import Case
from jaxcompat._project import root
from jaxcompat._project.cache import Cache
from jaxcompat._project.files import OnError, Unreadable, code_below, pass_over
from jaxcompat._project.once import remembered

_MOST_LAUNCHED = 300


def era_of_project(path: Path, as_of: AsOf, installed: Release, code: str | None = None) -> Era:
    folder = path if path.is_dir() else path.parent
    folders = root.project_folders(folder)
    flag = Evidence("flag", f"--as-of is {as_of}", points_to=str(as_of))
    stated = setting_for(folder) if as_of is None else flag
    if stated and parse_as_of(stated.points_to if as_of is None else as_of) == INSTALLED:
        return Era(None, str(stated), (stated,))
    with Cache(folders[-1]) as kept:
        unread: list[Unreadable] = []
        found = _sources(path, code, folders[-1], kept, unread.append)
        era = (
            _as_stated(stated, found)
            if stated
            else _inferred(path, found, folders, installed, kept)
        )
    notices = tuple(dict.fromkeys([*(printable(str(each)) for each in unread), *era.notices]))
    return era._replace(notices=notices, uses_jax=any(source.uses_jax for source in found))


def day_of_last_work(folder: Path, files: list[Path]) -> date | None:
    """The day of the last work on those of the files that use JAX, if the repository tells."""
    top = root.project_folders(folder)[-1]
    with Cache(top) as kept:
        found = [sources.read(file, kept) for file in files]
        commit = History(top, found, kept).last_work(before=None)
    return date.fromisoformat(commit.day) if commit and commit.day else None


def sources_of(path: Path) -> list[Source]:
    """The files that the era of a file or folder is worked out from."""
    top = root.project_folders(path if path.is_dir() else path.parent)[-1]
    with Cache(top) as kept:
        return _sources(path, None, top, kept)


def _sources(
    path: Path, code: str | None, top: Path, kept: Cache, on_error: OnError = pass_over
) -> list[Source]:
    if code is not None:
        start = [sources.of_command(code, path, kept)]
    elif path.is_dir():
        below = () if root.is_shared(path) else code_below(path, on_error)
        start = [sources.read(file, kept) for file in below]
    else:
        # Reading a pipe would take the program away from Python.
        start = [sources.read(path, kept)] if path.is_file() else []
    found = sources.with_imports(start, top, kept)
    is_whole = path == top and code is None
    is_inert = bool(found) and not any(source.may_launch for source in found) and path.is_file()
    if is_whole or is_inert or any(each.uses_jax for each in found) or not root.is_marked(top):
        return found
    # A launcher is as old as the project whose code it starts.
    return found + [sources.read(file, kept) for file in _nearest_the_top(top)]


@remembered
def _nearest_the_top(top: Path) -> list[Path]:
    return sorted(code_below(top), key=lambda file: len(file.parts))[:_MOST_LAUNCHED]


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
    recorded = migration.evidence_for(found, folders)
    if recorded and recorded.since is None:
        jax = ranges.if_older(release(str(recorded.points_to)), installed)
        return Era(jax, str(recorded), (recorded,))
    users = [each.file for each in found if each.uses_jax]
    script = None if path.is_dir() else path
    declared, problems = declared_for(folders, kept, script, list(map(Path, users)))
    declared += filter(None, [last_saved(users, folders)])
    if recorded:
        declared = migration.after(recorded, declared)
    history = History(folders[-1], found, kept)

    def weighed(each: Evidence) -> Evidence:
        file = str(each.file)
        is_just_made = (
            each.kind == "lock"
            and release(str(each.points_to)) >= installed
            and history.lacks(file)
        )
        return each._replace(is_weak=each.is_weak or is_just_made)

    entry = None if script is None else str(script)
    era = Case(found, entry, list(map(weighed, declared)), history, installed).verdict()
    return era._replace(notices=(*map(printable, problems), *era.notices))
