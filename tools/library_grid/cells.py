"""Chooses the releases to try."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from packaging.version import Version

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import OLDEST_KNOWN
from jaxcompat._revive.index import Index, Query, Upload
from tools.library_grid.libraries import LIBRARIES, Step


class Cell(NamedTuple):
    library: str
    version: Version
    day: date
    """The day on which its project is written."""

    def __str__(self) -> str:
        return f"{self.library}=={self.version}"


def cells_of(index: Index, name: str, version: str = "") -> list[Cell]:
    """The release that is named, or else all of the library's, oldest first."""
    tenure = dates.tenure("jax", OLDEST_KNOWN)
    assert tenure is not None
    pinned = [version] if version else LIBRARIES[name].also
    uploads = [index.find(Query(name, f"=={each}")) for each in pinned]
    if not version:
        uploads += _last_of_each_series(index, name, tenure.start)
    days = {each.version: each.day for each in uploads if each and each.day}
    return [Cell(name, each, max(days[each], tenure.start)) for each in sorted(days)]


def _last_of_each_series(index: Index, name: str, start: date) -> Iterator[Upload | None]:
    library = LIBRARIES[name]
    for year in range(start.year, date.today().year + 1):
        yield index.find(Query(name, library.versions, date(year, 12, 31)))
    if library.step is Step.YEAR:
        return
    # What had a successor by the first day was written for a JAX that jaxcompat does not cover.
    first = index.find(Query(name, library.versions, start))
    versions = f">={first.version}" if first else library.versions
    last = index.find(Query(name, versions))
    while last:
        yield last
        series = ".".join(map(str, last.version.release[: library.step.value]))
        last = index.find(Query(name, f"{versions},<{series}"))
