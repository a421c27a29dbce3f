"""Fills the environment, and repairs it until the project's imports work."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from itertools import product, takewhile

from jaxcompat._revive import known, switch
from jaxcompat._revive.environment import Environment
from jaxcompat._revive.installer import Uv, UvError
from jaxcompat._revive.lock import Library, Lock
from jaxcompat._revive.planner import Planner
from jaxcompat._revive.trial import Fault, faults_of

_REPAIRS = 6


class Builder:
    def __init__(
        self, environment: Environment, uv: Uv, lock: Lock, say: Callable[[str], None]
    ) -> None:
        self._environment, self._uv, self._dating, self._say = environment, uv, lock.dating, say
        if not environment.python.exists():
            uv.create(environment.folder, uv.python)
        environment.save(python=lock.python)
        switch.switch_on(environment)

    def install(self, libraries: list[Library]) -> None:
        """What the user has installed beside them stays."""
        environment = self._environment
        self._say(f"installing {len(libraries)} packages")
        self._uv.install(environment.python, [each.requirement for each in libraries])
        names = [each.name for each in libraries]
        self._uv.uninstall(environment.python, set(environment.record.get("names", ())) - {*names})
        switch.stand_in_for_pip(environment)
        jax = self._dating.release
        old = [f"{e.name} {e.version}" for e in libraries if self._dating.is_near(e.released)]
        environment.save(names=names, written_for=jax and str(jax), contemporaries=old)

    def install_what_works(self, planner: Planner, libraries: list[Library]) -> list[Library]:
        environment = self._environment
        for repairs_left in reversed(range(_REPAIRS + 1)):
            libraries = self._install_what_builds(planner, libraries)
            self._say("trying the project's imports")
            modules, packages = sorted(planner.needs.modules), planner.needs.packages
            faults = faults_of(environment.python, modules, packages, environment.variables())
            installed = {each.name for each in libraries}
            moved: set[str] = set()
            repairs = (self._repair(fault, planner, installed, moved) for fault in faults)
            if not repairs_left or not sum(repairs):
                break
            libraries = planner.plan()
        # The project's scripts may extend the path before they import its packages.
        own = {package.name for package in planner.needs.packages}
        faults = [fault for fault in faults if not (fault.missing and fault.module in own)]
        by_error = {fault.error: fault.module for fault in reversed(faults)}
        planner.needs.notes += [f"importing {m} fails: {error}" for error, m in by_error.items()]
        return libraries

    def _install_what_builds(self, planner: Planner, libraries: list[Library]) -> list[Library]:
        while True:
            if unbuilt := [each.name for each in libraries if planner.lacks_wheel(each.name)]:
                self._say(f"these have no wheel, and are built: {', '.join(unbuilt)}")
            try:
                self.install(libraries)
                return libraries
            except UvError as error:
                planner.get_past(error)
                libraries = planner.plan()

    def _repair(self, fault: Fault, planner: Planner, installed: set[str], moved: set[str]) -> bool:
        """Whether the next plan will differ."""
        needs = planner.needs
        missing = known.distribution_of(fault.missing or "")
        if missing and missing not in installed:
            # Old libraries left much undeclared, such as flax's use of TensorFlow.
            is_wanted = missing not in known.LARGE or needs.modules.get(fault.module, False)
            if is_wanted and missing not in needs.excluded and missing not in needs.wanted:
                needs.add(missing, f"imported by {fault.module}")
                self._say(f"{fault.module} also needs {missing}")
                return True
            return False
        # What a library built on JAX calls is not to blame for that library's mistakes.
        suspects = list(takewhile(lambda name: not planner.is_on_jax(name), fault.libraries))
        for day, name in product((planner.python.first_supported, date.max), suspects):
            if name in moved:
                return False
            if version := planner.move_forward(name, day, "fails on import"):
                self._say(f"{name} is too old to import ({fault.error}); trying {version}")
                moved.add(name)
                return True
        return False
