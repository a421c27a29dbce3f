"""The steps of `jaxcompat revive`, in order."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from copy import deepcopy
from dataclasses import asdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._project.cache import stamp_of
from jaxcompat._project.declared import Declared, declaring_files
from jaxcompat._revive import RevivalError, accelerator, known, switch, versions
from jaxcompat._revive.building import Builder
from jaxcompat._revive.credentials import digest, without_credentials
from jaxcompat._revive.dating import Dating, date_project, keep_or_replace
from jaxcompat._revive.environment import LOCK, Environment
from jaxcompat._revive.history import date_branches
from jaxcompat._revive.index import Index, Query
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.ladder import Ladder, Stepped, rungs_from, top_python
from jaxcompat._revive.lessons import Lessons
from jaxcompat._revive.lock import Library, Lock, read_lock
from jaxcompat._revive.needs import Needs
from jaxcompat._revive.planner import Planner
from jaxcompat._revive.project import install_project
from jaxcompat._revive.python import Python, executable_of
from jaxcompat._revive.releases import Releases
from jaxcompat._revive.request import Request
from jaxcompat._revive.stack import stack_for

Say = Callable[[str], None]


class Outcome(NamedTuple):
    lock: Lock
    notable: list[str]
    """The libraries that the project uses itself, or that are built on JAX."""
    notes: list[str]


class _Survey(NamedTuple):
    request: Request
    needs: Needs
    declared: list[Declared]
    dating: Dating
    demand: accelerator.Demand
    record: dict[str, Any]
    """What the environment's record holds once the environment serves this."""


def revive(request: Request, environment: Environment, dry_run: bool, say: Say) -> Outcome | None:
    """None if the environment is already as it should be."""
    earlier = environment.record
    request = request.after(earlier.get("options", {}))
    sources = request.sources()
    is_whole = environment.python.exists() and not dry_run
    if is_whole and earlier.get("stamp") == _stamp(request, sources, earlier.get("lists", [])):
        return None

    lock = _lock_of(environment)
    survey = _survey(request, sources, earlier, lock)
    is_current = lock and lock.dating[:2] == survey.dating[:2]
    is_served = lock and is_current and _serves(lock, survey, earlier)
    if is_whole and is_served and survey.demand.is_met_by(earlier):
        _refresh(survey, environment, say)
        return None
    is_overruled = request.stack or request.python or not is_current
    is_locked = bool(earlier.get("is_locked") and not is_overruled)
    if lock and is_locked:
        survey.needs.hold(lock.libraries, earlier.get("limits", {}))
    survey.record["is_locked"] = is_locked
    say(f"{survey.dating}: {survey.dating.reason}")
    with TemporaryDirectory(prefix="jaxcompat-") as scratch:
        return _plan_and_build(survey, environment, Uv(Path(scratch)), dry_run, say)


def rebuild(request: Request, lock: Lock, environment: Environment, say: Say) -> Outcome:
    """Install exactly what a lock lists. Each release stands until the project asks for another."""
    say(f"{lock.dating}: {lock.dating.reason}")
    request = Request(request.root, scripts=request.scripts)
    survey = _survey(request, request.sources(), {}, lock, is_given=True)
    python = Python.named(lock.python)
    if not environment.may_have(lock.python):
        raise environment.refusal_to_change_python()
    # The lock has no passwords, but the project's own files may.
    urls = {without_credentials(each.url): each.url for each in survey.declared if each.url}
    libraries = [each._replace(url=urls.get(each.url or "", each.url)) for each in lock.libraries]
    with TemporaryDirectory(prefix="jaxcompat-") as scratch, environment.removed_on_failure():
        uv = Uv(Path(scratch))
        uv.python = _executable(uv, python, environment)
        Builder(environment, uv, lock, say).install(libraries)
        notes = _install_project(survey, environment, uv)
        lock.write(environment.folder / LOCK)
        environment.save(**survey.record, is_locked=True, top=lock.python, lessons={})
    return Outcome(lock, _notable(known.ON_JAX, survey.needs), notes)


def _survey(
    request: Request,
    sources: list[Path],
    earlier: dict[str, Any],
    lock: Lock | None,
    is_given: bool = False,
) -> _Survey:
    """`is_given` says that the lock's day holds, whatever the project shows."""
    needs, declared = request.survey(sources)
    lists = sorted({str(each.file) for each in declared})
    try:
        found = date_project(request.root, request.as_of, sources, declared)
    except RevivalError:
        if not (lock and is_given):
            raise
        found = lock.dating
    dating = keep_or_replace(lock.dating, found, earlier) if lock else found
    extras = needs.wanted["jax"].extras if "jax" in needs.wanted else ()
    demand = accelerator.demand_of(extras, declared, sources, earlier.get("names", ()))
    record = {
        "stamp": _stamp(request, sources, lists),
        "lists": lists,
        "options": request.options,
        "inputs": digest(request.stack, request.python, needs.signature()),
        "limits": {name: str(limit) for name, (limit, _) in needs.limits.items()},
        "place": digest(request.root, needs.parts, sorted(needs.own_names), *needs.source_roots),
        **found.for_the_record(),
        **demand.for_the_record(),
    }
    dating = lock.dating if lock and is_given else dating
    return _Survey(request, needs, declared, dating, demand, record)


def _serves(lock: Lock, survey: _Survey, earlier: dict[str, Any]) -> bool:
    if "limits" in earlier or not earlier.get("inputs"):
        return earlier.get("inputs") == survey.record["inputs"]
    # An earlier jaxcompat's digest cannot be compared, and its lock may have been given by hand.
    options = {**survey.request.options, "scripts": None}
    is_same = {**earlier.get("options", {}), "scripts": None} == options
    survey.record["is_locked"] = True
    return is_same and survey.needs.are_met_by(lock.libraries)


def _refresh(survey: _Survey, environment: Environment, say: Say) -> None:
    """The libraries stay. jaxcompat may have been upgraded, and the project moved."""
    if environment.record.get("jaxcompat") != switch.files_stamp():
        switch.switch_on(environment)
    if environment.record.get("place") != survey.record["place"]:
        with TemporaryDirectory(prefix="jaxcompat-") as scratch:
            for note in _install_project(survey, environment, Uv(Path(scratch))):
                say(note)
    environment.save(**survey.record)


def _plan_and_build(
    survey: _Survey, environment: Environment, uv: Uv, dry_run: bool, say: Say
) -> Outcome:
    dating = survey.dating
    lessons = Lessons.from_record(environment.record, digest(dating[:2], survey.record["limits"]))
    survey.needs.honour_ties(cache(uv.indexes))
    top, ladder = _ladder(survey, environment, uv, lessons, say)
    date_branches(survey.needs, dating.day, uv.scratch)
    kept_wheels = environment.folder / uv.wheels.name
    if kept_wheels.is_dir() and not dry_run:
        shutil.copytree(kept_wheels, uv.wheels)
    with ExitStack() as building:
        is_building = False
        while True:
            try:
                planner = _planner(survey, environment, uv, ladder, lessons, dry_run, say)
                lock = Lock(dating, str(planner.releases.python), planner.plan())
                if dry_run:
                    break
                if not is_building:
                    building.enter_context(environment.removed_on_failure())
                    is_building = True
                builder = Builder(environment, uv, lock, say)
                lock = lock._replace(libraries=builder.install_what_works(planner, lock.libraries))
                break
            except Stepped:
                say(f"planning again, for {ladder.rung}")
        needs = planner.needs
        if not dry_run:
            if uv.wheels.exists():
                shutil.copytree(uv.wheels, kept_wheels, dirs_exist_ok=True)
            needs.notes += _install_project(survey, environment, uv)
            lock.write(environment.folder / LOCK)
            environment.save(**survey.record, top=str(top), lessons=asdict(lessons))
    on_jax = [each.name for each in lock.libraries if planner.releases.is_on_jax(each.name)]
    return Outcome(lock, _notable(on_jax, needs), _notes_on(ladder, lock.libraries) + needs.notes)


def _ladder(
    survey: _Survey, environment: Environment, uv: Uv, lessons: Lessons, say: Say
) -> tuple[Python, Ladder]:
    request, needs, record = survey.request, survey.needs, environment.record
    if request.python and not environment.may_have(request.python):
        raise environment.refusal_to_change_python()
    named = request.python or record.get("top") or record.get("python")
    wants_newest = not request.stack and "jax" not in needs.forced
    is_old = survey.dating.release is not None
    top = Python.named(named) if named else top_python(uv, is_old, wants_newest, say)
    rungs = rungs_from(top, is_fixed=bool(request.python))[: None if wants_newest else 1]
    ladder = Ladder(uv, rungs, lessons.demands)
    reasons = []
    if limit := needs.forced.get("numpy"):
        numpy = Index(uv, top).find(Query("numpy", str(limit)))
        reasons += [f"--with asks for numpy{limit}"] * bool(numpy and numpy.version.major < 2)
    elif needs.needs_numpy_1_at and survey.dating.day < versions.NUMPY_2:
        reasons += [f"NumPy 2 would change the arithmetic at {needs.needs_numpy_1_at}"]
    for reason in reasons:
        with suppress(Stepped):
            ladder.ask(reason, lambda rung: rung.has_numpy_1)
        if not ladder.rung.has_numpy_1 and wants_newest and not (request.python or limit):
            raise RevivalError(
                f"{reason}, and NumPy 1 needs Python 3.12, 3.11 or 3.10, which uv cannot get. "
                f"Install one, or accept the change with `--jax {NEWEST}`."
            )
    return top, ladder


def _planner(
    survey: _Survey,
    environment: Environment,
    uv: Uv,
    ladder: Ladder,
    lessons: Lessons,
    dry_run: bool,
    say: Say,
) -> Planner:
    rung, needs, day = ladder.rung, deepcopy(survey.needs), survey.dating.day
    # A dry run runs none of the project's files, and the environment may be among them.
    uv.python = _executable(uv, rung.python, None if dry_run else environment)
    if not (dry_run or environment.may_have(str(rung.python))):
        raise environment.refusal_to_change_python(ladder.reasons)
    if rung.python.version < (3, 11):
        needs.add("tomli", "jaxcompat needs it")
    stack = stack_for(uv, rung, survey.request.stack, needs, survey.demand, day)
    # What is compiled against NumPy 1 does not load beside NumPy 2.
    uv.build_limits = ["numpy>=2"] * (stack.versions["numpy"].major > 1)
    return Planner(uv, Releases(uv, needs, stack, ladder, lessons, day, say))


def _executable(uv: Uv, python: Python, environment: Environment | None) -> Path:
    is_its_own = environment and environment.record.get("python") == str(python)
    if environment and is_its_own and environment.python.exists():
        return environment.python
    return executable_of(uv, python)


def _install_project(survey: _Survey, environment: Environment, uv: Uv) -> list[str]:
    return install_project(survey.request.root, survey.needs, environment, uv, survey.dating.day)


def _lock_of(environment: Environment) -> Lock | None:
    try:
        return read_lock(environment.folder / LOCK)
    except RevivalError:
        return None


def _notes_on(ladder: Ladder, libraries: list[Library]) -> list[str]:
    notes = []
    if ladder.reasons:
        notes += [
            f"this is {ladder.rung}, since {', and '.join(ladder.reasons)}; "
            f"`--jax {NEWEST}` insists on today's JAX and a new Python"
        ]
    if undated := [each.name for each in libraries if each.reason == versions.UNDATED]:
        notes += [f"the index gives no dates, so these are the newest: {', '.join(undated)}"]
    return notes


def _notable(on_jax: Iterable[str], needs: Needs) -> list[str]:
    """Today's tools are left out, unless the project or the user wanted some release of them."""
    tools = known.TIED_TO_PYTHON - needs.limits.keys() - needs.forced.keys()
    others = sorted(needs.wanted.keys() - tools - known.STACK)
    others = [build for name in others for build in (name, f"{name}-cpu")]
    return list(dict.fromkeys(["jax", *sorted(on_jax), *others, "numpy", "scipy"]))


def _stamp(request: Request, sources: list[Path], lists: list[str]) -> str:
    """Changes whenever anything that `revive` reads does, and is quick to take."""
    files = [*map(str, [*sources, *declaring_files(request.root)]), *lists]
    stamps = stamp_of(files), switch.files_stamp(), accelerator.machine_stamp()
    return digest(request.options, files, *stamps)
