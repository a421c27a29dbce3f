"""A run over many files: find them, read them all, and only then write."""

from __future__ import annotations

import atexit
import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Protocol

from jaxcompat._declared import Unreadable, requirements_in
from jaxcompat_codemods._files import declarations, formats, storage
from jaxcompat_codemods._files.discovery import find
from jaxcompat_codemods._files.document import FileError, Place, Position
from jaxcompat_codemods._model import Options, Seen, Transform
from jaxcompat_codemods._processing import process
from jaxcompat_codemods._results import (
    Attempt,
    ExcludingPin,
    FileResult,
    Mode,
    Problem,
    Proof,
    Report,
)
from jaxcompat_codemods._settings import Configuration, absolute

if TYPE_CHECKING:
    from jaxcompat_codemods._observations import Observations

BYTES_PER_WORKER = 2_000_000
"""About a second of work. For less, starting a process costs more than it saves."""

Progress = Callable[[Iterable[FileResult], int], Iterable[FileResult]]
"""Passes on the results for that many files, as they come."""


class Trial(Protocol):
    """Runs a command of the user's."""

    def observe(self, files: Sequence[Path]) -> tuple[Attempt, Observations]: ...

    def repeat(self) -> Attempt: ...


def run_on_paths(
    transform: Transform,
    mode: Mode,
    paths: Iterable[Path],
    configuration: Configuration,
    progress: Progress = lambda results, count: results,
    trial: Trial | None = None,
) -> Report:
    found = find(paths, configuration)
    report = Report(mode, [], found.problems)

    def read_all(seen: Callable[[Path], Seen]) -> list[FileResult]:
        options = [configuration.options_for(p)._replace(seen=seen(p)) for p in found.sources]
        return list(progress(_process_all(transform, mode, found.sources, options), len(options)))

    if trial:
        _try(report, trial, found.sources, read_all)
    else:
        report.files = _saved(read_all(lambda path: Seen()), mode)
    _add_requirements(report, found.dependency_files, configuration)
    report.other_problems += _missing_tools(report.changed)
    return report


def _try(
    report: Report,
    trial: Trial,
    paths: Sequence[Path],
    read_all: Callable[[Callable[[Path], Seen]], list[FileResult]],
) -> None:
    """Old results that seldom matter are only kept if the command turns out to need them."""
    before, observed = trial.observe(paths)
    report.old_dependencies = sorted(observed.dependencies)
    lean = read_all(observed.without_the_harmless)
    if report.mode != "write":
        report.files, report.proof = lean, Proof(before, None)
        return
    full = read_all(observed.of) if observed.has_harmless else lean
    # While the files are still the old ones: how to get from each lean file to the full one.
    further = list(map(_going_on, lean, full))
    report.files = _saved(lean, "write")
    report.proof = Proof(before, trial.repeat())
    if not report.proof.holds and any(each.change for each in further):
        pairs = zip(_saved(further, "write"), full, strict=True)
        report.files = [whole if step.problems == whole.problems else step for step, whole in pairs]
        report.proof = Proof(before, trial.repeat())


def _going_on(first: FileResult, second: FileResult) -> FileResult:
    if first.change == second.change:
        return second._replace(change=None)
    try:
        return second._replace(change=storage.between(second.path, first.change, second.change))
    except FileError as error:
        return _failed(second, error)


def run_on_stream(
    transform: Transform, mode: Mode, stream: BinaryIO, name: Path, configuration: Configuration
) -> Report:
    """`name` gives the kind of file and its settings. Input that fails is passed on unchanged."""
    path = absolute(name)
    data = stream.read(formats.size_limit(formats.kind_of(path)) + 1)
    if configuration.excludes(path, False):
        return Report(mode, [], output=data)
    result = process(transform, mode, path, configuration.options_for(path), data)
    return Report(mode, [result], output=result.change.applied_to(data) if result.change else data)


def _process_all(
    transform: Transform, mode: Mode, paths: Sequence[Path], options: Sequence[Options]
) -> Iterator[FileResult]:
    work = partial(process, transform, mode)
    workers = _worker_count(paths)
    if workers < 2:
        yield from map(work, paths, options)
        return

    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        yield from pool.map(work, paths, options, chunksize=min(8, len(paths) // workers))
    finally:
        pool.shutdown(cancel_futures=True)


def tune_memory() -> None:
    """For a process that builds and drops one syntax tree after another."""
    # Trees have no cycles, so the collector has next to nothing to find, during a run or after it.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Once glibc has seen a block this large freed, it stops handing back its heap after each file.
    bytes(16_000_000)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # An interrupt is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tune_memory()


def _worker_count(paths: Sequence[Path]) -> int:
    size = 0
    for path in paths:
        with suppress(OSError):
            size += min(path.stat().st_size, formats.SOURCE_LIMIT)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, len(paths), size // BYTES_PER_WORKER)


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


def _failed(file: FileResult, error: FileError) -> FileResult:
    return FileResult(file.path, problems=(Problem(file.path, error.reason),))


def _missing_tools(changed: list[Path]) -> Iterator[Problem]:
    for project in sorted({declarations.project_of(path.parent) for path in changed}):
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

    requirements = requirements_in(files, Path.cwd(), warn)
    report.declares_jaxcompat = any(each.name == "jaxcompat" for each in requirements)
    report.ranges = declarations.ranges_of_jax(requirements)
    for each in (each for each in requirements if each.name in ("jax", "jaxlib")):
        options = configuration.options_for(each.file)
        excluded = declarations.excluded(each, options.target)
        # The code goes on working with any pin inside the range that its project declares.
        if excluded == options.target or (excluded and not options.is_target_declared):
            report.pins.append(ExcludingPin(each, excluded))
