"""Which release of each library is wanted: that of the day, or the nearest that serves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, partial

from packaging.version import Version

from jaxcompat._revive import RevivalError, known, quirks, versions
from jaxcompat._revive.index import Index, Query, Upload
from jaxcompat._revive.installer import Resolved, Uv, UvError
from jaxcompat._revive.ladder import Ladder, Rung
from jaxcompat._revive.lessons import Lessons
from jaxcompat._revive.needs import Needs
from jaxcompat._revive.stack import Stack
from jaxcompat._revive.versions import Choice

_BUILDS_TO_TRY = 3
_TO_FOLLOW = timedelta(days=45)


class Releases:
    """For one rung. A method that may ask the ladder for another can raise `Stepped`."""

    def __init__(
        self,
        uv: Uv,
        needs: Needs,
        stack: Stack,
        ladder: Ladder,
        lessons: Lessons,
        day: date,
        say: Callable[[str], None],
    ) -> None:
        self.needs, self.stack, self.ladder, self.lessons = needs, stack, ladder, lessons
        self.python, self.day, self._say = ladder.rung.python, day, say
        self.index = Index(uv, self.python)
        self.resolved: dict[str, Resolved] = {}
        """uv's last answer."""
        self.choices: dict[str, Choice] = {}
        self.floors = lessons.floors.setdefault(str(ladder.rung), {})
        """Releases that failed, so that the library moves forward whatever others allow."""
        self.lifted: dict[str, Choice] = {}
        """Libraries that others held down to a release with no wheel."""
        self.raised: dict[str, Choice] = {}
        """The earliest release that the others take, where they refuse that of the day."""
        self._met: set[str] = set()
        """Libraries on whose newest release uv stumbled, before it could list them."""
        self._failed_builds = Counter[str]()
        self._lowest = cache(partial(uv.resolve, is_draft=True, is_lowest=True))

    def version_of(self, name: str) -> Version | None:
        return self.resolved[name].version if name in self.resolved else None

    def upload_of(self, name: str) -> Upload | None:
        return self.index.upload(name, self.version_of(name))

    def day_of_release(self, name: str) -> date | None:
        upload = self.upload_of(name)
        return upload.day if upload else None

    def day_of_anchor(self, name: str) -> date | None:
        """That by which a library had followed the one to which it is tied."""
        anchor = quirks.TIES[name].anchor
        days = (self.day_of_release(each) for each in (anchor, f"{anchor}-cpu"))
        return next((day + _TO_FOLLOW for day in days if day), None)

    def needed_by(self, name: str) -> list[str]:
        return [each for each, found in self.resolved.items() if name in found.parents]

    def is_on_jax(self, name: str) -> bool:
        jax = self.resolved.get("jax")
        return name in known.ON_JAX or bool(
            jax and name in jax.parents - self.stack.versions.keys()
        )

    def lacks_wheel(self, name: str) -> bool:
        upload = self.is_listed(name) and self.upload_of(name)
        return bool(upload and not upload.has_wheel_for(self.python))

    def is_chosen_by_the_project(self, name: str) -> bool:
        """It pins or caps the library, uses it, and may get other results from a later one."""
        limit = self.needs.limits.get(name)
        for wrapper in (each for each, core in quirks.MADE_FOR.items() if core == name):
            if self.is_chosen_by_the_project(wrapper) or self.needs.is_sure_to_import(wrapper):
                return True
        if name in self.needs.side_limits and not self.needs.is_sure_to_import(name):
            return False
        is_used = name in self.needs.used and name not in quirks.STEADY
        return is_used and limit is not None and versions.has_cap(limit)

    def is_within_limits(self, name: str) -> bool:
        limit, version = self.needs.limits.get(name), self.version_of(name)
        return bool(limit and version and limit[0].contains(version, prereleases=True))

    def wanted_instead(self, name: str) -> Upload | None:
        """The earlier release that the library was moved away from, for want of a wheel."""
        choice = self.lifted.get(name) or self.choices.get(name)
        return choice.instead_of if choice else None

    def as_declared(self, name: str) -> Upload | None:
        return self.index.find(versions.first_query(name, self.day, self.needs.limits.get(name)))

    def is_listed(self, name: str) -> bool:
        """Whether its day matters, and an index has it."""
        is_current = name in self.stack.versions or name in known.TIED_TO_PYTHON
        return not is_current and self.version_of(name) is not None

    def _is_dated(self, name: str) -> bool:
        is_from_url = name in self.needs.wanted and self.needs.wanted[name].url
        is_from_url = is_from_url or (name in self.resolved and self.resolved[name].url)
        is_current = name in self.stack.versions or name in known.TIED_TO_PYTHON
        return not (is_from_url or is_current or name in self.needs.forced)

    def _on_numpy(self) -> frozenset[str]:
        users = self.resolved["numpy"].parents if "numpy" in self.resolved else frozenset()
        return users - quirks.WORK_WITH_ANY_NUMPY

    def keep(self, name: str) -> bool:
        """Go back to the release that was wanted: build it, or else step down to its wheel.

        Gives whether the next plan will differ.
        """
        if not (wanted := self.wanted_instead(name)):
            return False
        is_quick = wanted.has_source and name not in quirks.SLOW_TO_BUILD
        is_rebuilt = not wanted.has_wheel_for(self.python)
        if is_quick and is_rebuilt and not self._is_unbuilt(name, wanted.version):
            if name in self.lessons.kept:
                return False
            self.lessons.kept.append(name)
            self.lifted.pop(name, None)
            return True
        self.ask_for_a_wheel(name, wanted)
        return False

    def ask_for_a_wheel(self, name: str, wanted: Upload) -> None:
        needs_numpy_1 = name in self._on_numpy() and versions.is_for_numpy_1(wanted)

        def suits(rung: Rung) -> bool:
            return wanted.has_wheel_for(rung.python) and rung.has_numpy_1 >= needs_numpy_1

        lack = "was built for NumPy 1" if needs_numpy_1 else "has no wheel for a newer Python"
        self.ladder.ask(f"{name} {wanted.version} {lack}", suits)

    def meet(self, name: str) -> bool:
        """Whether the library is new to us, so that uv is yet to hear of its day's release."""
        is_new = name not in self.choices and name not in self._met and self._is_dated(name)
        self._met.add(name)
        return is_new

    def give_up(self, name: str, version: Version) -> bool:
        """On a release that does not build, or not soundly. Whether the next plan will differ."""
        upload = self.index.upload(name, version)
        if upload is None or name in self.needs.forced:
            return False
        if name in self.lessons.kept and not self._is_unbuilt(name, version):
            self.lessons.unbuilt.append(f"{self.ladder.rung} {name} {version}")
            self._say(f"{name} {version} does not build on Python {self.python}")
            self.ask_for_a_wheel(name, upload)
            return True
        self._failed_builds[name] += 1
        later = versions.next_after(self.index, name, upload)
        # A failed compilation takes long, and mostly fails again on the next release.
        if later and (later.is_compiled or self._failed_builds[name] >= _BUILDS_TO_TRY):
            later = versions.next_after(self.index, name, upload, needs_wheel=True)
            later = later or self.index.find(Query(name, f">{version}"))
        if later and self._raise_floor(name, later.version, f"{version} no longer builds"):
            self._say(f"{name} {version} does not build; trying {later.version}")
            return True
        return False

    def _is_unbuilt(self, name: str, version: Version) -> bool:
        return f"{self.ladder.rung} {name} {version}" in self.lessons.unbuilt

    def move_forward(self, name: str, day: date | None, why: str) -> Version | None:
        """To the newest on `day`, or the newest of all."""
        version = self.version_of(name)
        if not version or not self._is_dated(name):
            return None
        query = Query(name, f">{version.public}", day)
        later = self.index.find(query._replace(needs_wheel=True))
        if later is None and not ((own := self.upload_of(name)) and own.is_compiled):
            later = self.index.find(query)
        is_moved = later and self._raise_floor(name, later.version, f"{version} {why}")
        if not (later and is_moved):
            return None
        for each in self._released_with(name):
            if self.index.upload(each, later.version):
                self._raise_floor(each, later.version, f"{version} {why}")
        return later.version

    def _released_with(self, name: str) -> list[str]:
        """A family such as cirq's has one version number, and its members pin each other."""
        family, own = name.partition("-")[0], self.resolved[name]
        return [
            each
            for each, found in self.resolved.items()
            if each != name and each.partition("-")[0] == family and found.version == own.version
            if self._is_dated(each) and {each, *found.parents} & {name, *own.parents}
        ]

    def follow_unasked(self, name: str) -> bool:
        """For a tie whose fault would show only once the program runs. Whether it has moved."""
        tie = quirks.TIES.get(name)
        if not (tie and tie.digits) or self.is_chosen_by_the_project(name):
            return False
        wanted, anchor = self.wanted_instead(tie.anchor), self.version_of(tie.anchor)
        if not (
            wanted
            and anchor
            and anchor.release[: tie.digits] > wanted.version.release[: tie.digits]
        ):
            return False
        return bool(self.move_forward(name, self.day_of_anchor(name), tie.why))

    def move_one_release(self, name: str, why: str) -> Version | None:
        """Once. The next release is often the one that repaired it."""
        own = self.upload_of(name) if self._is_dated(name) and name not in self.floors else None
        later = own and versions.next_after(self.index, name, own, needs_wheel=own.is_compiled)
        if own and later and self._raise_floor(name, later.version, f"{own.version} {why}"):
            return later.version
        return None

    @property
    def days_to_move_to(self) -> tuple[date | None, ...]:
        """Libraries went on working with NumPy 1 until about the end of 2024."""
        last = date(2024, 12, 31) if self.ladder.rung.has_numpy_1 else None
        return self.python.first_supported, last

    def try_half_a_year_later(self, name: str) -> bool:
        """Once, and the second call takes it back. Authors often used a library's main branch."""
        why = "lacks a name that the project imports"
        if name in self.lessons.tried_later:
            family = [name, *self._released_with(name)] if name in self.resolved else [name]
            ours = [each for each in family if self.floors.get(each, ("", ""))[1].endswith(why)]
            for each in ours:
                del self.floors[each]
            return bool(ours)
        self.lessons.tried_later.append(name)
        is_free = name not in self.needs.limits or not versions.has_cap(self.needs.limits[name])
        return is_free and bool(self.move_forward(name, self.day + timedelta(days=180), why))

    def _raise_floor(self, name: str, version: Version, why: str) -> bool:
        if name in self.floors and Version(self.floors[name][0]) >= version:
            return False
        self.floors[name] = str(version), why
        return True

    def choose(self) -> dict[str, Choice]:
        names = sorted(filter(self._is_dated, {*self.needs.wanted, *self.resolved, *self._met}))
        parents = {parent for name in self.resolved for parent in self.resolved[name].parents}
        unchosen = [each for each in parents - self.choices.keys() if self.version_of(each)]
        self.index.load(Query(each, f"=={self.version_of(each)}") for each in unchosen)
        days = {name: self._day_of(name) for name in names}
        self.index.load(versions.first_query(n, days[n], self.needs.limits.get(n)) for n in names)
        on_numpy_2 = self._on_numpy() if self.stack.versions["numpy"].major > 1 else frozenset()
        with ThreadPoolExecutor(8) as pool:
            found = pool.map(lambda name: self._choice(name, days[name], name in on_numpy_2), names)
            choices = {name: choice for name, choice in zip(names, found, strict=True) if choice}
        for name in choices.keys() & self.choices.keys():
            if self.version_of(name) != self.choices[name].upload.version:
                self._lift_cap(name, name in on_numpy_2)
        for name in choices.keys() & self.lifted.keys():
            choices[name] = max(self.lifted[name], choices[name], key=lambda c: c.upload.version)
        return self._fitted_to_the_stack(choices, [n for n in choices if n in self._on_numpy()])

    def _day_of(self, name: str, path: tuple[str, ...] = ()) -> date:
        """What only another library needs is as recent as that library."""
        if name in known.TIED_TO_PYTHON:
            return date.today()
        days = [self.day]
        if any(name == tie.needs for tie in quirks.TIES.values()):
            days += filter(None, [self.day_of_anchor(name)])
        found = self.resolved.get(name)
        if path and found:
            upload = self.choices[name].upload if name in self.choices else self.upload_of(name)
            days += [upload.day] if upload and upload.day else []
        if found and name not in self.needs.wanted and len(path) < 4:
            days += [self._day_of(parent, (*path, name)) for parent in found.parents]
        return max(days)

    def _choice(self, name: str, day: date, needs_numpy_2: bool) -> Choice | None:
        choice = versions.of_the_day(self.index, name, day, self.needs.limits.get(name))
        if choice is None:
            return None
        if choice.reason == versions.UNDATED and name in known.ON_JAX:
            raise RevivalError(
                f"the index does not say when {name} was uploaded. Choose its release with `--with "
                f"{name}==VERSION`, or set UV_DEFAULT_INDEX to an index that gives upload times."
            )
        if name in self.raised and self.raised[name].upload.version > choice.upload.version:
            choice = self.raised[name]
        choice = self._installable(name, choice, needs_numpy_2)
        version, why = self.floors.get(name, ("0", ""))
        if Version(version) > choice.upload.version:
            upload = self.index.upload(name, Version(version))
            choice = Choice(upload, why) if upload else choice
        return choice

    def _installable(self, name: str, choice: Choice, needs_numpy_2: bool) -> Choice:
        moved = versions.with_a_wheel(self.index, name, choice, needs_numpy_2)
        wanted = moved.instead_of
        is_built = wanted and name in self.lessons.kept and not wanted.has_wheel_for(self.python)
        if wanted and is_built and not self._is_unbuilt(name, wanted.version):
            return choice._replace(upload=wanted)
        return moved

    def _lift_cap(self, name: str, needs_numpy_2: bool) -> None:
        """Another library may have held this one down to a release that cannot be installed."""
        if upload := self.upload_of(name):
            moved = self._installable(name, Choice(upload, ""), needs_numpy_2)
            # A compiled core, such as pydantic-core, works only with its own release's wrapper.
            parents = self.resolved[name].parents
            wrapper = next((each for each in parents if name.startswith(f"{each}-")), None)
            if moved.instead_of and not (
                wrapper and self.move_forward(wrapper, None, "has no wheel")
            ):
                self.lifted[name] = moved

    def _fitted_to_the_stack(
        self, choices: dict[str, Choice], on_numpy: list[str]
    ) -> dict[str, Choice]:
        """Compiled libraries mean their limits on NumPy and on each other, so those hold."""
        compiled = [
            name
            for name in on_numpy
            if choices[name].upload.is_compiled and name not in self.lessons.kept
            if choices[name].instead_of or not self.ladder.rung.has_numpy_1
        ]
        stack = [f"{name}=={version}" for name, version in self.stack.versions.items()]
        floors = sorted(f"{name}>={choices[name].upload.version.public}" for name in compiled)
        expected = (*stack, *(each.replace(">=", "==") for each in floors))
        with suppress(UvError):
            fitted = self._lowest((*stack, *floors), preferences=expected) if floors else {}
            for name in compiled:
                choice, upload = choices[name], self.index.upload(name, fitted[name].version)
                if upload and upload.version > choice.upload.version:
                    reason = "the first that suits this Python and NumPy"
                    choices[name] = Choice(
                        upload, reason, False, choice.instead_of or choice.upload
                    )
        return choices
