"""Weighs the evidence about a project. docs/era.md gives the rules in words."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from jaxcompat._catalog.dates import released_on
from jaxcompat._catalog.releases import OLDEST_KNOWN, Release, release
from jaxcompat._era import ranges
from jaxcompat._era.as_of import BEFORE_THE_OLDEST
from jaxcompat._era.model import Contradiction, Era, Evidence, Source, printable

LastEdit = Callable[[date | None], Evidence | None]
"""Finds the last commit that changed the code, before a day if one is given."""

NO_EVIDENCE = "nothing shows that the code is older"


def _target(evidence: Evidence) -> Release:
    return release(str(evidence.points_to))


class Case:
    def __init__(
        self, sources: list[Source], declared: list[Evidence], edit: LastEdit, installed: Release
    ) -> None:
        self._sources, self._declared, self._edit = sources, declared, edit
        self._installed = installed
        self._found = [each for source in sources for each in source.evidence]
        self._names = [each for each in self._found if each.kind == "name"]
        self._bounds = [each for each in declared if each.kind == "bound" and not each.is_weak]
        self._commits: list[Evidence] = []
        self._notices: list[str] = []

    def verdict(self) -> Era:
        pin = self._pin()
        if pin and self._holds(pin):
            return self._era(_target(pin), pin)
        hint = self._hint()
        self._reconcile_names(hint)
        self._reconcile_bounds()
        limits = self._names + self._bounds
        floor, limit = ranges.floor_of(limits), ranges.first_limit(limits)
        if hint and limit and limit.is_too_old_for(_target(hint)):
            hint = self._commit(before=released_on(release(str(limit.until))))
            hint = hint if hint and hint.points_to and limit.allows(_target(hint)) else None
        if hint is None:
            return self._within_range(limits, floor)
        if _target(hint) < floor and floor > OLDEST_KNOWN:
            return self._era(floor, ranges.newest_need(limits), hint)
        return self._era(_target(hint), hint)

    def _of_kind(self, *kinds: str, is_weak: bool = False) -> list[Evidence]:
        found = (e for e in self._declared if e.kind in kinds and e.is_weak == is_weak)
        return sorted(found, key=_target, reverse=True)

    def _pin(self) -> Evidence | None:
        """Of several pins, those that the names allow have to agree."""
        pins = self._of_kind("pin", "lock")
        fitting = [pin for pin in pins if all(each.allows(_target(pin)) for each in self._names)]
        for other in fitting[1:]:
            self._conflict(fitting[0], _target(fitting[0]), other, _target(other))
        return next(iter(fitting or pins), None)

    def _holds(self, pin: Evidence) -> bool:
        jax = max(_target(pin), OLDEST_KNOWN)
        gone = [each for each in self._names if each.is_too_old_for(jax)]
        need = ranges.newest_need(self._names)
        if need and need.is_too_new_for(jax):
            floor = ranges.floor_of([need])
            # Names as old as the pin side with it: the new one is then somebody's repair.
            if any(each.is_too_old_for(floor) and each.allows(jax) for each in self._names):
                self._set_aside(need, pin)
            else:
                self._conflict(pin, jax, need, floor)
        elif limit := ranges.first_limit(gone):
            floor = ranges.floor_of(self._names)
            if limit.is_too_old_for(floor) or ranges.are_few(gone, self._sources):
                self._set_aside(limit, pin)
            elif pin.kind == "lock" and jax >= self._installed:
                self._set_aside(pin, limit)  # Installing the old code today wrote this lock.
                return False
            else:
                self._conflict(pin, jax, limit, self._last_before(limit))
        return True

    def _hint(self) -> Evidence | None:
        """The best of the evidence that names can overrule."""
        if jaxlib := self._of_kind("jaxlib"):
            return jaxlib[0]
        commit = self._commit(before=None)
        if commit and (not commit.points_to or self._is_only_an_import(commit)):
            commit = None
        floor = ranges.floor_of(self._names + self._bounds)
        for library in self._of_kind("library")[:1]:
            if commit and _target(commit) >= _target(library) and library.allows(_target(commit)):
                return commit
            if library.allows(floor):
                return library
        optional = self._of_kind("pin", "lock", "jaxlib", is_weak=True)
        optional += self._of_kind("library", is_weak=True)
        fitting = (e for e in optional if all(n.allows(_target(e)) for n in self._names))
        return commit or next(fitting, None)

    def _commit(self, before: date | None) -> Evidence | None:
        found = self._edit(before)
        if found and found not in self._commits:
            self._commits.append(found)
            if found.file is None:
                self._notices.append(found.text)
        return found

    def _is_only_an_import(self, commit: Evidence) -> bool:
        """Whether a recent commit may just have put old files under git."""
        jax = _target(commit)
        is_older = any(e.kind == "saved" and e.is_too_old_for(jax) for e in self._declared)
        return (commit.is_weak or is_older) and ranges.if_older(jax, self._installed) is None

    def _reconcile_names(self, hint: Evidence | None) -> None:
        """Where no release had all the names, one side is set aside."""
        need, limit = ranges.newest_need(self._names), ranges.first_limit(self._names)
        floor = ranges.floor_of(self._names)
        if not need or not limit or not limit.is_too_old_for(floor):
            return
        last = self._last_before(limit)
        old = [each for each in self._names if each.is_too_old_for(floor)]
        new = [each for each in self._names if each.is_too_new_for(last)]
        old_files, new_files = ({each.file for each in side} for side in (old, new))
        if hint:
            dropped = old if _target(hint) >= floor else new
        else:
            if len(old_files) == len(new_files):
                self._conflict(need, floor, limit, last)
            dropped = old if len(old_files) <= len(new_files) else new
        self._set_aside(*((limit, need) if dropped is old else (need, limit)))
        self._names = [each for each in self._names if each not in set(dropped)]

    def _reconcile_bounds(self) -> None:
        for bound in list(self._bounds):
            gone = [e for e in self._names if e.is_too_old_for(ranges.floor_of([bound]))]
            need = ranges.newest_need(self._names)
            if need and bound.is_too_old_for(ranges.floor_of([need])):
                self._conflict(need, ranges.floor_of([need]), bound, self._last_before(bound))
                self._bounds.remove(bound)
            elif gone and ranges.are_few(gone, self._sources):
                self._set_aside(gone[0], bound)
                self._names = [each for each in self._names if each not in gone]
            elif gone:
                self._bounds.remove(bound)

    def _within_range(self, limits: list[Evidence], floor: Release) -> Era:
        others = self._found + self._declared + self._commits
        weak = [
            each for each in others if each.is_weak and each.kind in ("numpy", "commit", "saved")
        ]
        limit = ranges.first_limit(each for each in limits + weak if not each.is_too_old_for(floor))
        if limit is None or limit.allows(self._installed):
            return self._era(self._installed, None)
        jax = ranges.newest_undeprecated(self._names, floor, release(str(limit.until)))
        hinges = ranges.differing(self._sources, floor, self._last_before(limit))
        warned = (e for e in self._names if e.deprecated and release(e.deprecated) > jax)
        first = min(warned, key=lambda each: release(str(each.deprecated)), default=None)
        era = self._era(jax, limit)._replace(hinges=tuple(hinges))
        if first and jax < self._last_before(limit):
            name = "it" if first == limit else first.text.partition(" ")[0]
            return era._replace(reason=f"{era.reason}, and {first.deprecated} deprecated {name}")
        return era

    def _last_before(self, limit: Evidence) -> Release:
        return ranges.newest_undeprecated([], OLDEST_KNOWN, release(str(limit.until)))

    def _set_aside(self, loser: Evidence, winner: Evidence) -> None:
        self._notices.append(f"set aside that {loser}, because {winner}")

    def _conflict(self, winner: Evidence, jax: Release, loser: Evidence, other: Release) -> None:
        """Stops, unless the two releases give the code the same results."""
        if changed := ranges.differing(
            self._sources, *(min(r, self._installed) for r in (jax, other))
        ):
            raise Contradiction(
                printable(
                    f"cannot tell which JAX the code was written for: {winner}, but {loser}. "
                    f"JAX {jax} and {other} differ in {', '.join(changed[:3])}. Choose with "
                    "--as-of RELEASE, or with as-of in [tool.jaxcompat]."
                )
            )
        if jax != other:
            self._set_aside(loser, winner)

    def _era(self, jax: Release, decisive: Evidence | None, *more: Evidence) -> Era:
        if jax < OLDEST_KNOWN:
            self._notices.append(BEFORE_THE_OLDEST)
        limits = [ranges.first_limit(self._found), ranges.newest_need(self._found)]
        shown = [decisive, *more, *self._declared, *self._commits, *limits]
        return Era(
            ranges.if_older(jax, self._installed),
            str(decisive or NO_EVIDENCE),
            tuple(dict.fromkeys(filter(None, shown))),
            tuple(map(printable, self._notices)),
        )
