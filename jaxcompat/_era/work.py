"""Finds in a repository the last work that was enough to date some code."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from jaxcompat._era import git, sources
from jaxcompat._era.lineage import UNCOMMITTED, Lineage, Step
from jaxcompat._era.model import Evidence
from jaxcompat._era.ranges import first_after, jax_of
from jaxcompat._era.weights import SUBSTANTIAL, outweighs

_PAUSE = timedelta(days=45)
_LONG_PAUSE = timedelta(days=135)
_DORMANCY = timedelta(days=365)
_TOUCH = 20
"""In operations: fewer make a small edit."""


Dated = tuple[Evidence, str, list[str]]
"""With the commit, and the paths that the code had in it."""


class _Work:
    """Commits with no gap longer than `gap` between them, the newest first."""

    def __init__(self, lineage: Lineage, gap: timedelta) -> None:
        self._lineage, self._gap = lineage, gap
        self.steps: list[Step] = []

    def add(self, step: Step) -> None:
        if self.steps and self.steps[-1].commit.day - step.commit.day > self._gap:
            self.steps = []
        self.steps.append(step)

    @property
    def is_sustained(self) -> bool:
        days = {step.commit.day for step in self.steps}
        months = len({(day.year, day.month) for day in days})
        if months >= 6 or len(days) >= 20:
            return True
        written = sum(step.edited + step.added for step in self.steps)
        is_repeated = months >= 3 or len(days) >= 8
        return is_repeated and written >= _TOUCH and 10 * written >= self._lineage.size

    def without_afterthoughts(self) -> list[Step]:
        """A small edit after a long pause is no part of the work before it."""
        written, start = 0, 0
        for number, (step, earlier) in enumerate(pairwise(self.steps), 1):
            written += step.edited + step.added
            pause = step.commit.day - earlier.commit.day
            if written >= _TOUCH or _PAUSE < pause <= _LONG_PAUSE:
                break
            if pause > _LONG_PAUSE:
                written, start = 0, number
        return self.steps[start:] if start < len(self.steps) - 1 else self.steps

    @property
    def is_large(self) -> bool:
        """New files leave the old code as it was, so it takes more of them."""
        edited = sum(step.edited for step in self.steps)
        written = edited + sum(step.added for step in self.steps)
        if written < SUBSTANTIAL:
            return edited > 0 and self._lineage.size <= written
        size = self._lineage.size
        return outweighs(written, size - written) or (edited >= SUBSTANTIAL and 3 * edited >= size)


def last_work(top: Path, paths: list[str], before: date | None) -> Dated | None:
    """Raises OSError if git is missing, or refuses."""
    with git.opened(top) as repository:
        return _last_work(repository, Lineage(repository, paths), before)


def _last_work(repository: git.Repository, lineage: Lineage, before: date | None) -> Dated | None:
    burst, spell = _Work(lineage, _PAUSE), _Work(lineage, _DORMANCY)
    for step in lineage.steps():
        if before and step.commit.day >= before:
            continue
        burst.add(step)
        spell.add(step)
        if step.is_origin or burst.is_large or burst.is_sustained:
            return _dated(repository, burst.steps, burst.is_sustained)
        if spell.is_sustained:
            return _dated(repository, spell.without_afterthoughts(), is_sustained=True)
    return _dated(repository, burst.steps, is_sustained=False)


def _dated(repository: git.Repository, steps: list[Step], is_sustained: bool) -> Dated | None:
    committed = (step for step in steps if step.commit.name != UNCOMMITTED)
    last = max(committed, key=lambda step: step.commit.day, default=None)
    return last and (_evidence(repository, last, is_sustained), last.commit.name, last.paths)


def _evidence(repository: git.Repository, last: Step, is_sustained: bool) -> Evidence:
    commit, file, day = last.commit, str(repository.top / last.path), last.commit.day
    if repository.is_cut_off(commit):
        text = f"the code is no newer than {day}, where this shallow clone begins"
        return Evidence("commit", text, file, until=first_after(day), is_weak=True, day=str(day))
    is_first = commit.parent is None
    text = f"the code was {'first committed' if is_first else 'last developed'} on {day}"
    found = Evidence("commit", text, file, points_to=jax_of(day), is_weak=is_first, day=str(day))
    return found._replace(is_sustained=is_sustained)


def former_names(top: Path, commit: str, paths: list[str]) -> list[Evidence]:
    """The old names in a commit's files, for those that have changed since."""
    found: list[Evidence] = []
    with git.opened(top) as repository:
        for path in paths:
            file, former = top / path, repository.object(f"{commit}:{path}")
            if former and not (file.is_file() and file.read_bytes() == former):
                found += sources.from_text(former, str(file)).evidence
    old = (each for each in found if each.kind == "name" and each.until)
    return [each._replace(line=None) for each in old]


def months_of_work(top: Path, paths: list[str], since: date) -> int:
    """The number of months in which the paths were touched. This raises as `last_work` does."""
    with git.opened(top) as repository:
        return len({(day.year, day.month) for day in repository.days_since(since, paths)})


def uncommitted(top: Path, paths: list[str]) -> list[str]:
    with git.opened(top) as repository:
        return sorted(paths - repository.files_in("HEAD", paths).keys())


QUESTIONS: dict[str, Callable[..., object]] = {
    each.__name__: each for each in (last_work, former_names, months_of_work, uncommitted)
}
