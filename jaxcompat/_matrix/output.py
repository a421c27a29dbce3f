"""What `matrix` prints: a table, JSON, or a matrix for GitHub Actions."""

from __future__ import annotations

import json
import shlex
from collections.abc import Iterator, Sequence

from jaxcompat._catalog import describe
from jaxcompat._matrix import cause
from jaxcompat._matrix.environments import Environment
from jaxcompat._matrix.project import Project
from jaxcompat._matrix.requirement import passing_span
from jaxcompat._matrix.workspace import Result


def as_text(results: Sequence[Result], project: Project) -> str:
    return "\n".join([*_table(results, project), *_causes(results), "", _conclusion(results)])


def _table(results: Sequence[Result], project: Project) -> Iterator[str]:
    rows = [("jax", "jaxlib", "Python", "result", "log")]
    for environment, status, log in results:
        versions = (environment.jax, environment.jaxlib, project.python_for(environment))
        rows.append((*versions, status.value, str(log.relative_to(project.folder))))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _causes(results: Sequence[Result]) -> Iterator[str]:
    releases: dict[cause.Cause, list[str]] = {}
    for result in results:
        releases.setdefault(cause.of(result), []).append(result.environment.jax)
    for (text, changes), names in releases.items():
        if text:
            yield f"\n{', '.join(names)}: {text}"
        for entry in changes:
            yield f"  {describe.what_changed(entry)} {describe.replacement(entry)}".rstrip()


def _conclusion(results: Sequence[Result]) -> str:
    span = passing_span(results)
    if span is None:
        return "No release passed."
    if span.requirement:
        return f"The results support: {span.requirement}"
    return (
        f"Each tested release in jax{span.bounds} passed. Not tested there: {len(span.untested)}. "
        f"To test them all, pass --jax '{span.bounds}'."
    )


def as_json(results: Sequence[Result], project: Project) -> str:
    span = passing_span(results)
    report = {
        "version": 1,
        "results": [_described(result, project) for result in results],
        "requirement": span and span.requirement,
        "untested": span.untested if span else [],
    }
    return json.dumps(report, indent=2)


def _described(result: Result, project: Project) -> dict[str, object]:
    text, changes = cause.of(result)
    return {
        "jax": result.environment.jax,
        "jaxlib": result.environment.jaxlib or None,
        "python": project.python_for(result.environment),
        "status": result.status.name.lower(),
        "cause": text or None,
        "changes": [{"name": entry.path, "release": entry.release} for entry in changes],
        "log": result.log.relative_to(project.folder).as_posix(),
    }


def for_github(environments: Sequence[Environment], project: Project) -> str:
    """On one line, as a step's output must be. `install` is pip's arguments, quoted for a shell."""
    asked = project.arguments_for_pip
    jobs = [
        {"jax": e.jax, "python": project.python_for(e), "install": shlex.join([*e.pins, *asked])}
        for e in environments
    ]
    return json.dumps({"include": jobs})
