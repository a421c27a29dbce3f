"""Dates code by when its files were saved, which an archive keeps where there is no history."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timezone
from itertools import islice
from pathlib import Path

from jaxcompat._catalog.dates import released_on
from jaxcompat._catalog.releases import OLDEST_KNOWN
from jaxcompat._era.model import Evidence
from jaxcompat._era.ranges import first_after
from jaxcompat._era.weights import ALIKE
from jaxcompat._project import root

_OF_A_PROJECT = re.compile(r".*\.(py|ipynb)|requirements.*\.txt|pyproject\.toml|README.*|LICEN.*")
_MOST_ENTRIES = 300
_MOST_COMPARED = 10
_LARGEST_COMPARED = 1_000_000

Times = dict[str, float]


def last_saved(files: list[str], folders: list[Path]) -> Evidence | None:
    """`folders` are the project's, whose other files keep their times when the code is edited."""
    times = _times(files)
    if not times:
        return None
    latest = max(times, key=times.__getitem__)
    is_edited = _unpacked(times) is None and _evidence(latest, times) is None
    if is_edited and not root.is_shared(folders[0]):
        around = _times(file for folder in folders for file in _files_in(folder)) | times
        if file := _left_as_unpacked(around) or _original(files, around):
            return _evidence(file, around)
    return _evidence(_unpacked(times) or latest, times)


def _times(files: Iterable[str]) -> Times:
    return {file: os.path.getmtime(file) for file in files if os.path.isfile(file)}  # noqa: PTH113, PTH204


def _unpacked(times: Times) -> str | None:
    """One of the files that have the same time, as in GitHub's archives, if half of them do."""
    # An archive holds whole seconds, and a file system finer times.
    for time, count in Counter(t for t in times.values() if t.is_integer()).most_common(1):
        if 2 * count >= len(times):
            return next(file for file in times if times[file] == time)
    return None


def _left_as_unpacked(times: Times) -> str | None:
    file = _unpacked(times)
    alike = [each for each in times if file and times[each] == times[file]]
    # Data sets come with a README too, and people put their own scripts beside those.
    has_code = any(each.endswith((".py", ".txt", ".toml")) for each in alike)
    return file if has_code and len(alike) > 1 else None


def _original(files: list[str], times: Times) -> str | None:
    """An older file beside it that a lone script is a copy of."""
    kind = Path(files[0]).suffix
    older = (each for each in times if each.endswith(kind) and _evidence(each, times))
    candidates = [] if files[1:] else list(islice(older, _MOST_COMPARED))
    if not candidates:
        return None
    from jaxcompat._era.substance import likeness, substance_of

    with suppress(OSError):
        small = (each for each in candidates if Path(each).stat().st_size <= _LARGEST_COMPARED)
        copy = substance_of(Path(files[0]).read_bytes(), files[0])
        for each in small:
            if likeness(copy, substance_of(Path(each).read_bytes(), each)) >= ALIKE:
                return each
    return None


def _files_in(folder: Path) -> list[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        return sorted(
            e.path for e in islice(entries, _MOST_ENTRIES) if _OF_A_PROJECT.fullmatch(e.name)
        )
    return []


def _evidence(file: str, times: Times) -> Evidence | None:
    day = datetime.fromtimestamp(times[file], timezone.utc).date()
    # Reproducible builds stamp files with a fixed day, and the latest in use is in February 2020.
    if day < released_on(OLDEST_KNOWN) or (until := first_after(day)) is None:
        return None
    return Evidence("saved", f"the code was last saved on {day}", file, until=until, is_weak=True)
