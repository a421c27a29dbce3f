"""What is known about the age of some code, and what follows from it."""

import datetime
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from jaxcompat._catalog.dates import released_on
from jaxcompat._catalog.releases import Release, release

Kind = Literal[
    "flag",
    "setting",
    "pin",
    "lock",
    "jaxlib",
    "bound",
    "library",
    "commit",
    "saved",
    "name",
    "numpy",
    "release",
    "build",
    "migration",
]
Role = Literal["needed", "respelling", "annotation", "dead"]
"""How much the use of a name says, the most first. A respelling is a new name for an old thing."""
AsOf = str | Release | None
NO_EVIDENCE = "nothing shows that the code is older"


class Contradiction(ValueError):
    """The evidence points to releases that give the code different results."""


class Evidence(NamedTuple):
    """Releases are text here, so that the cache can hold them."""

    kind: Kind
    text: str
    file: str | None = None
    line: int | None = None
    points_to: str | None = None
    since: str | None = None
    """The first release that this allows."""
    until: str | None = None
    """The first later release that it does not."""
    deprecated: str | None = None
    is_weak: bool = False
    """It gives way to other evidence, and never contradicts it."""
    day: str | None = None
    """A commit's."""
    is_sustained: bool = False
    """The commit ended a long stretch of work."""
    role: Role = "needed"
    holder: str | None = None
    """The definition that a name is used in, if nothing in its own file calls that."""

    def __str__(self) -> str:
        if self.file is None:
            return self.text
        place = shortened(self.file) + (f":{self.line}" if self.line else "")
        return f"{self.text} ({place})"

    def is_too_new_for(self, jax: Release) -> bool:
        return self.since is not None and jax < release(self.since)

    def is_too_old_for(self, jax: Release) -> bool:
        return self.until is not None and release(self.until) <= jax

    def allows(self, jax: Release) -> bool:
        return not self.is_too_new_for(jax) and not self.is_too_old_for(jax)


class Source(NamedTuple):
    file: str
    imports: Sequence[str] = ()
    uses_jax: bool = False
    evidence: Sequence[Evidence] = ()
    changes: Sequence[tuple[str, str]] = ()
    """What it uses whose result changed, each with the release that changed it."""
    size: int = 0
    """How many operations it holds, if it uses JAX."""
    may_launch: bool = False
    """It may run code that it does not import by name."""


class Era(NamedTuple):
    release: Release | None
    """None if the code gets the results of the installed JAX."""
    reason: str
    evidence: tuple[Evidence, ...] = ()
    """What decided it comes first."""
    notices: tuple[str, ...] = ()
    hinges: tuple[str, ...] = ()
    """Where only a range is known: what the code uses that differs within that range."""
    uses_jax: bool = False
    """Whether any of the project's code that was read imports JAX, or a library of JAX's."""

    @property
    def date(self) -> datetime.date | None:
        """The day on which the release came out."""
        return (self.release and released_on(self.release)) or None

    @property
    def is_stated(self) -> bool:
        """Whether the user named it, by the flag or in `[tool.jaxcompat]`."""
        return bool(self.evidence) and self.evidence[0].kind in ("flag", "setting")

    def __str__(self) -> str:
        jax = f"JAX {self.release}" if self.release else "the installed JAX"
        more = f" and {len(self.hinges) - 3} more" if len(self.hinges) > 3 else ""
        hinges = f"; that choice matters to {', '.join(self.hinges[:3])}{more}"
        return printable(f"results of {jax}: {self.reason}{hinges if self.hinges else ''}")


def shortened(file: str) -> str:
    return file.removeprefix(f"{Path.cwd()}{os.sep}")


def printable(text: str) -> str:
    """A file's name must not start a line of its own, or steer the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
