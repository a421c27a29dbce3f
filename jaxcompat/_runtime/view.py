"""A view says which JAX a piece of code should see."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from jaxcompat._catalog.releases import FIRST_ON_NUMPY_2, Release

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Entry


class View(NamedTuple):
    as_of: Release | None = None
    is_mirror: bool = False
    shares_stream: bool = False
    """If this is true, the code draws the random numbers of `program`, whatever its own era."""
    program: Release | None = None
    """The process has the flag defaults of this era."""
    is_bystander: bool = False
    """A bystander is a current library that uses no JAX itself, but handles the program's."""

    @property
    def had_old_surroundings(self) -> bool:
        """Tells whether the code had NumPy 1, and the Python and SciPy of that time."""
        return not self.is_bystander and self.as_of is not None and self.as_of < FIRST_ON_NUMPY_2

    def had(self, entry: Entry) -> bool:
        """Tells whether the code was written for a release with the entry's old behaviour."""
        as_of = self.program if self.shares_stream and entry.is_of_stream else self.as_of
        if self.is_bystander and entry.changes_results and entry.package not in ("jax", "jaxlib"):
            return False
        return as_of is not None and entry.is_old_for(as_of)

    def wants(self, entry: Entry) -> bool:
        return not entry.changes_results or self.had(entry)


@cache
def had_at(view: View | None, path: str) -> bool:
    """Tells whether a view's code had the old behaviour of the one member or patch at `path`."""
    from jaxcompat._catalog import index

    (entry,) = index.process_wide(path)
    return view is not None and view.had(entry)
