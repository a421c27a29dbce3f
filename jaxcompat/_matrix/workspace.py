"""Builds an environment for each release, keeps them between runs, and runs commands in them."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import threading
from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from jaxcompat._matrix import conda, real_jax
from jaxcompat._matrix.environments import Environment
from jaxcompat._matrix.project import Project
from jaxcompat._revive import RevivalError
from jaxcompat._revive.environment import python_in
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.python import Python


class Status(Enum):
    PASSED = "passed"
    FAILED = "failed"
    NO_INTERPRETER = "not run: Python is missing"
    INSTALL_FAILED = "not run: install failed"
    NO_COMMAND = "not run: command not found"

    @property
    def is_verdict(self) -> bool:
        """Whether it says anything about the code under test."""
        return self in (Status.PASSED, Status.FAILED)


class Result(NamedTuple):
    environment: Environment
    status: Status
    log: Path


class NotBuiltError(Exception):
    def __init__(self, result: Result) -> None:
        super().__init__(
            f"JAX {result.environment.jax} was {result.status.value}; see {result.log}"
        )
        self.result = result


class Workspace:
    """Commands run apart from the build, so a failed install is never a failed test."""

    def __init__(self, project: Project, progress: Callable[[str], None]) -> None:
        self.project = project
        self.folder = project.folder / ".tox" / "jaxcompat"
        self._progress = progress
        # Each editable install writes the project's metadata into the same folder.
        self._installing = threading.Lock()

    def python(self, environment: Environment) -> Path:
        """The environment's interpreter, built first if it is missing or stale."""
        folder = self.folder / f"jax-{environment.jax}"
        stamp, project = folder / "jaxcompat-stamp", self.project
        recipe = environment, project.python_for(environment), project.requirements
        digest = hashlib.sha256(repr((recipe, project.declarations)).encode()).hexdigest()
        is_current = stamp.is_file() and stamp.read_text() == digest
        if not (is_current and real_jax.jax_of(python_in(folder)) == environment.jax):
            self._progress(f"JAX {environment.jax}: installing")
            log = self._log(environment, "install")
            shutil.rmtree(folder, ignore_errors=True)
            try:
                with TemporaryDirectory(prefix="jaxcompat-") as scratch:
                    self._build(Uv(Path(scratch)), environment, folder)
            except RevivalError as error:
                log.write_text(f"{error}\n", encoding="utf-8")
                lacks_python = not (folder.exists() or environment.release in conda.ENVIRONMENTS)
                status = Status.NO_INTERPRETER if lacks_python else Status.INSTALL_FAILED
                raise NotBuiltError(Result(environment, status, log)) from None
            stamp.write_text(digest)
        return python_in(folder)

    def _build(self, uv: Uv, environment: Environment, folder: Path) -> None:
        arguments, build = [*environment.pins, *self.project.arguments_for_pip], None
        if environment.release in conda.ENVIRONMENTS:
            build = next(iter(conda.builds_for(environment.release)), None)
            if build is None:
                raise RevivalError(f"error: conda-forge has no jaxlib for JAX {environment.jax}")
            arguments += build.needs
        real_jax.create(uv, folder, Python.named(self.project.python_for(environment)), build)
        uv.install_for(self.project.folder, python_in(folder), arguments)
        if (found := real_jax.jax_of(python_in(folder))) != environment.jax:
            raise RevivalError(f"error: the project's requirements installed JAX {found}")
        if build:
            real_jax.check_that_it_computes(python_in(folder))

    def run(self, environment: Environment, command: Sequence[str]) -> Result:
        try:
            with self._installing:
                python = self.python(environment)
        except NotBuiltError as error:
            result = error.result
        else:
            self._progress(f"JAX {environment.jax}: running")
            log = self._log(environment, "command")
            result = Result(environment, self._execute(python.parent, command, log), log)
        self._progress(f"JAX {environment.jax}: {result.status.value}")
        return result

    def _execute(self, scripts: Path, command: Sequence[str], log: Path) -> Status:
        path = os.pathsep.join([str(scripts), os.environ.get("PATH", os.defpath)])
        program = program_in(scripts, command[0])
        if program is None:
            log.write_text(f"{command[0]} is not in the environment. Install it with --with.\n")
            return Status.NO_COMMAND
        with log.open("wb") as output:
            done = subprocess.run(
                [program, *command[1:]],
                cwd=self.project.folder,
                env={**os.environ, "PATH": path, "VIRTUAL_ENV": str(scripts.parent)},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        return Status.FAILED if done.returncode else Status.PASSED

    def _log(self, environment: Environment, step: str) -> Path:
        logs = self.folder / "logs"
        logs.mkdir(parents=True, exist_ok=True)
        (self.folder / ".gitignore").write_text("*\n")
        return logs / f"jax-{environment.jax}-{step}.log"


def program_in(scripts: Path, name: str) -> str | None:
    """What the name means once the environment is activated, unless that is another Python's."""
    program = shutil.which(name, path=os.pathsep.join([str(scripts), *os.get_exec_path()]))
    return None if program is None or _is_another_pythons(Path(program), scripts) else program


def _is_another_pythons(program: Path, scripts: Path) -> bool:
    """Such a program would test the JAX that is installed with it, and seem to test ours."""
    if program.parent == scripts:
        return False
    if program.name.startswith("python") or program.parent.name in ("shims", "Scripts"):
        return True
    with program.open("rb") as file:
        first_line = file.readline(1000)
    is_script = first_line.startswith(b"#!") and b"python" in first_line
    return is_script and b"/env " not in first_line
