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
from typing import BinaryIO

from jaxcompat_codemods._files import formats, storage
from jaxcompat_codemods._files.discovery import find
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._files.pins import pins_in
from jaxcompat_codemods._model import Transform
from jaxcompat_codemods._processing import process
from jaxcompat_codemods._results import ExcludingPin, FileResult, Mode, Problem, Report
from jaxcompat_codemods._settings import Configuration, absolute

BYTES_PER_WORKER = 2_000_000
"""About a second of work. For less, starting a process costs more than it saves."""

Progress = Callable[[Iterable[FileResult], int], Iterable[FileResult]]
"""Passes on the results for that many files, as they come."""


def run_on_paths(
    transform: Transform,
    mode: Mode,
    paths: Iterable[Path],
    configuration: Configuration,
    progress: Progress = lambda results, count: results,
) -> Report:
    found = find(paths, configuration)
    results = _process_all(transform, mode, found.sources, configuration)
    files = list(progress(results, len(found.sources)))
    # A transform follows names through the project's other files, which must still be the old ones.
    if mode == "write":
        files = [_written(file) for file in files]
    report = Report(mode, files, found.problems)
    for path in found.dependency_files:
        _add_pins(report, path, configuration)
    return report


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
    transform: Transform, mode: Mode, paths: Sequence[Path], configuration: Configuration
) -> Iterator[FileResult]:
    work = partial(process, transform, mode)
    options = [configuration.options_for(path) for path in paths]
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


def _written(file: FileResult) -> FileResult:
    try:
        if file.change:
            storage.write(file.path, file.change)
    except FileError as error:
        return FileResult(file.path, problems=(Problem(file.path, error.reason),))
    return file


def _add_pins(report: Report, path: Path, configuration: Configuration) -> None:
    try:
        text, _ = formats.decode(storage.read(path), "markdown")
    except FileError as error:
        report.other_problems.append(Problem(path, f"pins not read: {error.reason}", None, False))
        return
    for pin in pins_in(path, text):
        report.declares_jaxcompat |= pin.name == "jaxcompat"
        if excluded := pin.excluded(configuration.options_for(path).target):
            report.pins.append(ExcludingPin(pin, excluded))
