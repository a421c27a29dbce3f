"""`run --report` and `migrate --run`: each process appends the old APIs it used to one file."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, NamedTuple

from jaxcompat._runtime import scope, usage

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Entry

WATCH = "_JAXCOMPAT_WATCH"
"""This variable names the folder in which `reached` reads what to watch, and writes its lines."""

_HEADINGS = ("API", "changed in", "fidelity", "used at")


class Row(NamedTuple):
    package: str
    file: str
    line: int
    api: str
    release: str
    fidelity: str
    entry: str
    """This field holds the entry's `repr`."""
    span: tuple[int, int, int] | None
    """The span is the first column, last line and last column, as `ast` counts them.

    Python 3.10 gives none.
    """


def record_to(log: Path) -> None:
    seen: set[tuple[Entry, str, int, int]] = set()

    def draft(entry: Entry, frame: FrameType) -> Callable[[], None] | None:
        use = (entry, frame.f_code.co_filename, frame.f_lineno, frame.f_lasti)
        if use in seen:
            return None
        when = entry.release or "deprecated"
        when = when if entry.package == "jax" else f"{entry.package} {when}"
        place = (scope.package_of(frame.f_globals), frame.f_code.co_filename, frame.f_lineno)
        row = Row(*place, entry.path, when, entry.fidelity.value, repr(entry), _span(frame))

        def write() -> None:
            if use not in seen and log.exists():  # A child may outlive the report.
                seen.add(use)
                with log.open("a") as lines:
                    lines.write(json.dumps(row) + "\n")

        return write

    def record(entry: Entry, frame: FrameType) -> None:
        if write := draft(entry, frame):
            write()

    usage.listeners.append(record)
    if WATCH in os.environ:
        from jaxcompat._runtime import reached

        usage.draft = draft
        reached.watch(Path(os.environ[WATCH]))


def _span(frame: FrameType) -> tuple[int, int, int] | None:
    if sys.version_info >= (3, 11):
        positions = islice(frame.f_code.co_positions(), frame.f_lasti // 2, None)
        _, last_line, first, last = next(positions)
        if first is not None and last_line is not None and last is not None:
            return first, last_line, last
    return None


def rows_in(log: Path) -> set[Row]:
    rows = (Row(*json.loads(line)) for line in log.read_text().splitlines())
    return {row._replace(span=row.span and (*row.span,)) for row in rows}


def print_from(log: Path, owner: int) -> None:
    if os.getpid() != owner:
        return
    uses = sorted({row[:6] for row in rows_in(log)})
    log.unlink()
    if sys.__stdout__ is not None and not sys.__stdout__.closed:
        sys.__stdout__.flush()
    print(_table(uses), file=sys.__stderr__)


def _table(uses: list[tuple[str, str, int, str, str, str]]) -> str:
    if not uses:
        return "\njaxcompat: no old API was used."
    rows: dict[str, list[tuple[str, ...]]] = {}
    for package, file, line, *columns in uses:
        rows.setdefault(_printable(package), []).append((*columns, f"{_shortened(file)}:{line}"))
    everything = [_HEADINGS, *(row for each in rows.values() for row in each)]
    widths = [max(map(len, column)) for column in zip(*everything, strict=True)]

    def aligned(row: tuple[str, ...]) -> str:
        return ("  " + "  ".join(map(str.ljust, row, widths))).rstrip()

    lines = ["", "jaxcompat: old APIs used", aligned(_HEADINGS)]
    for package, its_rows in rows.items():
        lines += [package, *map(aligned, its_rows)]
    return "\n".join(lines)


def _shortened(file: str) -> str:
    path, here = Path(file), Path.cwd()
    return _printable(str(path.relative_to(here) if path.is_relative_to(here) else path))


def _printable(text: str) -> str:
    return text if text.isprintable() else ascii(text)
