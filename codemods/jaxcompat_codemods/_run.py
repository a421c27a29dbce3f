"""A run over many files: find them, read them all, and only then write."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, Protocol

from jaxcompat._project.declared import Unreadable, declarations_in
from jaxcompat._project.once import forget, reading_once
from jaxcompat._project.root import project_of
from jaxcompat_codemods._entry_scripts import without_settled_flags
from jaxcompat_codemods._files import declarations, formats, storage
from jaxcompat_codemods._files.discovery import find
from jaxcompat_codemods._files.document import FileError, Place, Position
from jaxcompat_codemods._libraries.versions import with_libraries
from jaxcompat_codemods._model import Options, Seen, Transform
from jaxcompat_codemods._requirements.needs import Goal, is_for_an_older_python
from jaxcompat_codemods._results import (
    Attempt,
    ExcludingPin,
    FileResult,
    Mode,
    Problem,
    Proof,
    Report,
    Requirements,
)
from jaxcompat_codemods._settings import Configuration, absolute
from jaxcompat_codemods._workers import process_all

if TYPE_CHECKING:
    from jaxcompat_codemods._observations import Observations

Progress = Callable[[Iterable[FileResult], int], Iterable[FileResult]]
"""Passes on the results for that many files, as they come."""


class Trial(Protocol):
    """Runs a command of the user's."""

    def observe(self, files: Sequence[Path]) -> tuple[Attempt, Observations]: ...

    def repeat(self) -> Attempt: ...


class Extras(NamedTuple):
    """What `check` and `migrate` do around their transform."""

    dates: bool = False
    """Work out the age of the code, and that of its dependencies."""
    caches: bool = False
    lists_doubts: bool = True


NO_EXTRAS = Extras()


def run_on_paths(
    transform: Transform,
    mode: Mode,
    paths: Iterable[Path],
    configuration: Configuration,
    progress: Progress = lambda results, count: results,
    trial: Trial | None = None,
    extras: Extras = NO_EXTRAS,
) -> Report:
    with reading_once():
        return _run(transform, mode, list(paths), configuration, progress, trial, extras)


def _run(
    transform: Transform,
    mode: Mode,
    paths: list[Path],
    configuration: Configuration,
    progress: Progress,
    trial: Trial | None,
    extras: Extras,
) -> Report:
    found = find(paths, configuration)
    report = Report(mode, [], found.problems)
    options = _options(report, paths, found.sources, configuration, extras)

    def read(wanted: Mapping[Path, Options]) -> list[FileResult]:
        results = process_all(transform, mode, list(wanted), list(wanted.values()))
        return list(progress(results, len(wanted)))

    def read_all(seen: Callable[[Path], Seen]) -> list[FileResult]:
        return read({path: each._replace(seen=seen(path)) for path, each in options.items()})

    def plan(results: list[FileResult]) -> None:
        if mode != "check" and extras.dates:
            from jaxcompat_codemods._requirements.planning import Planner

            planner = Planner(paths, results, report.other_problems, options, configuration)
            report.requirements = planner.plan(found.dependency_files)

    def save(results: list[FileResult]) -> list[FileResult]:
        results = without_settled_flags(results)
        plan(results)
        if mode == "write" and extras.dates:
            from jaxcompat_codemods._record import record_migration

            scopes = [edit.scope for edit in report.requirements.edits]
            try:
                report.records = record_migration(paths, results, options, configuration, scopes)
            except ValueError as error:
                edits, report.requirements = report.requirements.edits, Requirements()
                report.other_problems += (Problem(edit.path, str(error)) for edit in edits)
                # The edits would take away the only signs of the code's age.
                return [_failed(each, FileError(str(error))) for each in results if each.change]
        return _saved(results, mode)

    if trial:
        _try(report, trial, found.sources, read_all, save)
        if mode == "diff":
            plan(report.files)
    else:
        results = _cached(mode, options, read) if extras.caches else read(options)
        report.files = save(results)
    if mode == "write":
        _write_requirements(report)
    if extras.dates and mode != "check" and not trial:
        _add_old_dependencies(report, options)
    _add_requirements(report, found.dependency_files, configuration)
    report.other_problems += _missing_tools(report.changed)
    return report


def _options(
    report: Report,
    named: list[Path],
    files: list[Path],
    configuration: Configuration,
    extras: Extras,
    code: bytes | None = None,
) -> dict[Path, Options]:
    """The options for each file. A file whose age is in dispute becomes a problem instead."""
    options = {file: configuration.options_for(file) for file in files}
    undated = [file for file in files if extras.dates and not configuration.states_age(file)]
    if undated:
        from jaxcompat_codemods._dating import Dating

        dating, disputes = Dating(named), dict[str, Problem]()
        for file in undated:
            try:
                options[file] = dating.applied(options[file], file, code)
            except FileError as error:
                disputes.setdefault(error.reason, Problem(file, error.reason))
                del options[file]
        report.eras = dating.old
        report.other_problems += disputes.values()
    if extras.dates:
        # Code that is said to be written for the installed JAX is written for today's libraries.
        current = {f for f in options if configuration.states_age(f) and not options[f].as_of}
        options = with_libraries(options, current)
    if not extras.lists_doubts:
        options = {file: each._replace(lists_doubts=False) for file, each in options.items()}
    report.has_old_code = any(each.as_of for each in options.values())
    return options


def _cached(
    mode: Mode,
    options: Mapping[Path, Options],
    read: Callable[[Mapping[Path, Options]], list[FileResult]],
) -> list[FileResult]:
    from jaxcompat_codemods._cache import kept_results

    with kept_results(mode) as kept:
        results = {path: kept.find(path, each) for path, each in options.items()}
        for result in read({path: options[path] for path in options if not results[path]}):
            kept.add(result, options[result.path])
            results[result.path] = result
    return list(filter(None, results.values()))


def _add_old_dependencies(report: Report, options: Mapping[Path, Options]) -> None:
    from jaxcompat_codemods._dependencies import needing_old_jax

    if options:
        packages = {name for file in report.files for name in file.packages}
        project = project_of(next(iter(options)).parent)
        newest = max(each.target[-1] for each in options.values())
        report.old_dependencies = needing_old_jax(packages, project, options, newest)


def _try(
    report: Report,
    trial: Trial,
    paths: Sequence[Path],
    read_all: Callable[[Callable[[Path], Seen]], list[FileResult]],
    save: Callable[[list[FileResult]], list[FileResult]],
) -> None:
    """Old results that seldom matter are only kept if the command turns out to need them."""
    before, observed = trial.observe(paths)
    report.old_dependencies = sorted(observed.dependencies)
    lean = read_all(observed.without_the_harmless)
    if report.mode != "write":
        report.files, report.proof = lean, Proof(before, None)
        return
    full = without_settled_flags(read_all(observed.of)) if observed.has_harmless else lean
    # While the files are still the old ones: how to get from each lean file to the full one.
    further = list(map(_going_on, lean, full))
    report.files = save(lean)
    report.proof = Proof(before, trial.repeat())
    if not report.proof.holds and full is not lean:
        pairs = zip(_saved(further, "write"), full, strict=True)
        report.files = [whole if step.problems == whole.problems else step for step, whole in pairs]
        if any(each.change for each in further):
            report.proof = Proof(before, trial.repeat())


def _going_on(first: FileResult, second: FileResult) -> FileResult:
    if first.change == second.change:
        return second._replace(change=None)
    try:
        return second._replace(change=storage.between(second.path, first.change, second.change))
    except FileError as error:
        return _failed(second, error)


def run_on_stream(
    transform: Transform,
    mode: Mode,
    stream: BinaryIO,
    name: Path,
    configuration: Configuration,
    extras: Extras = NO_EXTRAS,
) -> Report:
    """`name` gives the kind of file and its settings. Input that fails is passed on unchanged."""
    from jaxcompat_codemods._processing import process

    path = absolute(name)
    data = stream.read(formats.size_limit(formats.kind_of(path)) + 1)
    report = Report(mode, [], output=data)
    files = [] if configuration.excludes(path, False) else [path]
    for options in _options(report, files, files, configuration, extras, data).values():
        result = process(transform, mode, path, options, data)
        report.files = [result]
        report.output = result.change.applied_to(data) if result.change else data
    return report


def _saved(files: list[FileResult], mode: Mode) -> list[FileResult]:
    """A transform follows names through other files, so all are read before any is written."""
    return list(map(_written, files)) if mode == "write" else files


def _written(file: FileResult) -> FileResult:
    try:
        if file.change:
            storage.write(file.path, file.change)
    except FileError as error:
        return _failed(file, error)
    return file


def _write_requirements(report: Report) -> None:
    """This runs last, so that code which could not be written keeps the pins that it needs."""
    failed = [each.path for each in report.problems if each.is_error]
    planned, report.requirements.edits = report.requirements.edits, []
    for edit in planned:
        try:
            if any(path.is_relative_to(edit.scope) for path in failed):
                raise FileError("the code that it serves could not all be written")
            storage.write(edit.path, edit.change)
            report.requirements.edits.append(edit)
        except FileError as error:
            report.other_problems.append(Problem(edit.path, error.reason))
    if planned:
        forget()


def _failed(file: FileResult, error: FileError) -> FileResult:
    return FileResult(file.path, problems=(Problem(file.path, error.reason),))


def _missing_tools(changed: list[Path]) -> Iterator[Problem]:
    for project in sorted({project_of(path.parent) for path in changed}):
        from jaxcompat_codemods._tidying import tools_of

        for tool in (tool for tool, program in tools_of(project).items() if not program):
            reason = f"{tool} is not installed, so the edits may not be in this project's style"
            yield Problem(project, reason, is_error=False)


def _add_requirements(report: Report, files: list[Path], configuration: Configuration) -> None:
    named = {problem.path for problem in report.problems}

    def warn(problem: Unreadable) -> None:
        if problem.file not in named:
            place = Place(Position(problem.line, 1)) if problem.line else None
            reason = f"pins not read: {problem.cause}"
            report.other_problems.append(Problem(problem.file, reason, place, is_error=False))

    requirements = declarations_in(files, Path.cwd(), warn).requirements
    report.declares_jaxcompat = any(each.name == "jaxcompat" for each in requirements)
    report.ranges = declarations.ranges_of_jax(requirements)
    edited = {edit.path for edit in report.requirements.edits}
    imported = {name for file in report.files for name in file.packages}
    for each in (e for e in requirements if e.name in ("jax", "jaxlib") and e.file not in edited):
        options = configuration.options_for(each.file)
        jax = Goal(options, None, False, imported).jax
        if is_for_an_older_python(each, jax):
            continue
        target = tuple(dict.fromkeys(min(release, jax) for release in options.target))
        excluded = declarations.excluded(each, target)
        # The code goes on working with any pin inside the range that its project declares.
        if excluded == target or (excluded and not options.is_target_declared):
            report.pins.append(ExcludingPin(each, excluded))
