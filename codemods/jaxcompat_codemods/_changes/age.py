"""How old a piece of code is known to be, and what follows from that for a change."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.releases import RELEASES, Release

_AFTER_EVERY_CHANGE = Release((99,))


class Age:
    """Get one from `age_of`, so that files of the same age share its answers."""

    def __init__(self, as_of: Release | None, first_removal: Release | None) -> None:
        self.as_of = as_of
        earlier = [each for each in RELEASES if first_removal and each < first_removal]
        self._newest = as_of or max(earlier, default=_AFTER_EVERY_CHANGE)
        self.predates = cache(self._predates)

    def _predates(self, entry: Entry) -> bool:
        """A form that raises is fixed even if it is younger than the code."""
        if self.as_of and entry.changes_results:
            return entry.is_old_for(self.as_of)
        return entry.came_after(self._newest)


@cache
def age_of(as_of: Release | None, first_removal: Release | None) -> Age:
    """`first_removal` is the first release that lacks a name which the code uses."""
    return Age(as_of, first_removal)
