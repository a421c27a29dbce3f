"""The steps of `jaxcompat revive`, in order."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from jaxcompat._project.declared import declaring_files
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
from jaxcompat._revive.python import Python, python_for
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
    inputs = _inputs(request, dating, needs)
    if is_whole and earlier.get("inputs") == inputs:
        environment.save(**record)
        return None

    say(f"{dating}: {dating.reason}")
    with TemporaryDirectory(prefix="jaxcompat-") as scratch:
        uv = Uv(Path(scratch))
        python = _python(uv, request.python, dating, environment, say)
        if python.version < (3, 11):
            needs.add("tomli", "jaxcompat needs it")
        stack = stack_for(uv, python, request.stack, needs, declared, dating.day)
        planner = Planner(uv, needs, stack, dating.day, say)
        lock = Lock(dating, str(python), planner.plan())
        if not dry_run:
            with environment.removed_on_failure():
                builder = Builder(environment, uv, lock, say)
                lock = lock._replace(libraries=builder.install_what_works(planner, lock.libraries))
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
        found = _text(lock.dating)
    inputs = _inputs(request, lock.dating, needs)
    with TemporaryDirectory(prefix="jaxcompat-") as scratch, environment.removed_on_failure():
        uv = Uv(Path(scratch))
        _python(uv, lock.python, lock.dating, environment, say)
        Builder(environment, uv, lock, say).install(lock.libraries)
        notes = install_project(request.root, needs.own_names, environment, uv)
        lock.write(environment.folder / LOCK)
        environment.save(inputs=inputs, options=request.options, found=found)
    return Outcome(lock, _notable(known.ON_JAX, needs), notes)


def _python(
    uv: Uv, asked: str | None, dating: Dating, environment: Environment, say: Say
) -> Python:
    """Also has uv resolve for it. An environment keeps the Python that it was made with."""
    own = environment.record.get("python")
    if own and asked and own != asked:
        raise RevivalError(
            f"{environment.folder} has Python {own}; delete it, or name another folder with --venv"
        )
    if own and environment.python.exists():
        python = Python(environment.python, tuple(map(int, own.split("."))))
    else:
        python = python_for(uv, asked or own, dating.release is not None, say)
    uv.python = python.executable
    return python


def _notable(on_jax: Iterable[str], needs: Needs) -> list[str]:
    """Today's tools are left out, unless the project or the user wanted some release of them."""
    tools = known.TIED_TO_PYTHON - needs.limits.keys() - needs.forced.keys()
    others = sorted(needs.wanted.keys() - tools - known.STACK)
    return list(dict.fromkeys(["jax", *sorted(on_jax), *others, "numpy", "scipy"]))


def _dating(found: Dating, environment: Environment) -> Dating:
    """An environment keeps its day, so that a commit made today does not change its libraries."""
    earlier = environment.record.get("found")
    if earlier == _text(found) or (earlier and earlier < _text(found) and not found.is_stated):
        with suppress(RevivalError):
            return read_lock(environment.folder / LOCK).dating
    return found


def _text(dating: Dating) -> str:
    return f"{dating.day} {dating.release}"


def _inputs(request: Request, dating: Dating, needs: Needs) -> str:
    """Changes only when the environment has to."""
    chosen = _text(dating), request.stack, request.python
    return _digest(chosen, needs.signature(), switch.files_stamp())


def _stamp(request: Request, sources: list[Path], lists: list[str]) -> str:
    """Changes whenever anything that `revive` reads does, and is quick to take."""
    files = [*sources, *declaring_files(request.root), *filter(Path.exists, map(Path, lists))]
    sizes_and_times = [(str(f), s.st_size, s.st_mtime_ns) for f in files for s in [f.stat()]]
    return _digest(request.options, sizes_and_times, switch.files_stamp())


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode(errors="replace")).hexdigest()
