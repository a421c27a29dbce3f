"""The eras in an environment that `jaxcompat revive` built, which were settled when it did."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import NamedTuple

from jaxcompat._catalog.releases import Release, release
from jaxcompat._era.dependencies import uses_jax
from jaxcompat._era.distributions import distribution_of
from jaxcompat._era.program import Program

RECORD = "jaxcompat-revive.json"


class Revived(NamedTuple):
    project: Program
    contemporaries: frozenset[str]
    """The libraries of the project's time, as `name version`. They ran on the project's JAX."""

    def release_of(self, name: str | None) -> Release | None:
        jax, file = self.project.release, Path(name or "").absolute()
        library = distribution_of(file) if name and jax else None
        if jax is None or library is None or str(library) not in self.contemporaries:
            return self.project.release_of(name)
        # One that cannot have run on that JAX keeps its own era.
        return Program.as_stated(str(jax)).release_of(name) if uses_jax(library, file) else jax


def this_environment() -> Revived | None:
    try:
        record = json.loads(Path(sys.prefix, RECORD).read_bytes())
    except FileNotFoundError:
        return None
    jax = record.get("written_for")
    project = Program(release(jax) if jax else None, None, Path(record["project"]))
    return Revived(project, frozenset(record.get("contemporaries", ())))
