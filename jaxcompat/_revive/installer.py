"""Runs uv, which does all resolving and installing."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from packaging.utils import canonicalize_name
from packaging.version import Version
from uv import find_uv_bin

from jaxcompat._revive import RevivalError

_CULPRIT = re.compile(
    r"Failed to (?:download and build|build|download) `([\w.-]+)(?:==([^`\s]+))?"
    r"|Because (?:[a-z ]*? versions? of |only |you require )?([\w.-]+)"
)


class UvError(RevivalError):
    def __init__(self, output: str) -> None:
        lines = [line for line in output.splitlines() if line and not line.startswith("warning:")]
        super().__init__("\n".join(lines if len(lines) < 20 else [*lines[:6], "...", *lines[-12:]]))
        found = _CULPRIT.search(" ".join(output.split()))
        self.name = canonicalize_name(found[1] or found[3]) if found else None
        self.unbuilt = Version(found[2]) if found and found[2] and "build" in found[0] else None


class Resolved(NamedTuple):
    version: Version | None
    url: str | None
    parents: frozenset[str]


class Uv:
    """Works in a folder of its own, where no settings of the project can reach it."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.python = Path(sys.executable)
        """The one to resolve for."""
        # Old build scripts import `pkg_resources`.
        self._building = ["--build-constraints", self._file("build.txt", ["setuptools<82"])]

    def indexes(self) -> list[str]:
        """As the user has configured uv."""
        nothing = self._file("none.in", [])
        listed = self._run("pip", "compile", nothing, "--python", self.python, "--emit-index-url")
        extra = re.findall(r"^--extra-index-url (\S+)", listed, re.MULTILINE)
        return [*extra, *re.findall(r"^--index-url (\S+)", listed, re.MULTILINE)]

    def resolve(
        self,
        requirements: Iterable[str],
        overrides: Iterable[str] = (),
        preferences: Iterable[str] = (),
        strategy: str = "highest",
    ) -> dict[str, Resolved]:
        """uv keeps each version that it finds in its output file, where the requirements allow."""
        output = self._file("resolved.txt", preferences)
        listed = self._run(
            *("pip", "compile", self._file("wanted.in", requirements), "--output-file", output),
            *("--overrides", self._file("overrides.txt", overrides), "--resolution", strategy),
            *("--python", self.python, "--annotation-style", "line", "--no-sources"),
            *self._building,
        )
        lines = re.findall(r"^([\w.-]+)(?:==(\S+)| @ (\S+)).*?(?:# via (.*))?$", listed, re.M)
        return {
            name: Resolved(
                Version(version) if version else None,
                url or None,
                frozenset(word for word in via.split(", ") if word and " " not in word),
            )
            for name, version, url, via in lines
        }

    def create(self, folder: Path, python: str | Path) -> None:
        self._run("venv", "--no-project", "--allow-existing", f"--python={python}", folder)

    def install(self, python: Path, requirements: Iterable[str], *options: str) -> None:
        listed = self._file("install.txt", requirements)
        options = ("--no-deps", "--no-sources", *self._building, *options)
        self._run("pip", "install", "--python", python, "--requirements", listed, *options)

    def uninstall(self, python: Path, names: Iterable[str]) -> None:
        if names := list(names):
            self._run("pip", "uninstall", "--python", python, "--", *names)

    def _file(self, name: str, lines: Iterable[str]) -> str:
        lines = list(lines)
        for line in lines:
            if not line.isprintable() or line.startswith("-") or re.search(r"\s-|\$\{", line):
                raise RevivalError(f"{line!r} is not a plain requirement")
        (self.scratch / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return name

    def _run(self, *words: str | Path) -> str:
        done = subprocess.run(
            [find_uv_bin(), "--color", "never", "--no-progress", *words],
            cwd=self.scratch,
            env={"GIT_TERMINAL_PROMPT": "0", **os.environ, "UV_NO_WRAP": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise UvError(done.stderr)
        return done.stdout
