"""Fills the environment, and repairs it until the project's imports work."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from jaxcompat._project.cache import Cache
from jaxcompat._revive import bytecode, known, switch
from jaxcompat._revive.credentials import digest
from jaxcompat._revive.environment import Environment
from jaxcompat._revive.installer import Uv, UvError
from jaxcompat._revive.leftovers import leftovers
from jaxcompat._revive.lock import Library, Lock
from jaxcompat._revive.mending import mend, restore_names
from jaxcompat._revive.planner import Planner
from jaxcompat._revive.repairs import Repairs
from jaxcompat._revive.trial import Fault, faults_of

_REPAIRS = 6


class Builder:
    def __init__(
        self, environment: Environment, uv: Uv, lock: Lock, say: Callable[[str], None]
    ) -> None:
        self._environment, self._uv, self._dating, self._say = environment, uv, lock.dating, say
        if environment.record.get("python", lock.python) != lock.python:
            environment.remove_python()
        self._python, self._is_new = lock.python, not environment.python.exists()
        if self._is_new:
            # On Python 3.10, uv would link to the environment that it is given, which may not last.
            uv.create(environment.folder, uv.python.resolve())
        environment.save(python=lock.python)
        switch.switch_on(environment)

    def install(self, libraries: list[Library]) -> None:
        """What the user has installed beside them stays."""
        environment = self._environment
        self._say(f"installing {len(libraries)} packages")
        names = [each.name for each in libraries]
        # First, since two distributions may hold the same files.
        earlier = environment.record.get("names", ())
        self._uv.uninstall(
            environment.python, leftovers(environment.site_packages, earlier, libraries)
        )
        environment.save(names=names)
        self._uv.install(environment.python, [each.requirement for each in libraries])
        mend(environment.site_packages, names)
        released = {each.name: each.released for each in libraries}
        restore_names(environment.site_packages, released, self._dating.day)
        bytecode.restore(environment.site_packages)
        switch.stand_in_for_pip(environment)
        switch.lend_ffmpeg(environment)
        jax = self._dating.release
        old = [f"{e.name} {e.version}" for e in libraries if self._dating.is_near(e.released)]
        environment.save(written_for=jax and str(jax), contemporaries=old)

    def install_what_works(self, planner: Planner, libraries: list[Library]) -> list[Library]:
        needs, repairs = planner.needs, Repairs(planner, self._say)
        for repairs_left in reversed(range(_REPAIRS + 1)):
            libraries = self._install_what_builds(planner, libraries)
            faults = self._try_imports(planner, libraries)
            if not repairs_left or not repairs.make(faults):
                break
            libraries = planner.plan()
        if repairs.undo_the_futile(faults):
            self._say("later releases did not help, so the earlier ones are put back")
            libraries = self._install_what_builds(planner, planner.plan())
            faults = self._try_imports(planner, libraries)
        # The project's scripts may extend the path, and its build may yet make a module.
        own = {package.name for package in needs.packages}
        faults = [each for each in faults if not (each.module in own and each.is_not_found)]
        by_error = {fault.error: fault.module for fault in reversed(faults)}
        needs.notes += [f"importing {m} fails: {error}" for error, m in by_error.items()]
        return libraries

    def _try_imports(self, planner: Planner, libraries: list[Library]) -> list[Fault]:
        """What has loaded from the very same releases before is not tried again."""
        self._say("trying the project's imports")
        needs, environment = planner.needs, self._environment
        modules = sorted(
            {*needs.modules, *needs.guarded}, key=lambda m: (not needs.modules.get(m), m)
        )
        attributes = sorted(needs.attributes)
        releases = [each.requirement for each in libraries]
        subject = digest(self._python, self._dating[:2], releases, modules, attributes)
        # Once uv has unpacked JAX afresh, its kept bytecode is stale, and a trial renews that.
        unpacked = [file.stat().st_mtime_ns for file in environment.site_packages.glob("jax/_*.py")]
        with Cache(Path(__file__)) as trials:
            if trials.find(subject, stamp := digest(switch.files_stamp(), sorted(unpacked))):
                modules, attributes = [], []
            faults = faults_of(
                environment.python, modules, attributes, needs.packages, environment.variables()
            )
            # A URL's contents may change, and an older environment may hold the user's additions.
            if self._is_new and not faults and not any(each.url for each in libraries):
                trials.put(subject, stamp, True)
        bytecode.keep(environment.site_packages)
        faults = [_as_planned(fault, planner) for fault in faults]
        return [fault for fault in faults if not _is_expected(fault, planner)]

    def _install_what_builds(self, planner: Planner, libraries: list[Library]) -> list[Library]:
        while True:
            if unbuilt := [
                each.name for each in libraries if planner.releases.lacks_wheel(each.name)
            ]:
                self._say(f"these have no wheel, and are built: {', '.join(unbuilt)}")
            try:
                self.install(libraries)
                return libraries
            except UvError as error:
                planner.setbacks.get_past(error)
                libraries = planner.plan()


def _as_planned(fault: Fault, planner: Planner) -> Fault:
    """The planner knows a CPU build by the name of the release that it stands for."""
    resolved = planner.releases.resolved
    names = [name if name in resolved else name.removesuffix("-cpu") for name in fault.libraries]
    return fault._replace(libraries=names)


def _is_expected(fault: Fault, planner: Planner) -> bool:
    """The code may catch it or never get there, or the plan says that nothing provides it."""
    if fault.module in planner.needs.attributes:
        has_moved = fault.libraries and planner.releases.wanted_instead(fault.libraries[-1])
        is_vital = has_moved or fault.module in planner.needs.read_on_import
        return not fault.libraries or (fault.is_the_callers and not is_vital)
    if fault.module in planner.needs.modules:
        is_absent = fault.missing == fault.module.partition(".")[0]
        return is_absent and not known.distribution_of(fault.module)
    return fault.module in planner.needs.guarded and (
        fault.is_the_callers or fault.error.startswith(("ImportError", "ModuleNotFoundError"))
    )
