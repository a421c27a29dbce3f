"""Tries the project's imports in the new environment. This file is also the script that does."""

from __future__ import annotations

import json
import re
import subprocess
import sys
import traceback
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from jaxcompat._era import distribution_of

_SECONDS = 600
_LONGEST = 200
_QUIETLY = {"JAX_PLATFORMS": "cpu", "MPLBACKEND": "agg", "PYTHONPATH": ""}
_NATIVE = re.compile(r"cannot open shared object|Library not loaded|DLL load failed|cannot load")


class Fault(NamedTuple):
    module: str
    error: str
    missing: str | None
    """The module that was not found."""
    libraries: list[str]
    """The distributions in the traceback, innermost first, and last the one that was asked."""
    is_the_callers: bool = False
    """The library loads, and has no such name."""
    lacking: str | None = None
    """The distribution in which another did not find a name."""

    @property
    def is_not_found(self) -> bool:
        """A module is missing, or a name that no installed library was asked for."""
        return bool(self.missing) or (self.error.startswith("ImportError") and not self.lacking)

    @property
    def is_of_the_system(self) -> bool:
        """No other release or Python would find a native library that the machine lacks."""
        return bool(_NATIVE.search(self.error))


def faults_of(
    python: Path,
    modules: list[str],
    attributes: list[str],
    packages: list[Path],
    variables: dict[str, str],
) -> list[Fault]:
    """`packages` are the project's own, which may use a library as they are imported."""
    from tempfile import TemporaryDirectory

    faults: list[Fault] = []
    waiting = [(module, "", False) for module in modules] + [(a, "", True) for a in attributes]
    waiting += [(package.name, str(package.parent), False) for package in packages]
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


def _try(module: str, home: str, is_attribute: bool) -> Fault | None:
    if home:
        sys.path.insert(0, home)
        sys.dont_write_bytecode = True
    parent, _, name = module.rpartition(".")
    try:
        if is_attribute:
            _look_up(module)
        elif name.isidentifier():
            code = f"from {parent} import {name}" if parent else f"import {name}"
            exec(code, {"__name__": "__main__"})
    except Exception as error:
        frames = reversed(traceback.extract_tb(error.__traceback__))
        files = [Path(frame.filename) for frame in frames]
        in_traceback = _owners(files)
        asked = getattr(sys.modules.get(module.partition(".")[0]), "__file__", None)
        libraries = list(dict.fromkeys([*in_traceback, *_owners([Path(asked or "")])]))
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        message = f"{type(error).__name__}: {error}".strip().splitlines()[0][:_LONGEST]
        lacks_it = is_attribute and isinstance(error, AttributeError) and len(in_traceback) < 2
        is_the_callers = bool(libraries) and (lacks_it or not in_traceback)
        return Fault(module, message, missing, libraries, is_the_callers, _lacking(error))
    return None


def _lacking(error: Exception) -> str | None:
    asked = getattr(error, "obj", None)
    if isinstance(error, ImportError):
        asked = sys.modules.get((error.name or "").partition(".")[0])
    file = getattr(asked, "__file__", None) if isinstance(asked, ModuleType) else None
    return next(iter(_owners([Path(file or "")])), None)


def _look_up(path: str) -> None:
    """As far as it leads through modules that are imported."""
    package, *names = path.split(".")
    value = sys.modules.get(package)
    for name in names:
        if isinstance(value, ModuleType):
            is_submodule = hasattr(value, "__path__") and find_spec(f"{value.__name__}.{name}")
            value = getattr(value, name, None) if is_submodule else getattr(value, name)


def _owners(files: list[Path]) -> list[str]:
    owners = (distribution_of(file) for file in files if file.is_absolute())
    return [owner.name for owner in owners if owner]


def _try_all(waiting: list[tuple[str, str, bool]]) -> Iterator[Fault | None]:
    """A package that has failed twice in one way would only take its time to do so again."""
    seen: set[tuple[str, str]] = set()
    broken: set[str] = set()
    for each in waiting:
        package = each[0].partition(".")[0]
        fault = None if package in broken else _try(*each)
        if fault and not fault.is_the_callers:
            broken |= {package} if (package, fault.error) in seen else set()
            seen.add((package, fault.error))
        yield fault


if __name__ == "__main__":
    with Path(sys.argv[1]).open("a", buffering=1) as results:
        for result in _try_all(json.load(sys.stdin)):
            print(json.dumps(result), file=results)
