"""The steps of `jaxcompat revive`, in order."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from jaxcompat._declared import declaring_files
from jaxcompat._revive import RevivalError, known, switch
from jaxcompat._revive.building import Builder
from jaxcompat._revive.dating import Dating, date_project
from jaxcompat._revive.environment import LOCK, Environment
from jaxcompat._revive.imports import source_files
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.lock import Lock, read_lock
from jaxcompat._revive.needs import Needs
from jaxcompat._revive.planner import Planner
from jaxcompat._revive.project import install_project
from jaxcompat._revive.request import Request
from jaxcompat._revive.stack import stack_for

Say = Callable[[str], None]


class Outcome(NamedTuple):
    lock: Lock
    notable: list[str]
    """The libraries that the project uses itself, or that are built on JAX."""
    notes: list[str]


def revive(request: Request, environment: Environment, dry_run: bool, say: Say) -> Outcome | None:
    """None if the environment is already as it should be."""
    earlier = environment.record
    request = request.after(earlier.get("options", {}))
    sources = source_files(request.root)
    is_whole = environment.python.exists() and not dry_run
    if is_whole and earlier.get("stamp") == _stamp(request, sources, earlier.get("lists", [])):
        return None

    needs, declared = request.survey(sources)
    lists = sorted({str(each.file) for each in declared})
    record = {"stamp": _stamp(request, sources, lists), "lists": lists, "options": request.options}
    found = date_project(request.root, request.as_of, sources)
    dating = _dating(found, environment)
    inputs = _digest(dating[:2], request.stack, needs.signature(), switch.files_stamp())
    if is_whole and earlier.get("inputs") == inputs:
        environment.save(**record)
        return None

    say(f"{dating}: {dating.reason}")
    with TemporaryDirectory(prefix="jaxcompat-") as scratch:
        uv = Uv(Path(scratch))
        planner = Planner(uv, needs, stack_for(uv, request.stack, needs, declared), dating.day, say)
        lock = Lock(dating, planner.plan())
        if not dry_run:
            with environment.removed_on_failure():
                builder = Builder(environment, uv, dating, say)
                lock = Lock(dating, builder.install_what_works(planner, lock.libraries))
                needs.notes += install_project(request.root, needs.own_names, environment, uv)
                lock.write(environment.folder / LOCK)
                environment.save(**record, inputs=inputs, found=_text(found))
    on_jax = [each.name for each in lock.libraries if planner.is_on_jax(each.name)]
    return Outcome(lock, _notable(on_jax, needs), needs.notes)


def rebuild(request: Request, lock: Lock, environment: Environment, say: Say) -> Outcome:
    """Install exactly what a lock lists. It stands until what the project needs changes."""
    say(f"{lock.dating}: {lock.dating.reason}")
    request = request.after(environment.record.get("options", {}))
    sources = source_files(request.root)
    needs, _ = request.survey(sources)
    try:
        found = _text(date_project(request.root, request.as_of, sources))
    except RevivalError:
        found = ""
    inputs = _digest(lock.dating[:2], request.stack, needs.signature(), switch.files_stamp())
    with TemporaryDirectory(prefix="jaxcompat-") as scratch, environment.removed_on_failure():
        uv = Uv(Path(scratch))
        Builder(environment, uv, lock.dating, say).install(lock.libraries)
        notes = install_project(request.root, needs.own_names, environment, uv)
        lock.write(environment.folder / LOCK)
        environment.save(inputs=inputs, options=request.options, found=found)
    return Outcome(lock, _notable(known.ON_JAX, needs), notes)


def _notable(on_jax: Iterable[str], needs: Needs) -> list[str]:
    """Today's tools are left out, unless the project or the user wanted some release of them."""
    tools = known.TIED_TO_PYTHON - needs.limits.keys() - needs.forced.keys()
    others = sorted(needs.wanted.keys() - tools - known.STACK)
    return list(dict.fromkeys(["jax", *sorted(on_jax), *others, "numpy", "scipy"]))


def _dating(found: Dating, environment: Environment) -> Dating:
    """An environment keeps its day, so that a commit made today does not change its libraries."""
    lock, record = environment.folder / LOCK, environment.record
    if not lock.is_file() or "found" not in record:
        return found
    earlier = record["found"]
    is_kept = earlier == _text(found) or (not found.is_stated and earlier < _text(found))
    return read_lock(lock).dating if is_kept else found


def _text(dating: Dating) -> str:
    return f"{dating.day} {dating.release}"


def _stamp(request: Request, sources: list[Path], lists: list[str]) -> str:
    """Changes whenever anything that `revive` reads does, and is quick to take."""
    files = [*sources, *declaring_files(request.root), *filter(Path.exists, map(Path, lists))]
    sizes_and_times = [(str(f), s.st_size, s.st_mtime_ns) for f in files for s in [f.stat()]]
    return _digest(request.options, sizes_and_times, switch.files_stamp())


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode(errors="replace")).hexdigest()
