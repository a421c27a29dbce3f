"""Weighs the evidence about a project. docs/era.md gives the rules in words."""

from __future__ import annotations

from datetime import date, timedelta

from jaxcompat._catalog.dates import released_on
from jaxcompat._catalog.releases import OLDEST_KNOWN, Release, release
from jaxcompat._era import ranges
from jaxcompat._era.as_of import BEFORE_THE_OLDEST
from jaxcompat._era.history import History
from jaxcompat._era.model import NO_EVIDENCE, Contradiction, Era, Evidence, Source, printable
from jaxcompat._era.weights import Weights, outweighs

_AHEAD_OF_A_RELEASE = timedelta(days=90)
"""How long before its release an author may have had a name, from JAX's source."""
_BEHIND_A_RELEASE = timedelta(days=365)
"""How long after a name's removal an author may have gone on working with it."""
_MOST_FORGOTTEN = 2
_BOUNDS = ("bound", "migration")


def _target(evidence: Evidence) -> Release:
    return release(str(evidence.points_to))


def _day(commit: Evidence) -> date:
    return date.fromisoformat(str(commit.day))


def _day_of(jax: str | None) -> date:
    return released_on(ranges.known(release(str(jax))))


class Case:
    """`entry` is the file that was asked about, if it was not a folder."""

    def __init__(
        self,
        sources: list[Source],
        entry: str | None,
        declared: list[Evidence],
        history: History,
        installed: Release,
    ) -> None:
        self._sources, self._declared, self._history = sources, declared, history
        self._weights, self._installed = Weights(sources, entry), installed
        self._found = [each for source in sources for each in source.evidence]
        self._names = [each for each in self._found if each.kind == "name"]
        self._bounds = [each for each in declared if each.kind in _BOUNDS and not each.is_weak]
        self._commits: list[Evidence] = []
        self._notices: list[str] = []

    def verdict(self) -> Era:
        pin = self._pin()
        if pin and self._holds(pin):
            return self._era(_target(pin), pin)
        self._reconcile_bounds()
        hint = self._hint()
        if hint and hint.kind == "commit":
            self._recall_former_names(hint)
        if hint:
            self._drop_leftovers(hint)
        self._reconcile_names(hint)
        limit = ranges.first_limit(self._names + self._bounds)
        if hint and limit and limit.is_too_old_for(_target(hint)):
            hint = self._commit(before=released_on(release(str(limit.until))))
            hint = hint if hint and hint.points_to and limit.allows(_target(hint)) else None
        if hint:
            self._drop_repairs(hint)
        limits = self._names + self._bounds
        floor = ranges.floor_of(limits)
        if hint is None:
            return self._within_range(limits, floor)
        if hint.is_sustained and self._is_current(hint, limits):
            kept_up = hint._replace(text=f"the code is maintained, most recently on {hint.day}")
            return self._era(self._installed, kept_up)
        if _target(hint) < floor and floor > OLDEST_KNOWN:
            return self._era(floor, ranges.newest_need(limits), hint)
        return self._era(_target(hint), hint)

    def _of_kind(self, *kinds: str, is_weak: bool = False) -> list[Evidence]:
        found = (e for e in self._declared if e.kind in kinds and e.is_weak == is_weak)
        return sorted(found, key=_target, reverse=True)

    def _too_new_for(self, jax: Release) -> list[Evidence]:
        return [each for each in self._names if each.is_too_new_for(max(jax, OLDEST_KNOWN))]

    def _too_old_for(self, jax: Release) -> list[Evidence]:
        return [each for each in self._names if each.is_too_old_for(jax)]

    def _pin(self) -> Evidence | None:
        """If the names allow several pins, history picks one. Without history they must agree."""
        pins = self._of_kind("pin", "lock")
        fitting = [pin for pin in pins if self._fits(_target(pin))]
        if len(set(map(_target, fitting))) > 1 and (commit := self._date()):
            fitting.sort(key=lambda pin: abs(_day_of(pin.points_to) - _day(commit)))
            other = next(pin for pin in fitting if _target(pin) != _target(fitting[0]))
            self._set_aside(other, commit)
            return fitting[0]
        for other in fitting[1:]:
            self._conflict(fitting[0], _target(fitting[0]), other, _target(other))
        return next(iter(fitting or pins), None)

    def _fits(self, jax: Release) -> bool:
        return not self._too_old_for(jax) and self._weights.are_repairs(self._too_new_for(jax))

    def _holds(self, pin: Evidence) -> bool:
        jax = max(_target(pin), OLDEST_KNOWN)
        needs, gone = self._too_new_for(jax), self._too_old_for(jax)
        if need := ranges.newest_need(needs):
            floor = ranges.floor_of(needs)
            if self._is_outgrown(pin):
                self._set_aside(pin, need)
                return False
            # Names as old as the pin side with it: the new ones are then somebody's repair.
            is_backed = any(each.allows(jax) for each in self._too_old_for(floor))
            if is_backed or self._weights.are_repairs(needs) or self._came_late(needs):
                self._set_aside(need, pin)
            else:
                self._conflict(pin, jax, need, floor)
        elif limit := ranges.first_limit(gone):
            floor = ranges.floor_of(self._names)
            if limit.is_too_old_for(floor) or self._weights.are_leftovers(gone):
                self._set_aside(limit, pin)
            elif pin.kind == "lock" and jax >= self._installed:
                self._set_aside(pin, limit)  # Installing the old code today wrote this lock.
                return False
            else:
                self._conflict(pin, jax, limit, self._last_before(limit))
        return True

    def _is_outgrown(self, declaration: Evidence) -> bool:
        """Whether the code was written with names that came after what the project declares."""
        needs = self._too_new_for(_target(declaration))
        if self._weights.are_leftovers(needs) or not (commit := self._date()):
            return False
        is_telling = commit.is_sustained or _target(commit) < self._installed
        return is_telling and all(each.allows(_target(commit)) for each in self._names)

    def _came_late(self, needs: list[Evidence]) -> bool:
        commit = self._date()
        return commit is not None and len(_later_than(commit, needs)) == len(needs)

    def _hint(self) -> Evidence | None:
        """The best of the evidence that names can overrule."""
        for jaxlib in self._of_kind("jaxlib")[:1]:
            if not self._is_outgrown(jaxlib):
                return jaxlib
        commit = self._date()
        for library in self._of_kind("library")[:1]:
            if commit and _target(commit) >= _target(library) and library.allows(_target(commit)):
                return commit
            needs = self._too_new_for(_target(library))
            is_repaired = self._weights.are_repairs(needs) or self._came_late(needs)
            floor = ranges.floor_of(self._bounds + ([] if is_repaired else needs))
            if library.allows(floor) and not self._is_outgrown(library):
                return library
        optional = self._of_kind("migration") + self._of_kind("pin", "lock", "jaxlib", is_weak=True)
        optional += self._of_kind("library", is_weak=True)
        limits = self._names + self._bounds
        fitting = (e for e in optional if all(each.allows(_target(e)) for each in limits))
        return commit or next(fitting, None)

    def _date(self) -> Evidence | None:
        """The last work on the code, if that names a release."""
        commit = self._commit(before=None)
        return commit if commit and commit.points_to and not self._is_an_import(commit) else None

    def _commit(self, before: date | None) -> Evidence | None:
        found = self._history.last_work(before)
        if found and found not in self._commits:
            self._commits.append(found)
            if found.file is None:
                self._notices.append(found.text)
        return found

    def _is_an_import(self, commit: Evidence) -> bool:
        """Whether a recent commit may just have put old files under git."""
        jax = _target(commit)
        is_older = any(e.kind == "saved" and e.is_too_old_for(jax) for e in self._declared)
        is_recent = ranges.if_older(jax, self._installed) is None
        return (commit.is_weak or is_older) and is_recent and not commit.is_sustained

    def _is_current(self, commit: Evidence, limits: list[Evidence]) -> bool:
        """Whether only the clone is old, and the project itself follows JAX."""
        may_be = _target(commit) < self._installed and all(
            e.allows(self._installed) for e in limits
        )
        return may_be and self._history.is_kept_up(commit)

    def _recall_former_names(self, commit: Evidence) -> None:
        """Adds the code's former names if they show that its author used an earlier release."""
        floor, known = ranges.floor_of(self._bounds), {each.text for each in self._names}
        for each in self._history.former_names(commit):
            is_telling = each.is_too_old_for(_target(commit)) and not each.is_too_old_for(floor)
            if is_telling and each.text not in known:
                self._names.append(each)

    def _drop_leftovers(self, hint: Evidence) -> None:
        """A few old names that outlived their release by long do not date the code."""
        gone = self._too_old_for(_target(hint))
        if hint.kind == "commit":
            is_long_gone = all(_day(hint) - _day_of(e.until) > _BEHIND_A_RELEASE for e in gone)
            is_forgotten = len(gone) <= _MOST_FORGOTTEN and not self._weights.live(gone)
            if not is_long_gone or not (hint.is_sustained or is_forgotten):
                return
        if self._weights.are_leftovers(gone):
            self._drop(gone, hint)

    def _drop_repairs(self, hint: Evidence) -> None:
        """New names that were put into old code do not make it new."""
        needs = self._too_new_for(_target(hint))
        if hint.kind == "commit":
            self._drop(_later_than(hint, needs), hint)
        elif self._weights.are_repairs(needs) or self._came_late(needs):
            self._drop(needs, hint)

    def _reconcile_names(self, hint: Evidence | None) -> None:
        """Where no release had all the names, one side is set aside."""
        need, limit = ranges.newest_need(self._names), ranges.first_limit(self._names)
        floor = ranges.floor_of(self._names)
        if not need or not limit or not limit.is_too_old_for(floor):
            return
        last, weights = self._last_before(limit), self._weights
        old, new = self._too_old_for(floor), self._too_new_for(last)
        is_stray = weights.are_leftovers(old) and bool(weights.live(new))
        if hint and (hint.is_sustained or _target(hint) < self._installed):
            is_new = _target(hint) >= floor
        elif {each.file for each in old} == {each.file for each in new} and weights.live(old):
            if not weights.are_repairs(new):
                self._conflict(limit, last, need, floor)
            is_new = False
        else:
            is_new = is_stray and (
                outweighs(weights.of(new), weights.of(old)) or not weights.live(old)
            )
        self._drop(*((old, need) if is_new else (new, limit)))

    def _reconcile_bounds(self) -> None:
        for bound in list(self._bounds):
            gone = self._too_old_for(ranges.floor_of([bound]))
            needs = [each for each in self._names if bound.is_too_old_for(ranges.floor_of([each]))]
            if needs and (self._weights.are_repairs(needs) or self._came_late(needs)):
                self._drop(needs, bound)
            elif need := ranges.newest_need(needs):
                self._conflict(need, ranges.floor_of(needs), bound, self._last_before(bound))
                self._bounds.remove(bound)
            elif self._weights.are_leftovers(gone):
                self._drop(gone, bound)
            else:
                self._set_aside(bound, gone[0])
                self._bounds.remove(bound)

    def _drop(self, names: list[Evidence], winner: Evidence) -> None:
        if names:
            self._set_aside(names[0], winner)
            dropped = set(names)
            self._names = [each for each in self._names if each not in dropped]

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


def _later_than(commit: Evidence, needs: list[Evidence]) -> list[Evidence]:
    def is_later(need: Evidence) -> bool:
        lead = _AHEAD_OF_A_RELEASE if need.role == "needed" else timedelta()
        return _day_of(need.since) - _day(commit) > lead

    return list(filter(is_later, needs))
