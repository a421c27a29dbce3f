"""A project's original environment: the real JAX of its era, with the libraries of its day."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, release
from jaxcompat._matrix import conda
from jaxcompat._matrix.real_jax import WrongPairing
from jaxcompat._revive import RevivalError, known
from jaxcompat._revive.dating import Dating, date_project
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.request import Request
from jaxcompat._verify.model import Side
from jaxcompat._verify.plain import Plain
from jaxcompat._verify.stacks import RealStack, stacks_for

DEFAULT_FOLDER = ".venv-original"
_STACKS_TO_TRY, _STACKS_TO_RUN_ON, _MOST_ADDED = 8, 4, 6
_MISSING_MODULE = re.compile(
    r"^(?:E +)?ModuleNotFoundError: No module named '([\w.]+)'", re.MULTILINE
)
_IN_A_LIBRARYS_IMPORT = re.compile(
    r'site-packages/(?!jax/|jaxlib/)\S+(", line \d+, |:\d+: )in <module>(?![\s\S]*in <module>)'
)
_DAYS_TO_GO_BACK = {0: 60, 60: 240}
_OF_JAX = re.compile(r"site-packages/jax(lib)?/|\bjax\b.*\n?\Z")


class Original:
    """Its methods raise RevivalError.

    Args:
        request: Its root holds the old code, and may be a checkout outside the project.
        dating: By default it is worked out as `revive` does.
    """

    def __init__(
        self,
        request: Request,
        dating: Dating | None,
        plain: Plain,
        uv: Uv,
        say: Callable[[str], None],
    ) -> None:
        # A release of JAX or NumPy that was asked for is meant for today's side.
        added = [
            e for e in request.added if canonicalize_name(Requirement(e).name) not in known.STACK
        ]
        self._request, self._plain = replace(request, added=added), plain
        self._uv, self._say = uv, say
        sources = request.sources()
        self._needs, declared = self._request.survey(sources)
        self.dating = dating or date_project(request.root, request.as_of, sources, declared)
        if self.dating.release is None:
            raise RevivalError(
                f"the project gets today's results: {self.dating.reason}. "
                "Name an older release with --as-of."
            )
        self.era = self.dating.release
        self._inputs = request.root, self.dating[:2], self._needs.signature()
        self._added: list[str] = list(plain.record.get("added", ()))
        is_served = plain.serves(*self._inputs)
        self._failed_on: list[str] = list(plain.record.get("failed_on", ())) if is_served else []
        self._days_back: int = plain.record.get("days_back", 0) if is_served else 0
        self._wrongly_paired: set[RealStack] = set()

    @property
    def _day(self) -> date:
        return self.dating.day - timedelta(self._days_back)

    @property
    def _lacks_conda(self) -> bool:
        return self.era < OLDEST_SUPPORTED and not conda.program()

    @property
    def is_a_substitute(self) -> bool:
        """Whether a failure has moved it away from the project's own JAX or day."""
        return bool(self._failed_on or self._days_back)

    @property
    def side(self) -> Side:
        record = self._plain.record
        jax = record["libraries"]["jax"]
        python = self._plain.environment.python
        return Side(f"JAX {jax}", python, jax, record["libraries"], self._request.root)

    @property
    def notes(self) -> list[str]:
        jax, jaxlib = release(self.side.jax), release(self._plain.record["jaxlib"])
        if jax != self.era:
            has_run = str(self.era) in self._failed_on
            why = "does not run the command" if has_run else "cannot be installed here"
            if self._lacks_conda:
                why = conda.MISSING
            return [f"JAX {self.era} {why}, so JAX {jax} stands in for it"]
        own = dates.jaxlib_beside(max(jax, release("0.2.1")))
        is_other = jax < OLDEST_SUPPORTED and jaxlib != own
        return [f"jaxlib {own} is not to be had, so the original has {jaxlib}"] * is_other

    def build(self) -> None:
        if not self._plain.serves(*self._inputs):
            self._build()

    def mend(self, errors: str) -> bool:
        """For a command that failed there. Whether the environment is now another."""
        missing = _MISSING_MODULE.findall(errors)
        name = known.distribution_of(missing[-1]) if missing else None
        if name and name not in {*self._added, *self.side.libraries, *known.STACK}:
            if len(self._added) >= _MOST_ADDED:
                return False
            self._say(f"the original also needs {name}")
            self._added.append(name)
        elif _OF_JAX.search(errors) and len(self._failed_on) + 1 < _STACKS_TO_RUN_ON:
            self._say(f"the command fails on {self.side.name}, so the next nearest is tried")
            self._failed_on.append(self.side.jax)
        elif _IN_A_LIBRARYS_IMPORT.search(errors) and self._days_back in _DAYS_TO_GO_BACK:
            # People install once and work on for months, so a pin may not suit the last day.
            self._days_back = _DAYS_TO_GO_BACK[self._days_back]
            self._say(f"a library does not import, so those of {self._day} are tried")
        else:
            return False
        self._build()
        return True

    def forget(self) -> None:
        """For when no other release did better. The next run starts from the nearest again."""
        if self._plain.environment.folder.exists():
            self._plain.save(inputs=None)

    def _build(self) -> None:
        for name in self._added:
            self._needs.add(name, "the command imports it")
        stacks = stacks_for(self.era, self._day, self._uv)
        untried = (each for each in stacks if each.environment.jax not in self._failed_on)
        errors = []
        with self._plain.environment.removed_on_failure():
            for stack in islice(untried, _STACKS_TO_TRY):
                if stack in self._wrongly_paired:
                    continue
                jax = f"JAX {stack.environment.jax} and jaxlib {stack.jaxlib}"
                self._say(f"building the original: {jax} on Python {stack.python}")
                try:
                    self._plain.build_original(self._request.root, self._needs, self._day, stack)
                except RevivalError as error:
                    errors.append(str(error))
                    if isinstance(error, WrongPairing):
                        self._wrongly_paired.add(stack)
                        continue
                    break
                facts = {"jaxlib": stack.jaxlib, "added": self._added, "failed_on": self._failed_on}
                self._plain.save(*self._inputs, **facts, days_back=self._days_back)
                return
            cause = errors[-1] if errors else "no Python that it runs on can be had"
            if self._lacks_conda:
                cause = f"it {conda.MISSING}"
            raise RevivalError(f"cannot build the original, with JAX {self.era}:\n{cause}")
