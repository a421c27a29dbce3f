"""Takes one file through a transform, and checks what comes out. Nothing is written here."""

from __future__ import annotations

import os
import sys
import zlib
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from jaxcompat._project.magics import syntax_error
from jaxcompat._project.python.source import Edit
from jaxcompat._project.python.tree import TOO_DEEP, UnparsableError
from jaxcompat_codemods._files import formats, storage
from jaxcompat_codemods._files.document import (
    Document,
    FileError,
    Place,
    Splice,
    shared_length,
    spliced,
)
from jaxcompat_codemods._model import (
    BadRewriteError,
    Doubt,
    Finding,
    Options,
    Outcome,
    Transform,
    Unit,
)
from jaxcompat_codemods._output.diff import unified_diff
from jaxcompat_codemods._results import (
    FileResult,
    Mode,
    PlacedDoubt,
    PlacedFinding,
    PlacedFloor,
    Problem,
    shown,
)

_BUG = "this is a bug in jaxcompat"


class Rewrite(NamedTuple):
    """A document, and what a transform makes of it."""

    before: Document
    after: Document
    outcome: Outcome
    splices: tuple[Splice, ...]


def rewrite(
    document: Document, transform: Transform, options: Options, path: Path | None
) -> Rewrite:
    cells = tuple(cell.python for cell in document.cells)
    formats.check_size(sum(map(len, cells)), formats.SOURCE_LIMIT, "its code")
    unit = Unit(cells, "markdown" if document.kind == "rst" else document.kind, path)
    try:
        outcome = transform(unit, options) if cells else Outcome()
    except UnparsableError as error:
        offset = document.cells[error.cell].lines.offset(error.line, error.column)
        raise FileError(_unparsable(error.reason), document.place(error.cell, offset)) from None
    except BadRewriteError as error:
        raise FileError(f"the result would not parse ({error}); {_BUG}") from None
    outcome = _outside_unreadable_cells(document, outcome)
    if options.findings_only or not outcome.edits:
        return Rewrite(document, document, outcome._replace(edits=()), ())

    edits = tuple(_narrowed(edit, cells[edit.cell]) for edit in outcome.edits)
    splices = tuple(document.cells[edit.cell].splice(edit) for edit in edits)
    after = formats.parse(spliced(document.text, splices), document.kind)
    _verify(document, after, edits, outcome.parsed_result)
    return Rewrite(document, after, outcome._replace(edits=edits), splices)


def process(
    transform: Transform, mode: Mode, path: Path, options: Options, data: bytes | None = None
) -> FileResult:
    """Never raises for a file: the rest of the run goes on. `data` stands in for its contents."""
    try:
        return _process(
            transform, mode, path, options, storage.read(path) if data is None else data
        )
    except FileError as error:
        problem = Problem(path, error.reason, error.place)
    except (RecursionError, MemoryError):
        problem = Problem(path, TOO_DEEP)
    except Exception as error:
        problem = Problem(path, f"{type(error).__name__}: {error}; {_BUG}")
    return FileResult(path, problems=(problem,))


def _process(
    transform: Transform, mode: Mode, path: Path, options: Options, data: bytes
) -> FileResult:
    kind = formats.kind_of(path)
    formats.check_size(len(data), formats.size_limit(kind))
    text, encoding = formats.decode(data, kind)
    document = formats.parse(text, kind)
    done = rewrite(document, transform, options._replace(findings_only=mode == "check"), path)

    change, diff = None, b""
    if done.after.text != text:
        _verify_encoding(done, data, encoding)
        change = storage.Change(zlib.crc32(data), encoding, done.splices)
        if mode == "diff":
            diff = unified_diff(shown(Path(os.path.realpath(path))), text, done.splices, encoding)
    place = _placer(done)
    return FileResult(
        path,
        tuple(
            PlacedFinding(
                path, at, f.rule, f.message, f.replacement, f.fixable, f.uses_shim, f.effect
            )
            for f, at in placed_findings(done, in_result=mode == "write")
        ),
        _unread_cells(document, path),
        change,
        diff,
        done.outcome.needs_jaxcompat,
        done.outcome.run_time_changes,
        tuple(
            PlacedDoubt(path, place(d, mode == "write"), d.message, d.has_run, d.weight)
            for d in done.outcome.doubts
        ),
        _placed_floor(done, path),
        done.outcome.packages,
        storage.digest(data),
        done.outcome.answers,
    )


def _placed_floor(done: Rewrite, path: Path) -> PlacedFloor | None:
    if done.outcome.floor is None:
        return None
    release, cell, line, column, cause = done.outcome.floor
    offset = done.after.cells[cell].lines.offset(line, column)
    return PlacedFloor(release, path, done.after.place(cell, offset), cause)


def placed_findings(done: Rewrite, in_result: bool) -> list[tuple[Finding, Place]]:
    """The findings in order. With `in_result`, those left to read are placed in the new text."""
    place = _placer(done)
    return [
        (finding, place(finding, in_result and (finding.uses_shim or not finding.fixable)))
        for finding in sorted(done.outcome.findings, key=lambda f: (f.cell, f.line, f.column))
    ]


def _placer(done: Rewrite) -> Callable[[Finding | Doubt, bool], Place]:
    edits = done.outcome.edits
    ends = [(edit.cell, edit.end) for edit in edits]
    growth = [0, *accumulate(len(edit.text) - (edit.end - edit.start) for edit in edits)]

    def place(found: Finding | Doubt, in_result: bool) -> Place:
        index = found.cell
        offset = done.before.cells[index].lines.offset(found.line, found.column)
        if not in_result:
            return done.before.place(index, offset)
        earlier_cells = growth[bisect_right(ends, (index, -1))]
        offset += growth[bisect_right(ends, (index, offset))] - earlier_cells
        return done.after.place(index, offset)

    return place


def _unparsable(reason: str) -> str:
    python = f"Python {sys.version_info.major}.{sys.version_info.minor}"
    if TOO_DEEP in reason:
        return reason
    if reason.startswith("Missing parentheses in call to"):
        return f"it is Python 2: {reason}"
    return f"{python} cannot parse it: {reason}"


def _outside_unreadable_cells(document: Document, outcome: Outcome) -> Outcome:
    """Drops the edits of cells that do not parse, and asks for them to be made by hand."""
    cells = document.cells
    if not any(cell.unreadable for cell in cells):
        return outcome
    findings = []
    for finding in outcome.findings:
        if reason := cells[finding.cell].unreadable:
            if document.kind == "notebook":
                # Editing the other cells could take away an import that this one needs.
                raise FileError(_unparsable(reason), document.place(finding.cell, 0))
            way_out = f"{finding.replacement} Edit this block by hand: it does not parse."
            finding = finding._replace(column=1, replacement=way_out, fixable=False)
        findings.append(finding)
    edits = tuple(edit for edit in outcome.edits if not cells[edit.cell].unreadable)
    return outcome._replace(findings=tuple(findings), edits=edits)


def _unread_cells(document: Document, path: Path) -> tuple[Problem, ...]:
    return tuple(
        Problem(path, f"not read as Python: {cell.unreadable}", document.place(index, 0), False)
        for index, cell in enumerate(document.cells)
        if cell.unreadable and ("jax." in cell.written or "jnp." in cell.written)
    )


def _narrowed(edit: Edit, code: str) -> Edit:
    """Trims the text that the edit would write back unchanged, so its spelling stays."""
    old, new = code[edit.start : edit.end], edit.text
    if "\r" in old + new:  # Never split a CRLF.
        return edit
    head = shared_length(old, new)
    tail = shared_length(old[head:][::-1], new[head:][::-1])
    return Edit(edit.cell, edit.start + head, edit.end - tail, new[head : len(new) - tail])


def _verify(
    before: Document, after: Document, edits: tuple[Edit, ...], parsed: tuple[str, ...]
) -> None:
    """The new file must hold the intended code, and that code must parse."""
    by_cell: dict[int, list[Edit]] = {}
    for edit in edits:
        by_cell.setdefault(edit.cell, []).append(edit)
    intended = [spliced(cell.written, by_cell.get(i, ())) for i, cell in enumerate(before.cells)]
    if [cell.written for cell in after.cells] != intended:
        raise FileError(f"the edits do not fit the file's layout; {_BUG}")
    for index, own in by_cell.items():
        old, new = before.cells[index], after.cells[index]
        if any(old.written[e.start : e.end] != old.python[e.start : e.end] for e in own):
            raise FileError(f"an edit would overwrite a magic; {_BUG}", before.place(index, 0))
        is_parsed = parsed[index : index + 1] == (new.python,)
        if error := new.unreadable or ("" if is_parsed else syntax_error(new.python)):
            raise FileError(f"the result would not parse ({error}); {_BUG}")


def _verify_encoding(done: Rewrite, data: bytes, encoding: str) -> None:
    if formats.encode(done.before.text, encoding) != data:
        raise FileError(f"writing it as {encoding} would change other bytes; save it as UTF-8")
    if formats.decode(formats.encode(done.after.text, encoding), done.after.kind)[1] != encoding:
        raise FileError(f"the edits would displace its coding line; {_BUG}")
