"""Steers uv's resolver to the releases of the project's day.

uv is told which release of each library to prefer, and departs from that only where another
library demands it. Each answer may bring in new libraries, so it is asked until nothing changes.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache, partial

from packaging.version import Version

from jaxcompat._revive import RevivalError, known, versions
from jaxcompat._revive.index import Index
from jaxcompat._revive.installer import Resolved, Uv, UvError
from jaxcompat._revive.lock import Library
from jaxcompat._revive.needs import Need, Needs
from jaxcompat._revive.stack import Stack
from jaxcompat._revive.versions import Choice

_ROUNDS = 12
_BUILDS_TO_TRY = 3


class Planner:
    def __init__(
        self, uv: Uv, needs: Needs, stack: Stack, day: date, say: Callable[[str], None]
    ) -> None:
        self.needs = needs
        self.python, self._stack, self._stack_reasons = stack
        self._uv, self._day, self._say = uv, day, say
        self._index = Index(uv.indexes(), self.python.tags)
        self._resolved: dict[str, Resolved] = {}
        self._choices: dict[str, Choice] = {}
        self._floors: dict[str, Choice] = {}
        """Releases that had to move forward, whatever other libraries allow."""
        self._failed_builds = Counter[str]()
        self._lowest = cache(partial(uv.resolve, strategy="lowest-direct"))

    def plan(self) -> list[Library]:
        rounds = 0
        while rounds < _ROUNDS:
            before = self._choices, dict(self._floors)
            self._choices = self._choose()
            if rounds and before == (self._choices, self._floors):
                break
            try:
                self._resolved = self._uv.resolve(
                    self._requirements(), self._overrides(), self._preferences()
                )
                rounds += 1
            except UvError as error:
                self.get_past(error)
                rounds = 0
        return [self._library(name, found) for name, found in self._resolved.items()]

    def get_past(self, error: UvError) -> None:
        """Change the next plan so that it avoids the error, or raise if the user must decide."""
        name = error.name or ""
        if error.unbuilt and name not in self.needs.forced:
            self._failed_builds[name] += 1
            later = versions.later_than(self._index.uploads(name), error.unbuilt)
            # A failed compilation takes long, and mostly fails again on the next release.
            is_compiled = any(each.is_compiled for each in later[:1])
            if is_compiled or self._failed_builds[name] >= _BUILDS_TO_TRY:
                later = [each for each in later if each.has_wheel] or later[-1:]
            if later and self._raise_floor(name, later[0].version, "no longer builds"):
                self._say(f"{name} {error.unbuilt} does not build; trying {later[0].version}")
                return
        if not name:
            raise error
        behind = self._needs_behind(name, error)
        if behind and all(need.is_expendable for need in behind):
            for need in behind:
                self.needs.leave_out(need, f"{name} cannot be installed here")
            return
        origins = ", ".join(n.origin if n.name == name else f"for {n.name}" for n in behind)
        raise RevivalError(
            f"cannot install {name}{f' ({origins})' if origins else ''}:\n{error}\n"
            f"Leave it out with `--without {name}`, or choose a release with "
            f"`--with {name}==VERSION`."
        )

    def _needs_behind(self, name: str, error: UvError) -> list[Need]:
        if name in self.needs.wanted:
            return [self.needs.wanted[name]]
        names = [name, *re.findall(r"([\w.-]+)\S*(?: \(v\S+\))? depends? on", str(error))]
        for each in names:
            if each in self._resolved and each not in self.needs.wanted:
                names += self._resolved[each].parents.difference(names)
        return [need for need in self.needs.wanted.values() if need.name in names]

    def move_forward(self, name: str, day: date, why: str) -> Version | None:
        """To the newest on `day`. Never a library built on JAX, whose old API the project needs."""
        version = self._resolved[name].version if name in self._resolved else None
        if not version or not self._is_dated(name) or self.is_on_jax(name):
            return None
        later = versions.later_than(self._index.uploads(name), version)
        later = [each for each in later if each.is_installable and each.day <= day]
        is_moved = later and self._raise_floor(name, later[-1].version, why)
        return later[-1].version if is_moved else None

    def _raise_floor(self, name: str, version: Version, why: str) -> bool:
        if name in self._floors and self._floors[name].version >= version:
            return False
        self._floors[name] = Choice(version, f"an earlier release {why}")
        return True

    def is_on_jax(self, name: str) -> bool:
        jax = self._resolved.get("jax")
        return name in known.ON_JAX or bool(jax and name in jax.parents - self._stack.keys())

    def lacks_wheel(self, name: str) -> bool:
        upload = name in self._choices and self._index.upload(name, self._resolved[name].version)
        return bool(upload and not upload.has_wheel)

    def _is_dated(self, name: str) -> bool:
        is_from_url = name in self.needs.wanted and self.needs.wanted[name].url
        is_current = name in self._stack or name in known.TIED_TO_PYTHON
        return not (is_from_url or is_current or name in self.needs.forced)

    def _day_of(self, name: str, path: tuple[str, ...] = ()) -> date:
        """What only another library needs is as recent as that library."""
        if name in known.TIED_TO_PYTHON:
            return date.today()
        days = [self._day]
        found = self._resolved.get(name)
        if path and found:
            choice = self._choices.get(name)
            upload = self._index.upload(name, choice.version if choice else found.version)
            days += [upload.day] if upload else []
        if found and name not in self.needs.wanted and len(path) < 4:
            days += [self._day_of(parent, (*path, name)) for parent in found.parents]
        return max(days)

    def _choose(self) -> dict[str, Choice]:
        names = list(filter(self._is_dated, {**self.needs.wanted, **self._resolved}))
        self._index.load(names)
        numpy = self._resolved.get("numpy")
        on_numpy_2 = numpy.parents if numpy and self._stack["numpy"].major > 1 else frozenset()
        choices = {}
        for name in names:
            uploads = self._index.uploads(name)
            limit = self.needs.limits.get(name)
            if choice := versions.of_the_day(uploads, self._day_of(name), limit):
                choice = versions.installable(uploads, choice, name in on_numpy_2)
                choices[name] = max(choice, self._floors.get(name, choice))
                self._lift_cap(name, name in on_numpy_2)
        return self._fitted_to_the_stack(choices, [n for n in choices if n in on_numpy_2])

    def _lift_cap(self, name: str, needs_numpy_2: bool) -> None:
        """Another library may have held this one down to a release that cannot be installed."""
        found = self._resolved.get(name)
        if name in self._choices and found and (upload := self._index.upload(name, found.version)):
            held = Choice(upload.version, "")
            moved = versions.installable(self._index.uploads(name), held, needs_numpy_2)
            # A compiled core, such as pydantic-core, works only with its own release's wrapper.
            wrapper = next((each for each in found.parents if name.startswith(f"{each}-")), None)
            if moved != held and not (
                wrapper and self.move_forward(wrapper, date.max, "has no wheel")
            ):
                self._floors[name] = moved

    def _fitted_to_the_stack(
        self, choices: dict[str, Choice], on_numpy: list[str]
    ) -> dict[str, Choice]:
        """Compiled libraries mean their limits on NumPy and on each other, so those hold."""
        uploads = {name: self._index.upload(name, choices[name].version) for name in on_numpy}
        compiled = [name for name, upload in uploads.items() if upload and upload.is_compiled]
        stack = [f"{name}=={version}" for name, version in self._stack.items()]
        floors = [f"{name}>={choices[name].version}" for name in compiled]
        with suppress(UvError):
            fitted = self._lowest((*stack, *sorted(floors))) if floors else {}
            for name in compiled:
                if (version := fitted[name].version) and version > choices[name].version:
                    choices[name] = Choice(version, "the first that suits this Python and NumPy")
        return choices

    def _spelled(self, name: str, versions: object = "") -> str:
        need = self.needs.wanted.get(name)
        extras = f"[{','.join(sorted(need.extras))}]" if need and need.extras else ""
        return name + extras + (f" @ {need.url}" if need and need.url else str(versions))

    def _requirements(self) -> list[str]:
        """uv gives way on the last first."""
        names = sorted(self.needs.wanted, key=lambda name: not self.is_on_jax(name))
        return [*self._stack, *(self._spelled(name) for name in names if name not in self._stack)]

    def _overrides(self) -> list[str]:
        limits: dict[str, object] = dict.fromkeys(known.TIED_TO_PYTHON, "")
        limits |= {"setuptools": known.SETUPTOOLS}
        for name, choice in self._choices.items():
            if name in self._floors:
                limits[name] = f">={self._floors[name].version}"
            elif choice.is_pinned and self.is_on_jax(name):
                limits[name] = f"=={choice.version}"
        limits |= {name: "" for name, need in self.needs.wanted.items() if need.url}
        limits |= self.needs.forced
        excluded = {*self.needs.excluded, "jaxcompat"}
        lines = {name: self._spelled(name, versions) for name, versions in limits.items()}
        lines |= {name: f"{name}; sys_platform == 'none'" for name in excluded}
        lines |= {name: f"{name}=={version}" for name, version in self._stack.items()}
        return list(lines.values())

    def _preferences(self) -> list[str]:
        return [f"{name}=={choice.version}" for name, choice in self._choices.items()]

    def _library(self, name: str, found: Resolved) -> Library:
        choice, need = self._choices.get(name), self.needs.wanted.get(name)
        if name in self._stack and name not in self.needs.forced:
            reason = self._stack_reasons.get(name, "goes with this JAX")
        elif name in self.needs.forced or found.url:
            reason = f"as {need.origin} asks" if need else "as another library asks"
        elif not choice:
            reason = "old releases do not work today" if name in known.TIED_TO_PYTHON else "undated"
        elif choice.version == found.version:
            reason = choice.reason
        else:
            reason = (
                f"{choice.version} does not suit {', '.join(sorted(found.parents)) or 'the rest'}"
            )
        upload = self._index.upload(name, found.version) if choice else None
        return Library(name, str(found.version or ""), found.url, upload and upload.day, reason)
