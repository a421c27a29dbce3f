"""What can be installed and run beside each JAX."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jaxcompat._catalog.dates import JAX_NEEDING_NUMPY
from jaxcompat._catalog.paths import package, prefixes
from jaxcompat._catalog.releases import Release, release


class Limit(NamedTuple):
    """A module whose newest release fails on the newest JAX, although its metadata allows that."""

    module: str
    distribution: str
    version: str
    last_jax: str
    first_failing: str
    reason: str
    error: str
    """A regular expression for what it raises."""
    substitute: str = ""
    """A distribution that has the same module, and does run."""

    @property
    def in_words(self) -> str:
        return (
            f"`{self.module}` of {self.distribution} {self.version}, the newest release, "
            f"fails on JAX {self.first_failing} and later: {self.reason}."
        )


# Each row was found by importing the module on both releases of JAX.
LIMITS = (
    Limit(
        "flax.nnx",
        "flax",
        "0.12.12",
        "0.12.1",
        "0.12.2",
        "it imports JAX's private `_registry`",
        r"cannot import name '_registry' from 'jax._src.tree_util'",
    ),
    Limit(
        "tensorflow_probability.substrates.jax",
        "tensorflow-probability",
        "0.25.0",
        "0.6.2",
        "0.7.0",
        "it reads `jax.interpreters.xla.pytype_aval_mappings`",
        r"tensorflow_probability.*pytype_aval_mappings",
        substitute="tfp-nightly",
    ),
)

# From JAX's metadata: each lower bound, with the first JAX that is known to ask for it.
_FLOORS = {
    "python": {"3.9": "0.4.14", "3.10": "0.4.31", "3.11": "0.7.0", "3.12": "0.11.0"},
    "numpy": JAX_NEEDING_NUMPY,
    "scipy": {"1.15": "0.12.0"},
    "ml-dtypes": {"0.5.0": "0.12.0", "0.7.0": "0.12.2"},
}


def floor_beside(jax: Release, name: str) -> str | None:
    """The oldest release of Python, or of a package that JAX needs, which this JAX accepts."""
    asked = (floor for floor, first in _FLOORS.get(name, {}).items() if release(first) <= jax)
    return max(asked, key=release, default=None)


def may_limit_jax(path: str) -> bool:
    return any(package(path) == package(each.module) for each in LIMITS)


def limited_modules(imported: Iterable[str]) -> Iterator[str]:
    """Those of `LIMITS` that these paths lead into."""
    reached = {prefix for path in imported for prefix in prefixes(path)}
    return (each.module for each in LIMITS if each.module in reached)
