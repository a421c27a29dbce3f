"""Spreads the files of a large run over several processes."""

from __future__ import annotations

import atexit
import gc
import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from jaxcompat._project.cache import consulted, merge_stamps
from jaxcompat_codemods._files import formats, storage
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._model import Options, Transform
from jaxcompat_codemods._results import FileResult, Mode

BYTES_PER_WORKER = 2_000_000
"""About a second of work. For less, starting a process costs more than it saves."""
_SHARE_WITHOUT_JAX = 0.2
"""A file that never names JAX is seldom parsed, and takes about this much of the usual time."""


def process_all(
    transform: Transform, mode: Mode, paths: Sequence[Path], options: Sequence[Options]
) -> Iterator[FileResult]:
    if not paths:
        return
    from jaxcompat_codemods._processing import process

    workers = _worker_count(paths)
    if workers < 2:
        yield from map(partial(process, transform, mode), paths, options)
        return

    from concurrent.futures import ProcessPoolExecutor

    # The first file loads the rules and the catalog, which a forked worker then need not.
    yield process(transform, mode, paths[0], options[0])
    paths, options = paths[1:], options[1:]
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        work, size = partial(_work, transform, mode), min(8, len(paths) // workers) or 1
        for result, stamps in pool.map(work, paths, options, chunksize=size):
            merge_stamps(consulted, stamps)
            yield result
    finally:
        pool.shutdown(cancel_futures=True)


def _work(
    transform: Transform, mode: Mode, path: Path, options: Options
) -> tuple[FileResult, list[tuple[str, str]]]:
    """Processes a file, and also gives the files that this worker has newly consulted."""
    from jaxcompat_codemods._processing import process

    known = len(consulted)
    result = process(transform, mode, path, options)
    return result, list(islice(reversed(consulted.items()), len(consulted) - known))


def tune_memory() -> None:
    """Sets up a process that builds and drops one syntax tree after another."""
    # Trees have no cycles, so the collector has next to nothing to find, during a run or after it.
    # The threshold is above the number of objects in the trees that a run keeps.
    gc.set_threshold(1_500_000)
    atexit.register(gc.freeze)
    # Once glibc has seen a block this large freed, it stops handing back its heap after each file.
    bytes(16_000_000)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # An interrupt is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tune_memory()


def _worker_count(paths: Sequence[Path]) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    most, work = min(cores or 1, len(paths)), 0.0
    if sum(map(_size_of, paths)) < 2 * BYTES_PER_WORKER:
        return 1
    for path in paths:
        if work >= most * BYTES_PER_WORKER:
            break
        with suppress(FileError):
            work += _size_of(path) * (1 if b"jax" in storage.read(path) else _SHARE_WITHOUT_JAX)
    return min(most, int(work // BYTES_PER_WORKER))


def _size_of(path: Path) -> int:
    with suppress(OSError):
        return min(path.stat().st_size, formats.SOURCE_LIMIT)
    return 0
