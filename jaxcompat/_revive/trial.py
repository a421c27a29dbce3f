"""Tries the project's imports in the new environment. This file is also the script that does."""

from __future__ import annotations

import json
import subprocess
import sys
import sysconfig
import traceback
from collections.abc import Iterable
from importlib.metadata import packages_distributions
from pathlib import Path
from typing import NamedTuple


class Fault(NamedTuple):
    module: str
    error: str
    missing: str | None
    """The module that was not found."""
    libraries: list[str]
    """The distributions in the traceback, innermost first."""


def faults_of(python: Path, modules: Iterable[str], variables: dict[str, str]) -> list[Fault]:
    """The project is not on the path yet, so none of its code runs."""
    from tempfile import TemporaryDirectory

    faults: list[Fault] = []
    waiting = sorted(modules)
    with TemporaryDirectory() as folder:
        log = Path(folder, "log")
        while waiting:
            log.write_text("")
            done = subprocess.run(
                [python, "-c", Path(__file__).read_text(encoding="utf-8"), log],
                input=json.dumps(waiting).encode(),
                cwd=folder,
                env={**variables, "JAX_PLATFORMS": "cpu", "MPLBACKEND": "agg", "PYTHONPATH": ""},
                capture_output=True,
            )
            results = [json.loads(line) for line in log.read_text().splitlines()]
            faults += [Fault(*result) for result in results if result]
            if not (waiting := waiting[len(results) :]):
                break
            crashed = waiting[0].partition(".")[0]
            faults.append(Fault(crashed, f"Python exited with {done.returncode}", None, []))
            waiting = [module for module in waiting if module.partition(".")[0] != crashed]
    return faults


def _try(module: str) -> Fault | None:
    parent, _, name = module.rpartition(".")
    try:
        exec(
            f"from {parent} import {name}" if parent else f"import {name}", {"__name__": "__main__"}
        )
    except Exception as error:
        site_packages = Path(sysconfig.get_path("purelib"))
        files = [Path(frame.filename) for frame in traceback.extract_tb(error.__traceback__)]
        inside = [f.relative_to(site_packages) for f in files if f.is_relative_to(site_packages)]
        packages = dict.fromkeys(file.parts[0].removesuffix(".py") for file in reversed(inside))
        owners = packages_distributions()
        libraries = [owner for package in packages for owner in owners.get(package, ())]
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        message = f"{type(error).__name__}: {error}".strip().splitlines()[0]
        return Fault(module, message, missing, libraries)
    return None


if __name__ == "__main__":
    with Path(sys.argv[1]).open("a", buffering=1) as results:
        for each in json.load(sys.stdin):
            print(json.dumps(_try(each)), file=results)
