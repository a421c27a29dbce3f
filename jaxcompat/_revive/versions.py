"""The release of one library that suits a day, and the reason."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from jaxcompat._catalog import dates
from jaxcompat._revive.index import Index, Query, Upload

NUMPY_2 = date(2024, 6, 16)
UNDATED = "the newest, since the index gives no dates"

Limit = tuple[SpecifierSet, str]
"""The versions that the project allows, and where it says so."""


class Choice(NamedTuple):
    upload: Upload
    reason: str
    is_pinned: bool = False
    instead_of: Upload | None = None
    """The earlier release that was wanted, and has no wheel that suits."""


def first_query(name: str, day: date, limit: Limit | None) -> Query:
    versions = limit[0] if limit else SpecifierSet()
    is_pin = any(c.operator in ("==", "===") and "*" not in c.version for c in versions)
    return Query(name, str(versions), None if is_pin else day)


def of_the_day(index: Index, name: str, day: date, limit: Limit | None) -> Choice | None:
    """The project's pin, else the newest that it allowed on `day`, else the first after."""
    query = first_query(name, day, limit)
    if found := index.find(query):
        if limit and query.day is None:
            return Choice(found, f"pinned in {limit[1]}", is_pinned=True)
        if limit and has_cap(limit) and index.find(Query(name, day=day)) != found:
            return Choice(found, f"the newest that {limit[1]} allows")
        return Choice(found, f"the newest on {day}")
    first = index.find(Query(name, query.versions, is_lowest=True))
    if first is None:
        return of_the_day(index, name, day, None) if limit else None
    return Choice(first, f"the first after {day}") if first.day else _undated(index, query, day)


def has_cap(limit: Limit) -> bool:
    return any(clause.operator[0] in "<=~" for clause in limit[0])


def _undated(index: Index, query: Query, day: date) -> Choice | None:
    """Our own catalog has the days of the commonest libraries."""
    later = [version for version, when in dates.days_of(query.name).items() if when > day]
    earlier = (
        ",".join(filter(None, [query.versions, f"<{min(later)}"])) if later else query.versions
    )
    if dates.days_of(query.name) and (found := index.find(Query(query.name, earlier))):
        return Choice(found, f"the newest on {day}")
    found = index.find(Query(query.name, query.versions))
    return found and Choice(found, UNDATED)


def is_for_numpy_1(upload: Upload) -> bool:
    """For a library that uses NumPy."""
    return upload.is_compiled and upload.day is not None and upload.day < NUMPY_2


def with_a_wheel(index: Index, name: str, choice: Choice, needs_numpy_2: bool) -> Choice:
    """The nearest release from `choice` on that needs no compiler, if there is one."""
    own = index.upload(name, choice.upload.version) or choice.upload
    has_wheel = own.has_wheel_for(index.python)
    if has_wheel and not (needs_numpy_2 and is_for_numpy_1(own)):
        return choice._replace(upload=own)
    nearest = next_after(index, name, own, needs_wheel=True)
    # A release with no wheel at all is taken to be like the next one.
    if nearest is None or not (own if own.tags else nearest).is_compiled:
        return choice._replace(upload=own)
    if needs_numpy_2 and is_for_numpy_1(nearest):
        last = index.find(Query(name, day=NUMPY_2 - timedelta(days=1)))
        nearest = next_after(index, name, last or nearest, needs_wheel=True)
    lack = "was built for NumPy 1" if has_wheel else "has no wheel for this Python"
    return Choice(nearest, f"{own.version} {lack}", instead_of=own) if nearest else choice


def next_after(index: Index, name: str, upload: Upload, needs_wheel: bool = False) -> Upload | None:
    later = f">{upload.version.public}"
    return index.find(Query(name, later, is_lowest=True, needs_wheel=needs_wheel))
