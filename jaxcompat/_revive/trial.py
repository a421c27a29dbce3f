"""Tries the project's imports in the new environment. This file is also the script that does."""

from __future__ import annotations

import json
import subprocess
import sys
import traceback
from pathlib import Path
from typing import NamedTuple

from jaxcompat._era import distribution_of

_SECONDS = 600
_QUIETLY = {"JAX_PLATFORMS": "cpu", "MPLBACKEND": "agg", "PYTHONPATH": ""}


class Fault(NamedTuple):
    module: str
    error: str
    missing: str | None
    """The module that was not found."""
    libraries: list[str]
    """The distributions in the traceback, innermost first."""


def faults_of(
    python: Path, modules: list[str], packages: list[Path], variables: dict[str, str]
) -> list[Fault]:
    """`packages` are the project's own, which may use a library as they are imported."""
    from tempfile import TemporaryDirectory

    faults: list[Fault] = []
    waiting = [(module, "") for module in modules] + [(p.name, str(p.parent)) for p in packages]
    with TemporaryDirectory() as folder:
        log = Path(folder, "log")
        while waiting:
            log.write_text("")
            try:
                done = subprocess.run(
                    [python, "-c", Path(__file__).read_text(encoding="utf-8"), log],
                    input=json.dumps(waiting).encode(),
                    cwd=folder,
                    env={**variables, **_QUIETLY},
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    timeout=_SECONDS,
                )
                end = f"Python exited with {done.returncode}"
            except subprocess.TimeoutExpired:
                end = f"it was still going after {_SECONDS} seconds"
            results = [json.loads(line) for line in log.read_text().splitlines()]
            faults += [Fault(*result) for result in results if result]
            if not (waiting := waiting[len(results) :]):
                break
            crashed = waiting[0][0].partition(".")[0]
            faults.append(Fault(crashed, end, None, []))
            waiting = [each for each in waiting if each[0].partition(".")[0] != crashed]
    return faults


def _try(module: str, home: str) -> Fault | None:
    if home:
        sys.path.insert(0, home)
        sys.dont_write_bytecode = True
    parent, _, name = module.rpartition(".")
    try:
        if name.isidentifier():
            code = f"from {parent} import {name}" if parent else f"import {name}"
            exec(code, {"__name__": "__main__"})
    except Exception as error:
        frames = reversed(traceback.extract_tb(error.__traceback__))
        files = (Path(frame.filename) for frame in frames)
        owners = (distribution_of(file) for file in files if file.is_absolute())
        libraries = list(dict.fromkeys(owner.name for owner in owners if owner))
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        message = f"{type(error).__name__}: {error}".strip().splitlines()[0]
        return Fault(module, message, missing, libraries)
    return None


if __name__ == "__main__":
    with Path(sys.argv[1]).open("a", buffering=1) as results:
        for each in json.load(sys.stdin):
            print(json.dumps(_try(*each)), file=results)
