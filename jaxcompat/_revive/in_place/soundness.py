"""Tries the libraries that an upgrade could break, before it and after."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.utils import canonicalize_name

from jaxcompat._revive.in_place.contents import Contents, Package

_SECONDS = 600
_NOT_LIBRARIES = {"benchmarks", "doc", "docs", "example", "examples", "scripts", "test", "tests"}
# Before the upgrade, the environment has no jaxcompat to import.
_IMPORT = """
import json, sys
with open(sys.argv[1], "a", buffering=1) as log:
    for module in sys.argv[2:]:
        try:
            exec("import " + module, {"__name__": "__main__"})
            error = None
        except BaseException as raised:
            error = f"{type(raised).__name__}: {raised}".strip().splitlines()[0][:200]
        print(json.dumps(error), file=log)
"""
# Python only prints the error of a `.pth` file, and programs would then get today's results.
_COMPUTE = """
from jaxcompat._runtime import scope
assert scope.served(), "jaxcompat did not start"
import jax.numpy
jax.numpy.ones(1)
"""
_QUIETLY = {"JAX_PLATFORMS": "cpu", "MPLBACKEND": "agg"}
_LAST_LINES = 12


def fault_of_jax(contents: Contents) -> str | None:
    with TemporaryDirectory() as folder:
        done = subprocess.run(
            [contents.python, "-c", _COMPUTE],
            cwd=folder,
            env=contents.variables | _QUIETLY,
            capture_output=True,
            text=True,
            errors="replace",
        )
    said = "\n".join(done.stderr.splitlines()[-_LAST_LINES:])
    return (said or f"Python exited with {done.returncode}") if done.returncode else None


def modules_at_risk(contents: Contents, moving: Collection[str]) -> list[str]:
    """Those of each library that asks for one that moves."""
    return sorted(
        {
            module
            for package in contents.own()
            if package.name not in moving
            if any(canonicalize_name(each.name) in moving for each in contents.needs_of(package))
            for module in _modules_of(package, contents)
        }
    )


def _modules_of(package: Package, contents: Contents) -> list[str]:
    """Its topmost packages, which may lie in a namespace, or else its single modules."""
    files = [Path(file) for file in contents.files_of(package) if file.endswith(".py")]
    below = [file.relative_to(contents.site) for file in files if contents.site in file.parents]
    found = [file.parent.parts for file in below if file.name == "__init__.py"]
    found = found or [(file.stem,) for file in below if len(file.parts) == 1]
    found = [parts for parts in found if parts and parts[0] not in _NOT_LIBRARIES]
    depth = min(map(len, found), default=0)
    is_public = [all(p.isidentifier() and p[0] != "_" for p in parts) for parts in found]
    return [".".join(p) for p, ok in zip(found, is_public, strict=True) if ok and len(p) == depth]


def import_errors(contents: Contents, modules: list[str]) -> dict[str, str]:
    """On the CPU, since the old JAX may be unable to drive the GPU."""
    errors: dict[str, str] = {}
    with TemporaryDirectory() as folder:
        log = Path(folder, "log")
        while modules:
            log.write_text("")
            with suppress(subprocess.TimeoutExpired):
                subprocess.run(
                    [contents.python, "-c", _IMPORT, log, *modules],
                    cwd=folder,
                    env=contents.variables | _QUIETLY,
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=_SECONDS,
                )
            answers = [*map(json.loads, log.read_text().splitlines()), "Python crashed or hung"]
            errors |= {name: each for name, each in zip(modules, answers, strict=False) if each}
            modules = modules[len(answers) :]
    return errors
