"""What to change when one of the project's imports fails in the new environment."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from itertools import product, takewhile

from jaxcompat._revive import known, quirks
from jaxcompat._revive.ladder import Rung, Stepped
from jaxcompat._revive.planner import Planner
from jaxcompat._revive.trial import Fault

_OLD_ENOUGH = (3, 11)
_DAYS_LATER = (90, 180, 365)
_LOST_A_NAME = ("ImportError", "ModuleNotFoundError", "AttributeError")


class Repairs:
    """Each method gives whether the next plan will differ."""

    def __init__(self, planner: Planner, say: Callable[[str], None]) -> None:
        self._planner, self._needs, self._say = planner, planner.needs, say
        self._releases = planner.releases
        self._changed: set[str] = set()
        self._moved_for: dict[str, set[str]] = defaultdict(set)
        """For each library that was moved forward, the imports that failed in it."""

    def make(self, faults: list[Fault]) -> bool:
        self._changed, is_changed = set(), False
        for fault in faults:
            if self._key(fault) in self._releases.lessons.hopeless:
                continue
            before = dict(self._releases.floors)
            if self._changed.isdisjoint(fault.libraries) and self._repair(fault):
                is_changed = True
            moved = {name for name, _ in self._releases.floors.items() - before.items()}
            for name in moved | self._changed.intersection(fault.libraries):
                self._moved_for[name].add(fault.module)
        return is_changed

    def undo_the_futile(self, faults: list[Fault]) -> bool:
        """A step down or a later release that helped no import is taken back."""
        releases = self._releases
        releases.lessons.hopeless = sorted({*releases.lessons.hopeless, *map(self._key, faults)})
        for reason in (reason for fault in faults for reason in _steps_down(fault)):
            releases.ladder.take_back(reason)
        failing = {fault.module for fault in faults}
        futile = [name for name, modules in self._moved_for.items() if modules <= failing]
        # A release that does not build is no better for having been the project's.
        undone = [
            n for n in futile if not releases.floors.get(n, ("", "builds"))[1].endswith("builds")
        ]
        for name in undone:
            del releases.floors[name]
        return bool(undone)

    def _key(self, fault: Fault) -> str:
        return f"{self._releases.ladder.rung} {fault.module} {self._needs.has_command}"

    def _repair(self, fault: Fault) -> bool:
        missing = known.distribution_of(fault.missing or "")
        if missing and not self._releases.version_of(missing):
            return self._add(missing, fault)
        # A build or an older JAX is only for what stops the command, or would cost a pin.
        is_sure = self._needs.modules.get(fault.module, fault.module not in self._needs.guarded)
        is_chosen = any(map(self._releases.is_chosen_by_the_project, fault.libraries))
        is_fatal = is_sure and (self._needs.has_command or is_chosen)
        if self._drop_a_build(fault) or self._follow_an_anchor(fault):
            return True
        if is_fatal and (self._add_a_native_part(fault) or self._go_back(fault)):
            return True
        if self._move_forward(fault) or self._leave_out(fault):
            return True
        if is_fatal and self._is_own(fault) and known.STACK.issuperset(fault.libraries):
            self._step_down_for_the_project(fault)
        return is_fatal and self._move_as_a_last_resort(fault)

    def _is_own(self, fault: Fault) -> bool:
        return self._needs.has_command and fault.module in (p.name for p in self._needs.packages)

    def _step_down_for_the_project(self, fault: Fault) -> None:
        """What an import does not find may yet be made by the project's build, or by its script."""
        is_a_slip = fault.error.startswith(("NameError", "SyntaxError"))
        if not (fault.is_not_found or fault.is_of_the_system or is_a_slip):
            self._step_down(fault)

    def _add_a_native_part(self, fault: Fault) -> bool:
        parts = (quirks.NATIVE_PARTS.get(name) for name in fault.libraries)
        part = next(filter(None, parts), None)
        return bool(part and fault.is_of_the_system and self._add(part, fault))

    def _add(self, name: str, fault: Fault) -> bool:
        """Old libraries left much undeclared, such as flax's use of TensorFlow."""
        is_sure = self._needs.modules.get(fault.module, self._is_own(fault))
        is_new = (is_sure or name not in known.LARGE) and name not in self._needs.wanted
        if is_new and self._planner.add(name, f"imported by {fault.module}"):
            self._say(f"{fault.module} also needs {name}")
            return True
        return False

    def _drop_a_build(self, fault: Fault) -> bool:
        """An old release may compile, and still not fit this Python, NumPy or SciPy."""
        for name in fault.libraries:
            version = self._releases.version_of(name)
            is_our_build = name in self._releases.lessons.kept and self._releases.lacks_wheel(name)
            if version and is_our_build and self._releases.give_up(name, version):
                self._changed.add(name)
                return True
        return False

    def _follow_an_anchor(self, fault: Fault) -> bool:
        for name in fault.libraries:
            tie = quirks.TIES.get(name)
            day = tie and self._releases.day_of_anchor(name)
            if tie and day and (version := self._releases.move_forward(name, day, tie.why)):
                self._say(f"{name} has to follow {tie.anchor} ({fault.error}); trying {version}")
                if tie.needs:
                    self._planner.add(tie.needs, f"{name} needs it")
                self._changed.add(name)
                return True
        return False

    def _go_back(self, fault: Fault) -> bool:
        """To what the project had: a release that we moved away from, or else an older Python."""
        fixed = [name for name in fault.libraries if self._must_stay(name)]
        # What misses a name of SciPy's or NumPy's is too old, and a later release may do without.
        is_lost = fault.error.startswith(_LOST_A_NAME) and fault.lacking not in known.STACK
        suspects = fault.libraries if is_lost else []
        below = [each for name in fixed for each in self._releases.needed_by(name)]
        # Those that they hold to a release with no wheel, as transformers does tokenizers.
        for name in (*suspects, *(each for each in below if each in self._releases.lifted)):
            if self._releases.keep(name):
                self._say(f"{fault.module} needs the earlier {name} ({fault.error})")
                self._changed.add(name)
                return True
        if fault.is_the_callers:
            name = fault.libraries[-1]
            self._changed |= {name} if self._releases.try_half_a_year_later(name) else set()
            return name in self._changed
        if fixed and self._find_the_name(fault):
            return True
        if (
            fixed
            and fault.libraries[0] in (*fixed, "numpy", "scipy")
            and not fault.is_of_the_system
        ):
            self._step_down(fault)
        return False

    def _step_down(self, fault: Fault) -> None:
        """The first step keeps today's JAX. Each is tried once for a package or an error."""
        ladder = self._releases.ladder
        rung = ladder.rung
        for reason, suits in _steps_down(fault).items():
            # If that step has been taken, it did not help.
            with suppress(Stepped):
                ladder.take_back(reason)
            for_the_package, for_the_error = reason.partition("(")[0], reason.partition(" fails")[2]
            if not any(
                each.startswith(for_the_package) or each.endswith(for_the_error)
                for each in ladder.demands
            ):
                ladder.ask(reason, suits)
        if ladder.rung != rung:
            raise Stepped

    def _find_the_name(self, fault: Fault) -> bool:
        """One library takes a name from another, whose release is too late or too early for it."""
        name, releases = fault.lacking, self._releases
        if not name or name in fault.libraries or not releases.is_listed(name):
            return False
        is_too_late = releases.wanted_instead(name)
        if releases.keep(name) if is_too_late else releases.try_half_a_year_later(name):
            self._say(f"{fault.module} needs another release of {name} ({fault.error})")
            self._changed |= {name, *fault.libraries}
            return True
        return False

    def _must_stay(self, name: str) -> bool:
        is_forced = name in self._needs.forced
        return (
            is_forced
            or self._releases.is_on_jax(name)
            or self._releases.is_chosen_by_the_project(name)
        )

    def _move_forward(self, fault: Fault) -> bool:
        """Never a library built on JAX, whose old API the project needs, nor what that calls."""
        suspects = list(takewhile(lambda name: not self._releases.is_on_jax(name), fault.libraries))
        if fault.is_of_the_system or fault.is_the_callers:
            return False
        releases, why = self._releases, "fails on import"
        for day, name in product(releases.days_to_move_to, suspects):
            near = releases.is_chosen_by_the_project(name) and releases.move_one_release(name, why)
            if version := near or releases.move_forward(name, day, why):
                self._say(f"{name} is too old to import ({fault.error}); trying {version}")
                self._changed.add(name)
                return True
        return False

    def _move_as_a_last_resort(self, fault: Fault) -> bool:
        """For a library built on JAX that loads on no rung. Each move goes a little further."""
        releases, why = self._releases, "fails on import, on every Python"
        name = next(filter(releases.is_on_jax, fault.libraries), None)
        if not name or fault.is_of_the_system or fault.is_the_callers or fault.missing:
            return False
        days = (releases.day + timedelta(days=each) for each in _DAYS_LATER)
        moves = (releases.move_forward(name, day, why) for day in days)
        if version := releases.move_one_release(name, why) or next(filter(None, moves), None):
            self._say(f"{name} does not load on any Python ({fault.error}); trying {version}")
            self._changed.add(name)
        return bool(version)

    def _leave_out(self, fault: Fault) -> bool:
        """Code that can do without a library expects it to be absent, not broken."""
        need = self._needs.wanted.get(fault.libraries[-1]) if fault.libraries else None
        if need is None or fault.module not in self._needs.guarded or need.origin == "--with":
            return False
        if need.name in self._needs.used or fault.error.startswith(_LOST_A_NAME[:2]):
            return False
        why = self._releases.lessons.left_out[need.name] = f"importing it fails: {fault.error}"
        self._needs.leave_out(need, why)
        return True


def _steps_down(fault: Fault) -> dict[str, Callable[[Rung], bool]]:
    """Each reason to step down, with the rungs that would suit."""
    fails, error = f"importing {fault.module.partition('.')[0]} fails", fault.error[:60]
    steps: dict[str, Callable[[Rung], bool]] = {}
    if known.STACK.isdisjoint([*fault.libraries, fault.lacking]) and "numpy" not in error.lower():
        steps[f"{fails} on a newer Python ({error})"] = lambda rung: rung.python.version <= (3, 12)
    steps[f"{fails} on a newer Python or NumPy ({error})"] = lambda rung: (
        rung.has_numpy_1 and rung.python.version <= _OLD_ENOUGH
    )
    return steps
