"""The release of one library that suits a day, and the reason."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from jaxcompat._revive.index import Upload

_NUMPY_2 = date(2024, 6, 16)


class Choice(NamedTuple):
    version: Version
    reason: str
    is_pinned: bool = False


def of_the_day(
    uploads: list[Upload], day: date, limit: tuple[SpecifierSet, str] | None
) -> Choice | None:
    """The project's pin, else the newest that it allowed on `day`, else the first after."""
    versions, place = limit or (SpecifierSet(), "")
    allowed = [each for each in uploads if versions.contains(each.version, prereleases=True)]
    if allowed and any(clause.operator == "==" and "*" not in str(clause) for clause in versions):
        return Choice(allowed[-1].version, f"pinned in {place}", is_pinned=True)
    allowed = _regular(allowed) or _regular(uploads)
    if earlier := [each for each in allowed if each.day <= day]:
        is_capped = any(e.version > earlier[-1].version and e.day <= day for e in _regular(uploads))
        reason = f"the newest that {place} allows" if is_capped else f"the newest on {day}"
        return Choice(earlier[-1].version, reason)
    return Choice(allowed[0].version, f"the first after {day}") if allowed else None


def installable(uploads: list[Upload], choice: Choice, needs_numpy_2: bool) -> Choice:
    """The nearest release from `choice` on that needs no compiler, if there is one."""
    own = next(each for each in uploads if each.version == choice.version)

    def suits_numpy(upload: Upload) -> bool:
        return not (needs_numpy_2 and upload.is_compiled and upload.day < _NUMPY_2)

    if own.is_installable and suits_numpy(own):
        return choice
    later = later_than(uploads, choice.version)
    nearest = next((each for each in later if each.has_wheel and suits_numpy(each)), None)
    lack = "was built for NumPy 1" if own.is_installable else "has no wheel for this Python"
    return Choice(nearest.version, f"{choice.version} {lack}") if nearest else choice


def later_than(uploads: list[Upload], version: Version) -> list[Upload]:
    return [each for each in _regular(uploads) if each.version > version]


def _regular(uploads: list[Upload]) -> list[Upload]:
    kept = [each for each in uploads if not each.is_yanked]
    return [each for each in kept if not each.version.is_prerelease] or kept
