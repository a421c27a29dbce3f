"""Builds environments with tox, keeps them between runs, and runs commands in them."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from jaxcompat._matrix import conda, tox_config
from jaxcompat._matrix.environments import Environment
from jaxcompat._matrix.project import Project

# virtualenv's words, and the failed step of uv, which may also have tried to download a Python.
_NO_INTERPRETER = re.compile(rb"could not find python interpreter|: exit \d+ .* venv -p ")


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


def jax_of(python: Path) -> str | None:
    """The release of JAX that an interpreter has, asked without the cost of importing it."""
    # Python 3.7, which the oldest releases may have, lacks `importlib.metadata`.
    question = (
        "import sys\n"
        "if sys.version_info < (3, 8): from jax import __version__ as v\n"
        "else: import importlib.metadata as m; v = m.version('jax')\n"
        "print(v)"
    )
    try:
        answer = subprocess.run([python, "-c", question], capture_output=True, text=True)
    except OSError:
        return None
    return answer.stdout.strip() or None


class Workspace:
    """tox only builds. Commands run apart from it, so a failed install is never a failed test."""

    def __init__(self, project: Project, progress: Callable[[str], None]) -> None:
        self.project = project
        self.folder = project.folder / ".tox" / "jaxcompat"
        self._progress = progress
        # Each editable install writes the project's metadata into the same folder.
        self._installing = threading.Lock()

    def python(self, environment: Environment) -> Path:
        """The environment's interpreter, built first if it is missing or stale."""
        if environment.release in conda.ENVIRONMENTS:
            return self._from_conda(environment)
        name = tox_config.name_of(environment, self.project)
        python = self.folder / name / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        config = tox_config.render([environment], self.project, ())
        stamp = self.folder / name / "jaxcompat-stamp"
        digest = hashlib.sha256((config + self.project.declarations).encode()).hexdigest()
        is_current = stamp.is_file() and stamp.read_text() == digest
        if not (is_current and jax_of(python) == environment.jax):
            self._build(environment, name, config, python)
            stamp.write_text(digest)
        return python

    def _from_conda(self, environment: Environment) -> Path:
        prefix = self.folder / f"conda-jax_{environment.jax}"
        stamp, requirements = prefix / "jaxcompat-stamp", self.project.requirements
        recipe = repr((environment, requirements, self.project.declarations))
        digest = hashlib.sha256(recipe.encode()).hexdigest()
        if not (stamp.is_file() and stamp.read_text() == digest):
            self._progress(f"JAX {environment.jax}: installing from conda-forge")
            log = self._log(environment, "install")
            with log.open("wb") as output:
                if not conda.build(environment, prefix, requirements, self.project.folder, output):
                    raise NotBuiltError(Result(environment, Status.INSTALL_FAILED, log))
            stamp.write_text(digest)
        return conda.python_in(prefix)

    def _build(self, environment: Environment, name: str, config: str, python: Path) -> None:
        self._progress(f"JAX {environment.jax}: installing")
        log = self._log(environment, "install")
        file = self.folder / f"{name}.toml"
        file.write_text(config, encoding="utf-8")
        places = ["-c", file, "--root", self.project.folder, "--workdir", self.folder]
        path = _path_with(self.project.python_for(environment))
        with log.open("wb") as output:
            done = subprocess.run(
                [sys.executable, "-m", "tox", "run", *places, "-e", name, "-r", "--notest"],  # type: ignore[list-item]
                env={**os.environ, "NO_COLOR": "1", "PATH": path},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        if done.returncode or jax_of(python) != environment.jax:
            is_missing = not python.exists() and _NO_INTERPRETER.search(log.read_bytes())
            status = Status.NO_INTERPRETER if is_missing else Status.INSTALL_FAILED
            raise NotBuiltError(Result(environment, status, log))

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
        program = shutil.which(command[0], path=path)
        if program is None or _is_another_pythons(Path(program), scripts):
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


def _path_with(python: str) -> str:
    """uv gives up at a pyenv shim for a Python that is not switched on, so the real one leads."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    folders = [Path(sys.base_prefix, "bin"), *sorted(pyenv.glob(f"versions/{python}.*/bin"))]
    found = [str(folder) for folder in folders if (folder / f"python{python}").is_file()]
    return os.pathsep.join([*found[:1], os.environ.get("PATH", os.defpath)])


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
