"""What `from-numpy` gains and keeps.

Times one stencil on NumPy and after `from-numpy --jit`. Given the folders of packages that hold
their tests, ports a copy of each instead, counts the calls that moved, and runs the tests.
"""

from __future__ import annotations

import ast
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import click
import numpy as np

from jaxcompat_codemods._from_numpy import survey
from jaxcompat_codemods._from_numpy.codebase import read

KERNEL = """\
import numpy as np

def diffuse(u, steps):
    for _ in range(steps):
        new = u.copy()
        new[1:-1] += 0.2 * (u[2:] + u[:-2] - 2 * u[1:-1])
        u = new
    return u
"""
PORT = [sys.executable, "-m", "jaxcompat", "from-numpy"]
POINTS, STEPS, CALLS = 1_000_000, 20, 5


def _measure(label: str, source: str) -> Any:
    names: dict[str, Any] = {}
    exec(source, names)
    start = np.linspace(0, 1, POINTS) ** 2
    times = []
    for _ in range(1 + CALLS):
        before = time.process_time()
        result = np.asarray(names["diffuse"](start, STEPS))
        times.append(1000 * (time.process_time() - before))
    click.echo(
        f"{label:8}first call {times[0]:5.0f} ms, later {min(times[1:]):5.0f} ms of CPU time"
    )
    return result


def _calls(package: Path, library: str) -> dict[str, int]:
    counts = {}
    for path, unit in survey.units(sorted(package.rglob("*.py"))).items():
        module = read(unit)
        paths = (module.names.resolve(call.func) or "" for call in module.tree.all(ast.Call))
        if "tests" not in path.relative_to(package).parts:
            counts[str(path.relative_to(package))] = sum(p.startswith(library) for p in paths)
    return counts


def _port_package(package: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(package, Path(folder, package.name))
        subprocess.run([*PORT, package.name], cwd=folder, check=False)
        left = _calls(copy, "numpy.")
        for name, count in _calls(package, "numpy.").items():
            if count:
                click.echo(f"{name}: {left[name]} NumPy calls left of {count}")
        pytest = [sys.executable, "-m", "pytest", "-q", "--tb=line", package.name + "/tests"]
        subprocess.run(pytest, cwd=folder, check=False)


@click.command(help=__doc__)
@click.argument("packages", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(packages: tuple[Path, ...]) -> None:
    for package in packages:
        _port_package(package.resolve())
    if packages:
        return
    ported = subprocess.run(
        [*PORT, "--jit", "-"], input=KERNEL, capture_output=True, text=True, check=True
    ).stdout
    np.testing.assert_allclose(_measure("NumPy", KERNEL), _measure("jitted", ported), rtol=1e-12)


if __name__ == "__main__":
    main()
