"""Steers uv's resolver to the releases of the project's day.

uv is told which release of each library to prefer, and departs from that only where another
library demands it. Each answer may bring in new libraries, so it is asked until nothing changes.
"""

from __future__ import annotations

from contextlib import suppress

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from jaxcompat._revive import known, metadata, quirks, versions
from jaxcompat._revive.builds import Builds
from jaxcompat._revive.index import Query, Upload
from jaxcompat._revive.installer import Resolved, Uv, UvError
from jaxcompat._revive.lock import Library
from jaxcompat._revive.releases import Releases
from jaxcompat._revive.setbacks import Setbacks
from jaxcompat._revive.versions import Choice

_ROUNDS = 12


class Planner:
    def __init__(self, uv: Uv, releases: Releases) -> None:
        self._uv, self.releases = uv, releases
        self.needs, self._lessons, self._index = releases.needs, releases.lessons, releases.index
        self._stack, self._stack_reasons = releases.stack.versions, releases.stack.reasons
        self.setbacks = Setbacks(releases)
        self._builds = Builds(uv, releases.python, self.needs, releases.stack)
        self._caps = {name: cap for name, cap in quirks.CAPS.items() if releases.day < cap.day}
        self._inspected: set[tuple[str, Version]] = set()
        self._raised: set[tuple[str, Version | None, Version]] = set()
        self._tried_holding: set[str] = set()
        self._capped: set[str] = set()
        """The libraries that uv took past the project's cap, to which they are now bound."""
        self._held: dict[str, Version] = {}
        """The pins to which other libraries have given way."""
        for name, origin in self._lessons.added.items():
            self._add(Requirement(name), origin)
        for name, why in self._lessons.left_out.items():
            if (
                name in self.needs.wanted.keys() - self.needs.used
                and self.needs.wanted[name].origin != "--with"
            ):
                self.needs.leave_out(self.needs.wanted[name], why)

    def plan(self) -> list[Library]:
        for name in sorted(self.needs.forced.keys() & quirks.SLOW_TO_BUILD):
            if wanted := self._index.find(Query(name, str(self.needs.forced[name]))):
                self.releases.ask_for_a_wheel(name, wanted)
        while True:
            self._settle()
            if not self._review():
                break
        found = self.releases.resolved.items()
        self._index.load(Query(n, f"=={e.version}") for n, e in found if self.releases.is_listed(n))
        libraries = [self._library(name, each) for name, each in found]
        return self._builds.fitted(libraries, self.releases.resolved)

    def _settle(self) -> None:
        """Drafts find out which libraries there are, and need not ask the index."""
        rounds, is_draft = 0, True
        while rounds < _ROUNDS:
            before = self._preferences(), self._overrides()
            self.releases.choices = self.releases.choose()
            is_settled = bool(rounds) and before == (self._preferences(), self._overrides())
            if is_settled and not is_draft:
                break
            is_draft = not is_settled
            try:
                self.releases.resolved = self._resolve(self._requirements(), is_draft)
                rounds += 1
            except UvError as error:
                if self._held and error.is_unsatisfiable:
                    self._held.clear()
                else:
                    self.setbacks.get_past(error)
                rounds = 0

    def _resolve(self, requirements: list[str], is_draft: bool = False) -> dict[str, Resolved]:
        overrides, preferences = self._overrides(), self._preferences()
        return self._uv.resolve(requirements, overrides, preferences, is_draft=is_draft)

    def _review(self) -> bool:
        """Looks at each library that is not at its wanted release. Whether the plan will differ."""
        if sum(map(self.setbacks.rename, self.releases.resolved)):
            return True
        is_changed = False
        self._read_sources_once()
        for name, found in self.releases.resolved.items():
            if name in self.needs.forced and name not in self._stack:
                upload = self.releases.upload_of(name)
                # It is built if it has no wheel, but a wheel may need NumPy 1.
                if upload and upload.has_wheel_for(self.releases.python):
                    self.releases.ask_for_a_wheel(name, upload)
            elif (choice := self.releases.choices.get(name)) is None:
                pass
            elif self.releases.follow_unasked(name):
                is_changed = True
            elif name in self.releases.floors and self.releases.is_chosen_by_the_project(name):
                is_changed |= self._keep_what_it_needed(name, self.releases.as_declared(name))
            elif choice.instead_of and self.releases.is_chosen_by_the_project(name):
                is_kept = not self.releases.is_within_limits(name) and self.releases.keep(name)
                is_changed |= is_kept or self._keep_what_it_needed(name, choice.instead_of)
            elif name in self.needs.side_limits and found.version != choice.upload.version:
                # Extras are often alternatives, and this one's limit does not suit the rest.
                self.needs.side_limits.remove(name)
                del self.needs.limits[name]
                is_changed = True
            elif found.version and found.version > choice.upload.version:
                is_changed |= (
                    self._was_misread(name, choice.upload.version)
                    or self._hold(name)
                    or self._take_the_nearest(name)
                    or self._bind_to_the_cap(name)
                )
        return is_changed

    def _read_sources_once(self) -> None:
        """For a plan that will be resolved again, since a library is not at its wanted release."""
        chosen = {name: choice.upload for name, choice in self.releases.choices.items()}
        met = {n: each for n, each in chosen.items() if each.version == self.releases.version_of(n)}
        if met.keys() < chosen.keys() & self.releases.resolved.keys():
            for name, upload in met.items():
                if not upload.tags and name not in {*self._lessons.kept, *quirks.SLOW_TO_BUILD}:
                    self._uv.read_once(f"{name}=={upload.version}")

    def _keep_what_it_needed(self, name: str, wanted: Upload | None) -> bool:
        """The project may use what came with the earlier release, such as a solver."""
        if wanted is None or (name, wanted.version) in self._inspected:
            return False
        self._inspected.add((name, wanted.version))
        lost = [
            each.name
            for each in metadata.requirements_of_release(self._uv, name, wanted) or ()
            if not each.marker and canonicalize_name(each.name) not in self.releases.resolved
        ]
        return sum(self.add(each, f"{name} {wanted.version} needed it") for each in lost) > 0

    def _was_misread(self, name: str, version: Version) -> bool:
        """uv passes in silence over a release if it cannot read its metadata, or what it needs."""
        if (name, version) in self._inspected:
            return False
        self._inspected.add((name, version))
        before = set(self._uv.wheels.glob("*"))
        with suppress(UvError):
            self._resolve([f"{name}=={version}"])
        return set(self._uv.wheels.glob("*")) != before

    def _hold(self, name: str) -> bool:
        """A pin outranks the day's release of a free library, as torch's does torchvision's.

        So does the day's release of a library that the project imports, where it caps another that
        had to move. That cap is lifted in the next round.
        """
        releases, choice = self.releases, self.releases.choices[name]
        is_wanted = name in (self.needs.wanted if choice.is_pinned else self.needs.used)
        if not is_wanted or name in self._tried_holding:
            return False
        self._tried_holding.add(name)
        try:
            answer = self._resolve([*self._requirements(), f"{name}=={choice.upload.version}"])
        except UvError:
            return False
        for other in answer.keys() & releases.choices.keys() - {name}:
            version, wanted = answer[other].version, releases.choices[other]
            if version not in (releases.version_of(other), wanted.upload.version):
                upload = self._index.upload(other, version)
                has_wheel = upload and upload.has_wheel_for(releases.python)
                is_free = not (other in self.needs.limits or wanted.instead_of)
                is_lifted = wanted.instead_of and not has_wheel
                if not (is_lifted or (choice.is_pinned and is_free and has_wheel)):
                    return False
        self._held[name] = choice.upload.version
        return True

    def _bind_to_the_cap(self, name: str) -> bool:
        """A range holds as a pin does, as gym's `~=0.18.0` must although it caps Pillow."""
        if name in self._capped or not self._breaks_a_cap(name, self.releases.version_of(name)):
            return False
        self._capped.add(name)
        return True

    def _breaks_a_cap(self, name: str, version: Version | None) -> bool:
        """Whether `version` does, and the wanted release does not."""
        limit, wanted = self.needs.limits.get(name), self.releases.choices[name].upload.version
        if not (limit and version and self._must_keep_its_limit(name)):
            return False
        return limit[0].contains(wanted, True) and not limit[0].contains(version, True)

    def _must_keep_its_limit(self, name: str) -> bool:
        return self.releases.is_on_jax(name) or self.releases.is_chosen_by_the_project(name)

    def _take_the_nearest(self, name: str) -> bool:
        """uv goes to the newest release of all when the one that it should prefer does not suit."""
        releases, found = self.releases, self.releases.resolved[name]
        wanted = releases.choices[name]
        # The clash may be with a library that does not need this one, over one that both need.
        settled = {
            each
            for each in self.needs.wanted.keys() & releases.choices.keys()
            if releases.version_of(each) == releases.choices[each].upload.version
        }
        staying = {
            each: self._spelled(each, f"=={version}")
            for each in sorted(found.parents | settled)
            if (version := releases.version_of(each))
        }
        if not staying or (name, found.version, wanted.upload.version) in self._raised:
            return False
        self._raised.add((name, found.version, wanted.upload.version))
        others = [
            f"{n}=={e.version}" for n, e in releases.resolved.items() if n != name and e.version
        ]
        try:
            asked = [f"{name}>{wanted.upload.version.public}", *staying.values()]
            answer = self._uv.resolve(
                asked, self._overrides(staying), others, ("--only-binary", name), is_lowest=True
            )
        except UvError:
            return False
        upload = self._index.upload(name, answer[name].version)
        if upload is None or upload.version == found.version:
            return False
        if self._breaks_a_cap(name, upload.version):
            return False
        reason = _misfit(wanted.upload.version, found)
        releases.raised[name] = Choice(upload, reason, instead_of=wanted.instead_of)
        return True

    def add(self, requirement: str, origin: str) -> bool:
        """Whether it is new."""
        parsed = Requirement(requirement)
        if requirement in self._lessons.added or parsed.name in self.needs.excluded:
            return False
        self._lessons.added[requirement] = origin
        self._add(parsed, origin)
        return True

    def _add(self, requirement: Requirement, origin: str) -> None:
        self.needs.add(canonicalize_name(requirement.name), origin).extras |= requirement.extras

    def _spelled(self, name: str, versions: object = "") -> str:
        need = self.needs.wanted.get(name)
        extras = f"[{','.join(sorted(need.extras))}]" if need and need.extras else ""
        return name + extras + (f" @ {need.url}" if need and need.url else str(versions))

    def _requirements(self) -> list[str]:
        """uv gives way on the last first."""
        names = sorted(self.needs.wanted, key=lambda name: not self.releases.is_on_jax(name))
        wanted = (self._spelled(name) for name in names if name not in self._stack)
        preferred = self._preferences()
        held = (pin for n, v in self._held.items() if (pin := f"{n}=={v}") in preferred)
        return [*self._stack, *wanted, *held]

    def _overrides(self, pins: dict[str, str] | None = None) -> list[str]:
        """An override hides a requirement of the same name, so `pins` take such ones' places."""
        limits: dict[str, object] = dict.fromkeys([*known.TIED_TO_PYTHON, *self.setbacks.freed], "")
        limits |= {"setuptools": known.SETUPTOOLS}
        limits |= {name: cap.versions for name, cap in self._caps.items()}
        for name, choice in self.releases.choices.items():
            if name in self.releases.floors:
                limits[name] = f">={self.releases.floors[name][0]}"
            elif name in self.releases.lifted:
                limits[name] = f">={self.releases.lifted[name].upload.version.public}"
            elif (choice.is_pinned or name in self._capped) and self._must_keep_its_limit(name):
                limits[name] = f"=={choice.upload.version}"
        limits |= {name: "" for name, need in self.needs.wanted.items() if need.url}
        limits |= self.needs.forced
        excluded = {*self.needs.excluded, "jaxcompat"}
        lines = {name: self._spelled(name, versions) for name, versions in limits.items()}
        lines |= {name: f"{name}; sys_platform == 'none'" for name in excluded}
        lines |= {name: f"{name}=={version}" for name, version in self._stack.items()}
        return [(pins or {}).get(name, line) for name, line in lines.items()]

    def _preferences(self) -> list[str]:
        return [
            f"{name}=={choice.upload.version}" for name, choice in self.releases.choices.items()
        ]

    def _library(self, name: str, found: Resolved) -> Library:
        choice, need = self.releases.choices.get(name), self.needs.wanted.get(name)
        if name in self._stack and name not in self.needs.forced:
            reason = self._stack_reasons.get(name, "goes with this JAX")
        elif name in self.needs.forced or found.url:
            reason = f"as {need.origin} asks" if need else "as another library asks"
        elif name in self._caps:
            reason = self._caps[name].reason
        elif not choice:
            reason = "old releases do not work today" if name in known.TIED_TO_PYTHON else "undated"
        elif choice.upload.version == found.version:
            reason = choice.reason
        else:
            reason = _misfit(choice.upload.version, found)
        limit = self.needs.limits.get(name)
        if choice and limit and found.version and not limit[0].contains(found.version, True):
            reason = f"breaks {name}{limit[0]} ({limit[1]}): {reason}"
        released = self.releases.day_of_release(name) if self.releases.is_listed(name) else None
        # With no dates on the index, what was chosen for the project's day is of that day.
        if not released and choice and choice.reason != versions.UNDATED:
            released = self.releases.day
        return Library(name, str(found.version or ""), found.url, released, reason)


def _misfit(wanted: Version, found: Resolved) -> str:
    return f"{wanted} does not suit {', '.join(sorted(found.parents)) or 'the rest'}"
