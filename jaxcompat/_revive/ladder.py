"""Which Python and which NumPy an environment gets.

The top rung has today's JAX. Each lower one has an older Python, or NumPy 1 and the newest JAX that
takes it, and is used only for a demand that the rungs above cannot meet.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from jaxcompat._revive import RevivalError, python
from jaxcompat._revive.index import Index, Query
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.python import Python, executable_of

# Old libraries were tried on the Pythons before this one, which also have more of their wheels.
_TOO_NEW = (3, 14)
_FOR_OLD_CODE = [Python((3, 13)), Python((3, 12))]
_WITH_NUMPY_2 = [*_FOR_OLD_CODE, Python((3, 11))]
_WITH_NUMPY_1 = [Python((3, 12)), Python((3, 11)), Python((3, 10))]


class Rung(NamedTuple):
    python: Python
    has_numpy_1: bool = False

    def __str__(self) -> str:
        return f"Python {self.python}" + " with NumPy 1" * self.has_numpy_1


class Stepped(Exception):
    """The ladder is on another rung, so the plan has to be made again."""


class Ladder:
    def __init__(self, uv: Uv, rungs: list[Rung], demands: dict[str, list[str]]) -> None:
        """`demands` names the rungs that each reason allows, and is kept up to date."""
        self._uv, self._rungs, self.demands = uv, rungs, demands
        self.rung = self._highest(demands.values()) or rungs[0]

    def ask(self, reason: str, suits: Callable[[Rung], bool]) -> None:
        """Raises `Stepped` if another rung suits, and every earlier demand too."""
        allowed = [str(rung) for rung in self._rungs if suits(rung)]
        if not allowed or suits(self.rung) or reason in self.demands:
            return
        if rung := self._highest([*self.demands.values(), allowed]):
            self.demands[reason], self.rung = allowed, rung
            raise Stepped

    def take_back(self, reason: str) -> None:
        """For a step that did not help. It is not taken again."""
        if self.demands.get(reason):
            self.demands[reason] = []
            self.rung = self._highest(self.demands.values()) or self._rungs[0]
            raise Stepped

    @property
    def reasons(self) -> list[str]:
        is_lower = self.rung != self._rungs[0]
        return [reason for reason, allowed in self.demands.items() if allowed and is_lower]

    def _highest(self, demands: Iterable[list[str]]) -> Rung | None:
        standing = list(filter(None, demands))
        fitting = (r for r in self._rungs if all(str(r) in allowed for allowed in standing))
        return next((rung for rung in fitting if _can_be_had(self._uv, rung.python)), None)


def rungs_from(top: Python, is_fixed: bool) -> list[Rung]:
    """`is_fixed` says that no other Python will do."""
    lower = [Rung(each) for each in _WITH_NUMPY_2 if each.version < top.version]
    lower += [Rung(each, has_numpy_1=True) for each in _WITH_NUMPY_1]
    return [Rung(top), *(rung for rung in lower if rung.python == top or not is_fixed)]


def top_python(uv: Uv, is_old: bool, wants_newest: bool, say: Callable[[str], None]) -> Python:
    """The running one, unless the project is too old for it or it is too old for today's JAX."""
    running = python.RUNNING
    is_too_new = is_old and running.version >= _TOO_NEW
    if not is_too_new and not (wants_newest and _lacks_the_newest_jax(uv, running)):
        return running
    if other := next((each for each in _FOR_OLD_CODE if _can_be_had(uv, each)), None):
        return other
    fault = "many old libraries fail on" if is_too_new else "today's JAX does not run on"
    say(f"{fault} Python {running}; install {_FOR_OLD_CODE[0]} and pass it to `--python`")
    return running


def _lacks_the_newest_jax(uv: Uv, running: Python) -> bool:
    if running.version >= _FOR_OLD_CODE[0].version:
        return False
    here, there = (Index(uv, each).find(Query("jax")) for each in (running, _FOR_OLD_CODE[0]))
    return here != there


def _can_be_had(uv: Uv, wanted: Python) -> bool:
    try:
        executable_of(uv, wanted)
    except RevivalError:
        return False
    return True
