"""Writes a cell's project, and revives it as a user would."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from jaxcompat._revive.quirks import STEADY, TIES
from tools.library_grid.cells import Cell
from tools.library_grid.libraries import LIBRARIES

_LAST_LINE = "The program ran to its end."
_SECONDS = 900
_OFFLINE = {
    "HF_HUB_OFFLINE": "1",
    "JAX_PLATFORMS": "cpu",
    "MPLBACKEND": "agg",
    "MUJOCO_GL": "disable",
    "NO_GCE_CHECK": "true",
    "WANDB_ERROR_REPORTING": "false",
    "WANDB_MODE": "offline",
}


class Outcome(NamedTuple):
    passed: bool
    versions: dict[str, str]
    """Those of Python, JAX and the cell's library in the environment."""
    error: str


def attempt(cell: Cell, work: Path) -> Outcome:
    """A project that fails is kept in `work/failed`, with its environment."""
    # Every project has the same path, so that JAX is compiled to bytecode only once.
    project, kept = work / "project", work / "failed" / f"{cell.library}-{cell.version}"
    for folder in (project, kept):
        shutil.rmtree(folder, ignore_errors=True)
    _write(cell, project)
    variables = os.environ | _OFFLINE
    variables["PYTHONPYCACHEPREFIX"] = str(work / "bytecode")
    variables["JAX_COMPILATION_CACHE_DIR"] = str(work / "compiled")
    variables["JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS"] = "0"
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "jaxcompat", "revive", "--", "python", "main.py"]
    log = work / "logs" / f"{cell}.txt"
    log.parent.mkdir(exist_ok=True)
    with log.open("wb") as stream:
        try:
            status = subprocess.call(
                command, cwd=project, env=variables, stdout=stream, stderr=stream, timeout=_SECONDS
            )
        except subprocess.TimeoutExpired:
            status = 1
            stream.write(f"TimeoutError: no end in {_SECONDS} s\n".encode())
    output = log.read_text(encoding="utf-8", errors="replace")
    versions = _installed(project, cell.library)
    if error := fault_of(cell, status, output, versions.get(cell.library)):
        kept.parent.mkdir(exist_ok=True)
        project.rename(kept)
    else:
        shutil.rmtree(project)
    return Outcome(not error, versions, error)


def fault_of(cell: Cell, status: int, output: str, installed: str | None) -> str:
    if status or _LAST_LINE not in output.splitlines():
        errors = re.findall(r"^[\w.]*(?:Error|Exception)\b.*", output, re.MULTILINE)
        return errors[-1][:200] if errors else f"it stopped early, with status {status}"
    # `revive` moves those two kinds by design, and says so.
    if installed != str(cell.version) and cell.library not in {*STEADY, *TIES}:
        return f"it ran with release {installed} instead"
    return ""


def _write(cell: Cell, project: Path) -> None:
    library = LIBRARIES[cell.library]
    project.mkdir(parents=True)
    files = {
        "requirements.txt": "\n".join(["jax", "jaxlib", str(cell), *library.beside]),
        "main.py": f"{library.program_for(cell.version)}\nprint({_LAST_LINE!r})",
    }
    for name, text in files.items():
        (project / name).write_text(f"{text}\n", encoding="utf-8")
    variables = dict(os.environ, GIT_CONFIG_GLOBAL=os.devnull)
    for role in ("AUTHOR", "COMMITTER"):
        variables[f"GIT_{role}_DATE"] = f"{cell.day}T23:00:00Z"
        variables[f"GIT_{role}_NAME"] = variables[f"GIT_{role}_EMAIL"] = "grid"
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Train"]):
        subprocess.run(["git", *step], cwd=project, env=variables, check=True)


def _installed(project: Path, library: str) -> dict[str, str]:
    versions = {}
    for site in project.glob(".venv-revived/lib/python*/site-packages"):
        versions["python"] = site.parent.name.removeprefix("python")
        for name in ("jax", library):
            for record in site.glob(f"{name.replace('-', '_')}-*.dist-info"):
                versions[name] = record.stem.partition("-")[2]
    return versions
