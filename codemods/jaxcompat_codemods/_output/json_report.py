"""The JSON format. Fields may be added; `version` goes up when one changes or goes."""

from __future__ import annotations

import json

from jaxcompat_codemods._files.document import Place
from jaxcompat_codemods._output import proof
from jaxcompat_codemods._results import PlacedDoubt, PlacedFloor, Problem, Report, shown


def render(report: Report) -> str:
    floor = report.floor
    document = {
        "version": 1,
        "findings": [
            {
                "path": shown(finding.path),
                **_position(finding.place),
                "rule": finding.rule,
                "message": finding.message,
                "replacement": finding.replacement,
                "fixable": finding.fixable,
                "uses_jaxcompat": finding.uses_shim,
                "effect": finding.effect,
                "fixed": finding.fixable and report.mode == "write",
            }
            for finding in report.findings
        ],
        "errors": [_placed(each, each.reason) for each in report.problems if each.is_error],
        "warnings": [_placed(each, each.reason) for each in report.problems if not each.is_error],
        "files": len(report.files),
        "changed": [shown(path) for path in report.changed],
        "needs_jaxcompat": report.needs_jaxcompat,
        "pins": [
            {
                "path": shown(pin.file),
                "line": pin.line,
                "name": pin.name,
                "versions": str(pin.specifier),
                "excludes": [str(release) for release in excluded],
            }
            for pin, excluded in report.pins
        ],
        "requirements": [
            {"path": shown(edit.path), "line": line, "old": old, "new": new}
            for edit in report.requirements.edits
            for line, old, new in edit.lines
        ],
        "requirements_advice": report.requirements.advice,
        "eras": [
            {"path": shown(era.path), "release": str(era.release), "reason": era.reason}
            for era in report.eras
        ],
        "old_dependencies": report.old_dependencies,
        "run": report.proof and proof.as_json(report.proof),
        "lowest_jax": floor and {"release": str(floor.release), **_placed(floor, floor.cause)},
        "run_time_changes": report.run_time_changes,
        "run_time_places": [
            _placed(doubt, doubt.message) | {"weight": doubt.weight} for doubt in report.doubts
        ],
    }
    return json.dumps(document, indent=2)


def _placed(what: Problem | PlacedDoubt | PlacedFloor, message: str) -> dict[str, object]:
    return {"path": shown(what.path), **_position(what.place), "message": message}


def _position(place: Place | None) -> dict[str, int | None]:
    if place is None:
        return dict.fromkeys(("cell", "line", "column"))
    return {"cell": place.cell, "line": place.shown.line, "column": place.shown.column}
