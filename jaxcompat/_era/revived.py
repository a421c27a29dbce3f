"""The eras in an environment that `jaxcompat revive` built, which were settled when it did."""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from jaxcompat._catalog.releases import Release, release
from jaxcompat._era.dependencies import uses_jax
from jaxcompat._era.distributions import distribution_of
from jaxcompat._era.program import Program

RECORD = "jaxcompat-revive.json"
_OURS = Path(os.path.realpath(__file__)).parents[1]


class Revived(NamedTuple):
    release: Release | None
    contemporaries: frozenset[str]
    """The libraries of the project's time, as `name version`. They ran on the project's JAX."""

    def release_of(self, name: str | None) -> Release | None:
        """A file that is not installed counts as the project's, so the project may be moved."""
        jax, file = self.release, Path(name or "").absolute()
        library = distribution_of(file) if name else None
        if library is None:
            return None if name and Path(os.path.realpath(file)).is_relative_to(_OURS) else jax
        if jax is None or str(library) not in self.contemporaries:
            return Program(jax).release_of(name)
        # One that cannot have run on that JAX keeps its own era.
        return Program.as_stated(str(jax)).release_of(name) if uses_jax(library, file) else jax


def this_environment() -> Revived | None:
    try:
        record = json.loads(Path(sys.prefix, RECORD).read_bytes())
    except FileNotFoundError:
        return None
    jax = record.get("written_for")
    return Revived(release(jax) if jax else None, frozenset(record.get("contemporaries", ())))
