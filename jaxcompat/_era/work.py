"""Finds in a repository the last work that was enough to date some code."""

from __future__ import annotations

from datetime import date, timedelta
from pathlib import Path

from jaxcompat._era import git
from jaxcompat._era.lineage import UNCOMMITTED, Lineage, Step
from jaxcompat._era.model import Evidence
from jaxcompat._era.ranges import first_after, jax_of
from jaxcompat._era.weights import SUBSTANTIAL, outweighs

_PAUSE = timedelta(days=45)
_DORMANCY = timedelta(days=365)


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
        return is_repeated and written >= 20 and 10 * written >= self._lineage.size

    @property
    def is_large(self) -> bool:
        """New files leave the old code as it was, so it takes more of them."""
        edited = sum(step.edited for step in self.steps)
        written = edited + sum(step.added for step in self.steps)
        if written < SUBSTANTIAL:
            return edited > 0 and self._lineage.size <= written
        size = self._lineage.size
        return outweighs(written, size - written) or (edited >= SUBSTANTIAL and 3 * edited >= size)


def last_work(top: Path, paths: list[str], before: date | None) -> Evidence | None:
    """Raises OSError if git is missing, or refuses."""
    with git.opened(top) as repository:
        return _last_work(repository, Lineage(repository, paths), before)


def _last_work(
    repository: git.Repository, lineage: Lineage, before: date | None
) -> Evidence | None:
    burst, spell = _Work(lineage, _PAUSE), _Work(lineage, _DORMANCY)
    for step in lineage.steps():
        if before and step.commit.day >= before:
            continue
        burst.add(step)
        spell.add(step)
        if step.is_origin or burst.is_large or burst.is_sustained:
            return _evidence(repository, burst.steps, burst.is_sustained)
        if spell.is_sustained:
            return _evidence(repository, spell.steps, is_sustained=True)
    return _evidence(repository, burst.steps, is_sustained=False)


def _evidence(repository: git.Repository, steps: list[Step], is_sustained: bool) -> Evidence | None:
    committed = (step for step in steps if step.commit.name != UNCOMMITTED)
    last = max(committed, key=lambda step: step.commit.day, default=None)
    if last is None:
        return None
    commit, file, day = last.commit, str(repository.top / last.path), last.commit.day
    if repository.is_cut_off(commit):
        text = f"the code is no newer than {day}, where this shallow clone begins"
        return Evidence("commit", text, file, until=first_after(day), is_weak=True, day=str(day))
    is_first = commit.parent is None
    text = f"the code was {'first committed' if is_first else 'last worked on'} on {day}"
    found = Evidence("commit", text, file, points_to=jax_of(day), is_weak=is_first, day=str(day))
    return found._replace(is_sustained=is_sustained)


def months_of_work(top: Path, paths: list[str], since: date) -> int:
    """In how many months the paths were touched. Raises as `last_work` does."""
    with git.opened(top) as repository:
        return len({(day.year, day.month) for day in repository.days_since(since, paths)})


def uncommitted(top: Path, paths: list[str]) -> list[str]:
    with git.opened(top) as repository:
        return sorted(paths - repository.files_in("HEAD", paths).keys())
