"""Runs uv, which does all resolving and installing."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from packaging.utils import canonicalize_name
from packaging.version import Version
from uv import find_uv_bin

from jaxcompat._revive import RevivalError, stalled_builds
from jaxcompat._revive.credentials import without_credentials
from jaxcompat._revive.environment import site_folders_in
from jaxcompat._revive.old_builds.wheels import repack

_CULPRIT = re.compile(
    r"Failed to (?:download and build|build|download) `([\w.-]+)(?:==([^`\s]+))?"
    r"|Because (?:[a-z ]*? versions? of |only |you require )?([\w.-]+)"
)
_MISREAD = re.compile(r"Metadata for `([\w.-]+)` \(v(\S+)\) could not be parsed")
_COMPILER = re.compile(r"error: command '|build_ext|\b(cargo|cmake|meson|rustc)\b", re.IGNORECASE)
_HERE = Path(__file__).parent
_FOR_OLD_BUILDS = (
    _HERE / "old_builds/sitecustomize.py",
    _HERE.parent / "_legacy/old_python/imp.py",
)


class UvError(RevivalError):
    def __init__(self, output: str) -> None:
        self.output = output = without_credentials(output)
        lines = [line for line in output.splitlines() if line and not line.startswith("warning:")]
        super().__init__("\n".join(lines if len(lines) < 20 else [*lines[:6], "...", *lines[-12:]]))
        found = _CULPRIT.search(" ".join(output.split()))
        self.name = canonicalize_name(found[1] or found[3]) if found else None
        self.unbuilt = Version(found[2]) if found and found[2] and "build" in found[0] else None
        self.is_unsatisfiable = "No solution found" in output
        self.has_stalled = output.endswith(stalled_builds.NOTE)
        self.misread = [f"{name}=={version}" for name, version in _MISREAD.findall(output)]
        """The releases whose metadata uv refuses."""


class Resolved(NamedTuple):
    version: Version | None
    url: str | None
    parents: frozenset[str]


class _Departure(NamedTuple):
    """uv chose another release than the one that it was to prefer."""

    preferred: str
    chosen: str
    parents: frozenset[str]


class Uv:
    """Works in a folder of its own, where only the user's and the system's settings reach it."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        # uv would look for settings in the folders above, and anyone may write to `/tmp`.
        self._file("pyproject.toml", ["[tool.uv.workspace]"])
        self.python = Path(sys.executable)
        """The one to resolve for."""
        self.build_limits: list[str] = []
        """On what builds are given."""
        self.wheels = scratch / "wheels"
        """Those that we had to make ourselves."""
        self._stand_ins = scratch / "stand-ins"
        """Wheels that only the resolver sees, in place of sources."""
        self._stood_in: set[tuple[Path, str]] = set()
        self._answered: dict[str, Resolved] = {}
        """What uv last chose for each name, from a fresh list."""
        self._departures: set[_Departure] = set()
        """Those that uv has made with a fresh list."""
        self._tried: set[tuple[Path, str]] = set()
        self._variables = {"GIT_TERMINAL_PROMPT": "0", **os.environ, "UV_NO_WRAP": "1"}
        # uv sees only the Pythons that pyenv has switched on.
        pyenv = Path(os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv"))  # noqa: PTH111
        folders = [os.environ.get("PATH", os.defpath), *sorted(pyenv.glob("versions/3.*/bin"))]
        self._variables["PATH"] = os.pathsep.join(map(str, folders))

    def indexes(self) -> list[str]:
        """As the user has configured uv."""
        listed = self._run("pip", "compile", "-", "--python", self.python, "--emit-index-url")
        return re.findall(r"^--(?:extra-)?index-url (\S+)", listed, re.MULTILINE)

    def describe(self, requirements: Iterable[str], *options: str) -> str:
        """A `pylock.toml` of these alone. Nothing is downloaded or built, and threads may ask."""
        return self._run(
            *("pip", "compile", "-", "--no-deps", "--format", "pylock.toml"),
            *("--python", self.python),
            *options,
            given=_as_text(requirements),
        )

    def resolve(
        self,
        requirements: Iterable[str],
        overrides: Iterable[str] = (),
        preferences: Iterable[str] = (),
        options: Iterable[str] = (),
        is_draft: bool = False,
        is_lowest: bool = False,
    ) -> dict[str, Resolved]:
        """uv keeps each version that it finds in its output file, where the requirements allow.

        In a draft, a library with no preference may have any release that uv's cache holds.
        """
        preferences = list(preferences)
        preferred = {each.partition("==")[0]: each for each in preferences}
        words: tuple[str | Path, ...] = (
            *("pip", "compile", self._file("wanted.in", requirements), "-o", "resolved.txt"),
            *("--overrides", self._file("overrides.txt", overrides), *options),
            *("--resolution", "lowest-direct" if is_lowest else "highest"),
            *("--python", self.python, "--annotation-style", "line", "--no-sources"),
        )
        # uv passes over what its cache lacks, so only an answer that was expected is trusted.
        # Earlier answers say nothing about which release is the lowest, but a floor does.
        if preferences and (is_draft or not is_lowest):
            self._file("resolved.txt", preferences)
            with suppress(UvError):
                resolved = _parsed(
                    self._run(*words, *self._for_builds(self._stand_ins), "--offline")
                )
                free = {name: resolved[name] for name in resolved.keys() - preferred.keys()}
                expected = set() if is_lowest else self._departures
                if _departures(resolved, preferred) <= expected and (
                    is_draft or self._are_fresh(free)
                ):
                    return resolved
        self._file("resolved.txt", preferences)
        resolved = _parsed(self._run_building(*words, links=[self._stand_ins]))
        self._answered |= resolved
        self._departures |= _departures(resolved, preferred)
        return resolved

    def _are_fresh(self, chosen: dict[str, Resolved]) -> bool:
        """Whether uv has chosen each from a fresh list before, or the index has nothing newer."""
        answered = _pins(self._answered)
        others = {name: each for name, each in chosen.items() if _pins({name: each}) - answered}
        if not others or any(each.url for each in others.values()):
            return not others
        newest = self._run(
            *("pip", "compile", "-", "--no-deps", "--overrides", "overrides.txt"),
            *("--python", self.python),
            *self._for_builds(self._stand_ins),
            given=_as_text(others),
        )
        if is_newest := _pins(_parsed(newest)) == _pins(others):
            self._answered |= others
        return is_newest

    def read_once(self, release: str) -> None:
        """Builds a release that has only its source, so that later resolutions read a wheel.

        Where an index lets nothing be cached, as many mirrors do, uv would fetch the source and run
        its build script in every resolution. A build that fails here fails again when it matters.
        """
        if (self.python, release) not in self._stood_in:
            self._stood_in.add((self.python, release))
            with suppress(UvError):
                repack(self.unpack(release, *self._for_builds()), self._stand_ins)

    def create(self, folder: Path, python: str | Path) -> None:
        options = ("--no-project", "--allow-existing", "--relocatable")
        self._run("venv", *options, f"--python={python}", folder)

    def install(self, python: Path, requirements: Iterable[str]) -> None:
        listed = self._file("install.txt", requirements)
        options = ("--no-deps", "--no-sources")
        self._run_building("pip", "install", "--python", python, "--requirements", listed, *options)
        # uv leaves the bytecode of single modules. Python would run it for another release's
        # file that has the same size, and was unpacked in the same second.
        for site in site_folders_in(python.parents[1]):
            shutil.rmtree(site / "__pycache__", ignore_errors=True)

    def install_for(self, project: Path, python: Path, arguments: Iterable[str]) -> None:
        """With all that they need. These are pip's arguments, and the project's settings hold."""
        self._run("pip", "install", "--directory", project, "--python", python, *arguments)

    def install_the_old_way(self, python: Path, url: str, day: date) -> None:
        """Old scripts import the project, its libraries, or names that Python has dropped."""
        words = ("pip", "install", "--python", python, "--no-deps", "--no-sources", url)
        # The build may need tools that the environment has no use for, or those of its `day`.
        ways = ["--no-build-isolation"], self._for_builds(), ["--exclude-newer", str(day)]
        errors = []
        for options in ways:
            try:
                self._run(*words, *options, is_old=True)
                return
            except UvError as error:
                errors.append(error)
        # Only the first way has the project's libraries, so the second may merely miss one.
        raise errors[0 if "No module named" in errors[1].output else 1]

    def unpack(
        self, requirement: str, *options: str, python: str = "", is_old: bool = False
    ) -> Path:
        """Into a new folder, without what it needs."""
        folder = Path(mkdtemp(dir=self.scratch))
        self._run(
            *("pip", "install", f"--python={python or self.python}", "--target", folder),
            *("--no-deps", "--no-sources", *options, "--", requirement),
            is_old=is_old,
        )
        return folder

    def unpack_any(self, release: str) -> Path:
        """Even one that builds only the old way."""
        folder = Path(mkdtemp(dir=self.scratch))
        words = ("pip", "install", "--python", self.python, "--target", folder, "--no-deps")
        self._run_building(*words, release)
        return folder

    def uninstall(self, python: Path, names: Iterable[str]) -> None:
        if names := list(names):
            self._run("pip", "uninstall", "--python", python, "--", *names)

    def _run_building(self, *words: str | Path, links: Iterable[Path] = ()) -> str:
        """A release that today's tools refuse is made into a wheel of ours, and tried again."""
        while True:
            try:
                return self._run(*words, *self._for_builds(*links))
            except UvError as error:
                if error.has_stalled or not self._make_a_wheel(error):
                    raise

    def _for_builds(self, *more_wheels: Path) -> list[str]:
        # Old build scripts import `pkg_resources`.
        limits = self._file("build.txt", ["setuptools<82", *self.build_limits])
        ours = [folder.name for folder in (self.wheels, *more_wheels) if folder.exists()]
        links = filter(None, [self._variables.get("UV_FIND_LINKS"), *ours])
        return ["-b", limits, *(["--find-links", ",".join(links)] if ours else [])]

    def _make_a_wheel(self, error: UvError) -> bool:
        is_compiled = _COMPILER.search(error.output)
        ways = [("", "setuptools<70")] * (not is_compiled or "cython" in error.output.lower())
        # A wheel with nothing compiled in it serves every Python.
        ways += [(">=3.8,<3.12", "setuptools<58")] * (not is_compiled)
        releases = [*error.misread, *([f"{error.name}=={error.unbuilt}"] if error.unbuilt else [])]
        for release in (each for each in releases if (self.python, each) not in self._tried):
            self._tried.add((self.python, release))
            for python, setuptools in ways:
                tools = self._file("old.txt", [setuptools, "cython<3", *self.build_limits])
                with suppress(UvError):
                    built = self.unpack(release, "-b", tools, python=python, is_old=True)
                    repack(built, self.wheels)
                    return True
        return False

    def _file(self, name: str, lines: Iterable[str]) -> str:
        (self.scratch / name).write_text(_as_text(lines), encoding="utf-8")
        return name

    def _run(self, *words: str | Path, given: str = "", is_old: bool = False) -> str:
        variables = dict(self._variables)
        if is_old:
            (path := self.scratch / "old-builds").mkdir(exist_ok=True)
            for file in _FOR_OLD_BUILDS:
                shutil.copy(file, path)
            variables["PYTHONPATH"] = str(path)
        with subprocess.Popen(
            [find_uv_bin(), "--color", "never", "--no-progress", *words],
            cwd=self.scratch,
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as process:
            output, errors = stalled_builds.wait_for(process, given)
        if process.returncode:
            raise UvError(errors)
        return output


def _parsed(listed: str) -> dict[str, Resolved]:
    lines = re.findall(r"^([\w.-]+)(?:==(\S+)| @ (\S+)).*?(?:# via (.*))?$", listed, re.MULTILINE)
    return {
        name: Resolved(
            Version(version) if version else None,
            url or None,
            frozenset(word for word in via.split(", ") if word and " " not in word),
        )
        for name, version, url, via in lines
    }


def _pins(resolved: dict[str, Resolved]) -> set[str]:
    return {f"{name}=={found.version or found.url}" for name, found in resolved.items()}


def _departures(resolved: dict[str, Resolved], preferred: dict[str, str]) -> set[_Departure]:
    departures = set()
    for name in resolved.keys() & preferred.keys():
        (chosen,) = _pins({name: resolved[name]})
        if chosen != preferred[name]:
            parents = _pins({each: resolved[each] for each in resolved[name].parents & {*resolved}})
            departures.add(_Departure(preferred[name], chosen, frozenset(parents)))
    return departures


def _as_text(requirements: Iterable[str]) -> str:
    lines = list(requirements)
    for line in lines:
        if not line.isprintable() or line.startswith("-") or re.search(r"\s-|\$\{", line):
            raise RevivalError(f"{without_credentials(line)!r} is not a plain requirement")
    return "".join(f"{line}\n" for line in lines)
