"""The installed packages that a project imports, and that need an older JAX than its target."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from jaxcompat._catalog.releases import Release
from jaxcompat._era import Distribution, distribution_of, era_of_dependency
from jaxcompat._era.dependencies import evidence_in, uses_jax
from jaxcompat._era.distributions import canonical, distributions_in

_ALWAYS_REQUIRED = re.compile(r"^Requires-Dist: *([\w.-]+)(?!.*\bextra\b)", re.MULTILINE)


def needing_old_jax(
    packages: set[str], project: Path, migrated: Iterable[Path], newest: Release
) -> list[str]:
    installed: dict[str, Distribution] = {}
    for folder in _search_path(project):
        for each in distributions_in(folder):
            installed.setdefault(each.name, each)
    reached = [
        each for each in installed.values() if packages & {Path(top).stem for top in each.top_level}
    ]
    for each in reached:
        required = map(installed.get, map(canonical, _ALWAYS_REQUIRED.findall(each.headers)))
        reached += {other for other in required if other and other not in reached}
    own = set(map(distribution_of, migrated)) if reached else set()
    return sorted(each.name for each in reached if each not in own and _is_old(each, newest))


def _search_path(project: Path) -> Iterator[Path]:
    """jaxcompat may be installed apart from the project, as pre-commit and `uvx` do."""
    environments = [os.environ.get("VIRTUAL_ENV"), project / ".venv"]
    for environment in map(Path, filter(None, environments)):
        for pattern in ("lib/*/site-packages", "Lib/site-packages"):
            yield from environment.glob(pattern)
    yield from map(Path, filter(None, sys.path))


def _is_old(distribution: Distribution, newest: Release) -> bool:
    """Being from an earlier day is not enough: it must use or ask for something that is gone."""
    if not uses_jax(distribution) or era_of_dependency(distribution, None, newest).release is None:
        return False
    declared, sources = evidence_in(distribution)
    evidence = [*declared, *(each for source in sources for each in source.evidence)]
    return any(each.kind in ("name", "bound") and each.is_too_old_for(newest) for each in evidence)
