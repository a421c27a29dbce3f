"""How old a piece of code is known to be, and what follows from that for a change."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.releases import Release, release
from jaxcompat_codemods._changes import wording

_FIRST_WITH_NUMPY_2 = release("0.4.26")


class Age:
    """Get one from `age_of`, so that files of the same age share its answers."""

    def __init__(self, as_of: Release | None, first_removal: Release | None) -> None:
        self.as_of, self._first_removal = as_of, first_removal
        self.predates = cache(self._predates)
        self.notes = cache(self._notes)

    def _predates(self, entry: Entry) -> bool:
        if entry.release is None or (entry.package == "numpy" and not entry.changes_results):
            return True
        if entry.package == "numpy":
            newest = self.as_of or self._first_removal
            return newest is not None and newest < _FIRST_WITH_NUMPY_2
        if self.as_of:
            is_old = entry.is_old_on(self.as_of)
            return is_old if entry.changes_results else self.as_of < release(entry.release)
        return self._first_removal is not None and self._first_removal <= release(entry.release)

    def _notes(self, entries: tuple[Entry, ...], is_shown: bool = False) -> frozenset[str]:
        """What to list for changes that may or may not affect the code.

        For code of unknown age that would be hundreds, so only those that it shows are named.
        """
        named = [e for e in entries if self.predates(e) or (is_shown and not self.as_of)]
        is_cut_short = len(named) < len(entries) and not self.as_of
        more = [wording.MORE_WITH_AS_OF] * is_cut_short
        return frozenset([*map(wording.run_time_note, named), *more])


@cache
def age_of(as_of: Release | None, first_removal: Release | None) -> Age:
    """`first_removal` is the first release that lacks a name which the code uses."""
    return Age(as_of, first_removal)
