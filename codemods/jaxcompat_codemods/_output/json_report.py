"""The JSON format. Fields may be added; `version` goes up when one changes or goes."""

from __future__ import annotations

import json

from jaxcompat_codemods._files.document import Place
from jaxcompat_codemods._results import Problem, Report, shown


def render(report: Report) -> str:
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
                "fixed": finding.fixable and report.mode == "write",
            }
            for finding in report.findings
        ],
        "errors": [_problem(problem) for problem in report.problems if problem.is_error],
        "warnings": [_problem(problem) for problem in report.problems if not problem.is_error],
        "files": len(report.files),
        "changed": [shown(path) for path in report.changed],
        "needs_jaxcompat": report.needs_jaxcompat,
        "pins": [
            {
                "path": shown(pin.path),
                "line": pin.line,
                "name": pin.name,
                "versions": pin.versions,
                "excludes": [str(release) for release in excluded],
            }
            for pin, excluded in report.pins
        ],
        "run_time_changes": report.run_time_changes,
        "run_time_places": [
            {"path": shown(doubt.path), **_position(doubt.place), "message": doubt.message}
            for doubt in report.doubts
        ],
    }
    return json.dumps(document, indent=2)


def _problem(problem: Problem) -> dict[str, object]:
    return {"path": shown(problem.path), **_position(problem.place), "message": problem.reason}


def _position(place: Place | None) -> dict[str, int | None]:
    if place is None:
        return dict.fromkeys(("cell", "line", "column"))
    return {"cell": place.cell, "line": place.shown.line, "column": place.shown.column}
