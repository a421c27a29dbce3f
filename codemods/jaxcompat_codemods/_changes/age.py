"""How old a piece of code is known to be, and what follows from that for a change."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.releases import Release, release


class Age:
    """Get one from `age_of`, so that files of the same age share its answers."""

    def __init__(self, as_of: Release | None, first_removal: Release | None) -> None:
        self.as_of, self._first_removal = as_of, first_removal
        self.predates = cache(self._predates)

    def _predates(self, entry: Entry) -> bool:
        is_foreign = entry.package not in ("jax", "jaxlib")
        if entry.release is None or (is_foreign and not entry.changes_results):
            return True
        newest = self.as_of or self._first_removal
        if newest is None:
            return False
        if is_foreign or (self.as_of and entry.changes_results):
            return entry.is_old_for(newest)
        # A form that raises is fixed even if it is younger than the code, and a removal that the
        # code meets only shows that it is older than that release.
        return newest < release(entry.release) if self.as_of else newest <= release(entry.release)


@cache
def age_of(as_of: Release | None, first_removal: Release | None) -> Age:
    """`first_removal` is the first release that lacks a name which the code uses."""
    return Age(as_of, first_removal)
