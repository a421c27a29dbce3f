"""SARIF 2.1.0, which code scanning services read."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from jaxcompat_codemods._files.document import Place
from jaxcompat_codemods._output.summary import pin_line
from jaxcompat_codemods._results import Report, shown

# Viewers read braces as placeholders and square brackets as links.
_AS_TEXT = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"})


def render(report: Report, rules: Mapping[str, str]) -> str:
    """`rules` holds each rule's summary by its name."""
    notifications = [
        {
            "level": "error" if problem.is_error else "warning",
            "message": _message(problem.reason),
            "locations": [_location(problem.path, problem.place)],
        }
        for problem in report.problems
    ]
    unplaced = sorted({note for file in report.files for note in file.run_time_changes})
    notes = [*map(pin_line, report.pins), *unplaced]
    notifications += [{"level": "note", "message": _message(note)} for note in notes]
    notifications += [
        {
            "level": "note",
            "message": _message(doubt.message),
            "locations": [_location(doubt.path, doubt.place)],
        }
        for doubt in report.doubts
    ]
    run = {
        "tool": {
            "driver": {
                "name": "jaxcompat",
                "version": version("jaxcompat"),
                "rules": [
                    {"id": name, "shortDescription": _message(rules[name])} for name in rules
                ],
            }
        },
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {
                "executionSuccessful": report.exit_code != 2,
                "toolExecutionNotifications": notifications,
            }
        ],
        "results": [
            {
                "ruleId": finding.rule,
                "level": "error",
                "message": _message(finding.description),
                "locations": [_location(finding.path, finding.place)],
                "properties": {"fixable": finding.fixable},
            }
            for finding in report.remaining
        ],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _message(text: str) -> dict[str, str]:
    return {"text": text.translate(_AS_TEXT)}


def _location(path: Path, place: Place | None) -> dict[str, object]:
    name = shown(path)
    uri = path.as_uri() if Path(name).is_absolute() else quote(os.fsencode(name))
    physical: dict[str, object] = {"artifactLocation": {"uri": uri}}
    if place:
        physical["region"] = {"startLine": place.in_file.line, "startColumn": place.in_file.column}
    return {"physicalLocation": physical}
