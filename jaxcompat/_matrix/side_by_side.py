"""Runs a command in several environments at once."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from jaxcompat._matrix import cause
from jaxcompat._matrix.environments import Environment
from jaxcompat._matrix.workspace import Result, Status, Workspace


def run_all(
    workspace: Workspace, environments: Sequence[Environment], command: Sequence[str], jobs: int
) -> list[Result]:
    pool = ThreadPoolExecutor(jobs)
    try:
        results = list(pool.map(lambda each: workspace.run(each, command), environments))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    if min(jobs, len(environments)) == 1:
        return results
    # The runs share the project's folder and the machine, so one may have upset another.
    return [workspace.run(r.environment, command) if _is_unexplained(r) else r for r in results]


def _is_unexplained(result: Result) -> bool:
    return result.status is Status.FAILED and not cause.of(result).changes
