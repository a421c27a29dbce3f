"""Which JAX a piece of code should see."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from jaxcompat._catalog.releases import FIRST_ON_NUMPY_2, Release

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Entry


class View(NamedTuple):
    as_of: Release | None = None
    is_mirror: bool = False
    shares_stream: bool = False
    """Whether its random numbers are those of `program`, whatever its own era."""
    program: Release | None = None
    """The era whose flag defaults the process has."""
    is_bystander: bool = False
    """A library of today's that has no JAX of its own, and handles the program's."""

    @property
    def had_old_surroundings(self) -> bool:
        """Whether the code had NumPy 1, and the Python and SciPy of that time."""
        return not self.is_bystander and self.as_of is not None and self.as_of < FIRST_ON_NUMPY_2

    def had(self, entry: Entry) -> bool:
        """Whether the code was written for a release with the entry's old behaviour."""
        as_of = self.program if self.shares_stream and entry.is_of_stream else self.as_of
        if self.is_bystander and entry.changes_results and entry.package not in ("jax", "jaxlib"):
            return False
        return as_of is not None and entry.is_old_for(as_of)

    def wants(self, entry: Entry) -> bool:
        return not entry.changes_results or self.had(entry)
