"""Which JAX a piece of code should see."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from jaxcompat._catalog.releases import Release

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Entry

_FIRST_ON_NUMPY_2 = (0, 4, 26)


class View(NamedTuple):
    as_of: Release | None = None
    is_mirror: bool = False
    flags_are_set: bool = False
    """Unused. Pickles of restored functions hold three fields."""

    def had(self, entry: Entry) -> bool:
        """Whether the code was written for a release with the entry's old behaviour."""
        if self.as_of is None:
            return False
        if entry.package == "numpy":
            # These are dated by NumPy's releases. `as_of` only shows if the code had NumPy 1.
            return not entry.changes_results or self.as_of < _FIRST_ON_NUMPY_2
        return entry.is_old_on(self.as_of)

    def wants(self, entry: Entry) -> bool:
        return not entry.changes_results or self.had(entry)
