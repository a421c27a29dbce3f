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
from jaxcompat._revive.credentials import without_credentials
from jaxcompat._revive.dating import Dating

_TITLE = "# jaxcompat lock, version 2: "
_HEADING = re.compile(
    r"# jaxcompat lock, version (?P<format>[12]): written for (?:JAX (?P<jax>\S+)|today's JAX), "
    r"with the libraries of (?P<day>\S+), on Python (?P<python>3\.\d+t?)"
)
_END = "# End of the lock."
_IN_EVERY_LOCK = {"jax", "numpy", "scipy", "setuptools"}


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
            _END,
        ]
        draft = path.with_suffix(".new")
        draft.write_text(without_credentials("\n".join([*lines, ""])), encoding="utf-8")
        draft.replace(path)


def read_lock(path: Path) -> Lock:
    try:
        text = path.read_text(encoding="utf-8-sig")
        heading, *lines = [line.strip() for line in text.splitlines()] or [""]
        if not (era := _HEADING.fullmatch(heading)):
            raise ValueError("its first line is not that of a lock of version 1 or 2")
        if era["format"] == "2" and _END not in lines:
            raise ValueError("it is cut off")
        listed = [line for line in lines if line[:1] not in ("", "#")]
        # Version 1 has no last line of its own, but it has a reason after each library.
        lacks = _IN_EVERY_LOCK - {re.split(r"[= ]", line)[0] for line in listed}
        if era["format"] == "1" and (lacks or not (text.endswith("\n") or " # " in listed[-1])):
            raise ValueError("it is cut off")
        libraries = [_library(line) for line in listed]
        jax = known_release(era["jax"]) if era["jax"] else None
        dating = Dating(jax, date.fromisoformat(era["day"]), f"as {path.name} says")
        return Lock(dating, era["python"], libraries)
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
