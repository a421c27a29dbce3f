"""Runs the command once, in the copy, under the watch, for a limited time."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from jaxcompat._matrix.workspace import program_in
from jaxcompat._runtime.runner import for_python
from jaxcompat._verify import Undecided
from jaxcompat._verify.model import Place, Run, Side, rows_of
from jaxcompat._verify.stage import Stage, undo

_WATCH = Path(__file__).with_name("inside")
_MOST_PRINTED = 20 * 1024**2
_DOWNLOADS = (".cache", ".keras", "tensorflow_datasets")


class Manner(NamedTuple):
    """What sets one run apart from another on the same side."""

    seed: int = 0
    hurries: bool = False
    """The project's clocks go faster, so that no time that it measures comes out the same."""
    traces: bool = False
    is_eager: bool = False
    xla_flags: str = ""


class Runner:
    def __init__(
        self, work: Path, root: Path, cwd: Path, words: Sequence[str], shared: set[Path]
    ) -> None:
        self._work, self._root, self._cwd, self._words, self._shared = (
            work,
            root,
            cwd,
            words,
            shared,
        )
        self._stages: dict[Path, Stage] = {}

    def run(self, side: Side, name: str, manner: Manner, seconds: float | None) -> Run:
        stage, folder = self._stage_for(side), self._work / name
        while folder.exists():
            folder = folder.with_name(f"{folder.name}+")
        for part in ("logs", "temporary"):
            (folder / part).mkdir(parents=True)
        command, start = _command(side, stage.words), time.monotonic()
        try:
            variables = self._variables(side, stage, folder, manner)
            status = _execute(command, stage.path_for(self._cwd), variables, folder, seconds)
            run = Run(side, folder, status, time.monotonic() - start)
        finally:
            written = undo(rows_of(folder / "logs/kept"), folder / "files-outside")
        written |= stage.clear(folder / "files")
        run.status = None if run.log("enough") else status
        run.files = {self._shown(real): kept for real, kept in sorted(written.items())}
        for path, place in run.log("writers"):
            if place:
                run.writers[self._shown(stage.real_path(Path(path)))] = Place(*place)
        run.output, run.errors = (
            stage.as_if_real(
                (folder / stream).read_bytes().decode(errors="backslashreplace")
            ).replace(str(folder / "temporary"), "TMPDIR")
            for stream in ("stdout", "stderr")
        )
        return run

    def _stage_for(self, side: Side) -> Stage:
        if side.code not in self._stages:
            top = self._work / "copies" / str(len(self._stages))
            self._stages[side.code] = Stage(
                top, self._root, side.code, self._words, self._cwd, self._shared
            )
        return self._stages[side.code]

    def _shown(self, real: Path) -> str:
        return (
            real.relative_to(self._root) if real.is_relative_to(self._root) else real
        ).as_posix()

    def _variables(self, side: Side, stage: Stage, folder: Path, manner: Manner) -> dict[str, str]:
        prefix, temporary = side.python.parents[1], str(folder / "temporary")
        caches = [Path.home() / each for each in _DOWNLOADS] + [
            os.getenv("XDG_CACHE_HOME") or prefix
        ]
        unguarded = [os.path.realpath(each) for each in (prefix, "/dev", "/proc", *caches)]
        settings = {
            **manner._asdict(),
            "work": str(self._work),
            "logs": str(folder / "logs"),
            "source": str(side.code),
            "copy": str(stage.path_for(self._root)),
            "unguarded": [each for each in unguarded if not self._root.is_relative_to(each)],
        }
        variables = {
            # The order of a set must not be left to chance, and nothing is shown or uploaded.
            **{"PYTHONHASHSEED": "0", "WANDB_MODE": "disabled", "MPLBACKEND": "agg"},
            **{name: value for name, value in os.environ.items() if name != "PYTHONHOME"},
            **{"PYTHONWARNINGS": "ignore", "PYTHONUNBUFFERED": "1", "GIT_OPTIONAL_LOCKS": "0"},
            **{"TMPDIR": temporary, "VIRTUAL_ENV": str(prefix), "COLUMNS": "200"},
            "PWD": str(stage.path_for(self._cwd)),
            "_JAXCOMPAT_WATCH": json.dumps(settings),
        }
        for name, first, separator in (
            ("PATH", str(side.python.parent), os.pathsep),
            ("PYTHONPATH", str(_WATCH), os.pathsep),
            ("PYTEST_PLUGINS", "_jaxcompat_watch.outcomes", ","),
        ):
            variables[name] = separator.join(filter(None, [first, variables.get(name)]))
        if manner.xla_flags:
            # JAX does not see these flags, and its cache would mix these programs with the usual.
            variables |= {"JAX_ENABLE_COMPILATION_CACHE": "false", "JAX_PLATFORMS": "cpu"}
        return variables | {"JAX_DISABLE_JIT": "1"} if manner.is_eager else variables


def _command(side: Side, words: Sequence[str]) -> list[str]:
    if words[0].endswith((".py", ".ipynb")):
        words = ["python", *words]
    if words[0] in ("python", "python3") and words[1:]:
        arguments = words[1:] if side.launcher else for_python(words[1:])
        return [str(side.python), *side.launcher, *arguments]
    is_a_path = os.sep in words[0]
    program = words[0] if is_a_path else program_in(side.python.parent, words[0])
    if program is None:
        raise Undecided(f"{side.name} has no command {words[0]!r}; `--with` can install one")
    return [program, *words[1:]]


def _execute(
    command: list[str], cwd: Path, variables: Mapping[str, str], folder: Path, seconds: float | None
) -> int | None:
    """None if it had to be stopped."""
    with (folder / "stdout").open("wb") as output, (folder / "stderr").open("wb") as errors:
        try:
            process = subprocess.Popen(
                command,
                cwd=cwd,
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                start_new_session=True,
            )
        except OSError as error:
            raise Undecided(f"cannot run {command[0]}: {error.strerror}") from None
        end = time.monotonic() + (seconds or float("inf"))
        try:
            while time.monotonic() < end and output.tell() + errors.tell() < _MOST_PRINTED:
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(min(1, end - time.monotonic()))
            return None
        finally:
            # Its workers go too, or they would write on into the next run.
            if os.name != "nt":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
