"""The lock: a requirements file of every library, which also holds the era and the reasons."""

from __future__ import annotations

import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from jaxcompat._catalog.releases import known_release
from jaxcompat._era.model import printable
from jaxcompat._revive import RevivalError
from jaxcompat._revive.dating import Dating

_TITLE = "# jaxcompat lock, version 1: "
_HEADING = re.compile(
    _TITLE
    + r"written for (?:JAX (\S+)|today's JAX), with the libraries of (\S+), on Python (3\.\d+)"
)


class Library(NamedTuple):
    name: str
    version: str
    url: str | None
    released: date | None
    reason: str

    @property
    def requirement(self) -> str:
        return f"{self.name} @ {self.url}" if self.url else f"{self.name}=={self.version}"


class Lock(NamedTuple):
    dating: Dating
    python: str
    libraries: list[Library]

    def write(self, path: Path) -> None:
        lines = [
            f"{_TITLE}{self.dating}, on Python {self.python}",
            "# To build the same environment: jaxcompat revive --lock THIS_FILE",
            *(
                f"{e.requirement}  # {e.released or '-'} {printable(e.reason)}"
                for e in self.libraries
            ),
        ]
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def read_lock(path: Path) -> Lock:
    try:
        heading, *lines = path.read_text(encoding="utf-8-sig").splitlines() or [""]
        if not (era := _HEADING.fullmatch(heading.strip())):
            raise ValueError("its first line is not that of a version 1 lock")
        libraries = [_library(line) for line in lines if line.strip()[:1] not in ("", "#")]
        jax = known_release(era[1]) if era[1] else None
        return Lock(
            Dating(jax, date.fromisoformat(era[2]), f"as {path.name} says"), era[3], libraries
        )
    except (OSError, ValueError) as error:
        raise RevivalError(f"cannot read the lock {path}: {error}") from None


def _library(line: str) -> Library:
    text, _, comment = line.partition(" # ")
    day, _, reason = comment.strip().partition(" ")
    released = date.fromisoformat(day) if re.fullmatch(r"\d{4}-\d\d-\d\d", day) else None
    parsed = Requirement(text)
    if not parsed.url and not re.fullmatch(r"==[^,*]+", str(parsed.specifier)):
        raise ValueError(f"{parsed.name} is not pinned")
    name = canonicalize_name(parsed.name)
    if name == "jaxcompat":
        raise ValueError("it lists jaxcompat, which is copied and never installed")
    return Library(name, str(parsed.specifier)[2:], parsed.url, released, reason)
