"""Builds an environment without jaxcompat, from `revive`'s survey and with its planner.

With a real old JAX it is the project's original. With today's, it is where migrated code runs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import OLDEST_SUPPORTED
from jaxcompat._matrix import real_jax
from jaxcompat._revive import RevivalError, known
from jaxcompat._revive.accelerator import Demand
from jaxcompat._revive.credentials import digest
from jaxcompat._revive.environment import Environment
from jaxcompat._revive.history import date_branches
from jaxcompat._revive.index import Index, Query
from jaxcompat._revive.installer import Resolved, Uv, UvError
from jaxcompat._revive.ladder import Ladder, Rung
from jaxcompat._revive.lessons import Lessons
from jaxcompat._revive.lock import Library
from jaxcompat._revive.needs import Needs
from jaxcompat._revive.planner import Planner
from jaxcompat._revive.project import install_project
from jaxcompat._revive.python import Python
from jaxcompat._revive.releases import Releases
from jaxcompat._revive.stack import Stack
from jaxcompat._verify import PLAIN
from jaxcompat._verify.stacks import RealStack

_VERSION = 1
_NUMERICAL = ("numpy", "scipy")


class Plain:
    """Its methods raise RevivalError."""

    def __init__(self, folder: Path, root: Path, uv: Uv, say: Callable[[str], None]) -> None:
        self.environment, self._uv, self._say = Environment(folder, root), uv, say
        record = self.environment.record
        self.record: dict[str, Any] = record.get(PLAIN, {"version": _VERSION})
        if "python" in record or self.record.get("version") != _VERSION:
            raise RevivalError(f"{folder} was made for another purpose; delete it, or name another")

    def serves(self, *inputs: object) -> bool:
        return self.record.get("inputs") == digest(*inputs) and self.environment.python.exists()

    def save(self, *inputs: object, **facts: object) -> None:
        self.record |= facts | ({"inputs": digest(*inputs)} if inputs else {})
        self.environment.save(**{PLAIN: self.record})

    def build_original(self, code: Path, needs: Needs, day: date, stack: RealStack) -> None:
        row, build, needs = stack.environment, stack.build, deepcopy(needs)
        self._begin(stack.python, stack)
        if row.release <= OLDEST_SUPPORTED:  # These releases have no wheel.
            self._uv.read_once(f"jax=={row.jax}")
        wanted = [
            f"jax=={row.jax}",
            "scipy",
            *(build.needs if build else [f"jaxlib=={row.jaxlib}"]),
        ]
        caps = [
            f"{name}<={getattr(row, name)}"
            for name in (*_NUMERICAL, "ml_dtypes")
            if getattr(row, name)
        ]
        caps += [f"numpy>={build.oldest_numpy}"] if build else []
        latest = max(day, dates.released_on(row.release), stack.python.first_supported)
        if build:
            # A jaxlib that stands in for an older one needs the NumPy of its own time.
            floor = Query("numpy", f">={build.oldest_numpy}", is_lowest=True, needs_wheel=True)
            upload = Index(self._uv, stack.python).find(floor)
            latest = max(latest, (upload and upload.day) or latest)
        options = [
            f"--exclude-newer-package={n}={latest}T23:59:59Z" for n in (*_NUMERICAL, "ml-dtypes")
        ]
        options += [f"--only-binary={name}" for name in _NUMERICAL]
        try:
            resolved = self._uv.resolve(
                [*wanted, *caps, *_limits(needs, _NUMERICAL)], options=options
            )
        except UvError:
            resolved = self._uv.resolve([*wanted, *caps], options=options)
        needs.excluded |= {"jaxlib"} if build else set()
        needs.wanted.pop("jaxlib", None)
        self._install(resolved)
        real_jax.check_that_it_computes(self.environment.python)

        def with_their_numpy(libraries: list[Library]) -> list[Library]:
            """Some, such as numba, refuse a NumPy that is newer than they know."""
            others = [each.requirement for each in libraries if each.name not in _NUMERICAL]
            pins = [f"{e.name}=={e.version}" for e in libraries if e.name in _NUMERICAL]
            absent = [f"{name}; sys_platform == 'none'" for name in needs.excluded]
            with suppress(UvError):
                fitted = self._uv.resolve([*others, *caps], [*others, *absent], pins, options)
                return [
                    each._replace(version=str(fitted[each.name].version))
                    if each.name in _NUMERICAL
                    else each
                    for each in libraries
                ]
            return libraries

        self._fill(code, needs, day, stack.python, resolved, with_their_numpy)

    def build_todays(self, code: Path, needs: Needs, python: Python) -> None:
        self._begin(python, None)
        resolved = self._uv.resolve(["jax", "scipy", *_limits(needs, known.STACK)])
        self._fill(code, deepcopy(needs), date.today(), python, resolved, list)

    def _begin(self, python: Python, stack: RealStack | None) -> None:
        environment, build = self.environment, stack.build if stack else None
        base = f"{python} {build.jaxlib if build else ''}"
        if self.record.get("base", base) != base or not environment.python.exists():
            if environment.python.exists() and (
                by_hand := set(environment.installed_by_hand()) - {"jaxlib"}
            ):
                raise RevivalError(
                    f"{environment.folder} needs another Python, and has "
                    f"{', '.join(sorted(by_hand))} that you installed; delete it"
                )
            environment.remove_python()
            real_jax.create(self._uv, environment.folder, python, build)
        self.save(base=base, inputs=None)
        self._uv.python = environment.python

    def _install(self, libraries: dict[str, Resolved]) -> None:
        self.environment.save(names=sorted({*self.environment.record.get("names", ()), *libraries}))
        pins = (f"{name}=={each.version}" for name, each in libraries.items())
        self._uv.install(self.environment.python, pins)

    def _fill(
        self,
        code: Path,
        needs: Needs,
        day: date,
        python: Python,
        resolved: dict[str, Resolved],
        adjust: Callable[[list[Library]], list[Library]],
    ) -> None:
        uv, environment = self._uv, self.environment
        needs.honour_ties(cache(uv.indexes))
        date_branches(needs, day, uv.scratch)
        # What else JAX needs is an ordinary library, on which the project has its say.
        kept = {
            n: e.version
            for n, e in resolved.items()
            if e.version and n in {*known.STACK, "flatbuffers"}
        }
        if "flatbuffers" in kept:
            needs.forced.setdefault("flatbuffers", SpecifierSet(f"<={kept.pop('flatbuffers')}"))
        for name in resolved.keys() - kept.keys():
            needs.add(name, "JAX needs it")
        ladder = Ladder(uv, [Rung(python, kept["numpy"].major < 2)], {})
        stack = Stack(kept, {}, Demand(), None)
        planner = Planner(uv, Releases(uv, needs, stack, ladder, Lessons(), day, self._say))
        while True:
            libraries = adjust(planner.plan())
            names = [each.name for each in libraries]
            self._say(f"installing {len(libraries)} packages in {environment.folder.name}")
            uv.uninstall(environment.python, set(environment.record.get("names", ())) - {*names})
            environment.save(names=names)
            try:
                uv.install(environment.python, [each.requirement for each in libraries])
                break
            except UvError as error:
                planner.setbacks.get_past(error)
        install_project(code, needs, environment, uv, day)
        self.save(libraries={each.name: each.version for each in libraries}, python=str(python))


def _limits(needs: Needs, names: Iterable[str]) -> list[str]:
    return [f"{name}{needs.limits[name][0]}" for name in names if name in needs.limits]
