"""Workflow commands, which GitHub Actions shows as annotations."""

from __future__ import annotations

from pathlib import Path

from jaxcompat_codemods._files.document import Place, Position
from jaxcompat_codemods._output.summary import pin_line
from jaxcompat_codemods._output.text import plain
from jaxcompat_codemods._results import Report, shown

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def commands(report: Report) -> list[str]:
    lines = [
        _annotation("error", f"jaxcompat ({f.rule})", f.path, f.place, f.description)
        for f in report.remaining
    ]
    lines += [
        _annotation("error" if p.is_error else "warning", "jaxcompat", p.path, p.place, p.reason)
        for p in report.problems
    ]
    lines += [
        _annotation("warning", "jaxcompat", p.pin.file, Place(Position(p.pin.line, 1)), pin_line(p))
        for p in report.pins
    ]
    return lines


def _annotation(level: str, title: str, path: Path, place: Place | None, message: str) -> str:
    properties = {"title": title, "file": shown(path)}
    if place:
        properties |= {"line": str(place.in_file.line), "col": str(place.in_file.column)}
    listed = ",".join(f"{key}={value.translate(_IN_PROPERTY)}" for key, value in properties.items())
    return plain(f"::{level} {listed}::{message.translate(_IN_MESSAGE)}")
