"""How old a piece of code is known to be, and what follows from that for a change."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.releases import Release, release

_FIRST_WITH_NUMPY_2 = release("0.4.26")


class Age:
    """Get one from `age_of`, so that files of the same age share its answers."""

    def __init__(self, as_of: Release | None, first_removal: Release | None) -> None:
        self.as_of, self._first_removal = as_of, first_removal
        self.predates = cache(self._predates)

    def _predates(self, entry: Entry) -> bool:
        is_foreign = entry.package not in ("jax", "jaxlib")
        if entry.release is None or (is_foreign and not entry.changes_results):
            return True
        if is_foreign:
            newest = self.as_of or self._first_removal
            return newest is not None and newest < _FIRST_WITH_NUMPY_2
        if self.as_of:
            is_old = entry.is_old_on(self.as_of)
            return is_old if entry.changes_results else self.as_of < release(entry.release)
        return self._first_removal is not None and self._first_removal <= release(entry.release)


@cache
def age_of(as_of: Release | None, first_removal: Release | None) -> Age:
    """`first_removal` is the first release that lacks a name which the code uses."""
    return Age(as_of, first_removal)
