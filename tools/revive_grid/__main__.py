"""Revive a small real use of each library, as of each of its releases since 2020.

A library that is built on JAX is tried at each minor release and each year's end, and any other at
each year's end. Exits with 1 if one fails, and leaves its folder in place.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from datetime import date
from pathlib import Path

import click

from jaxcompat._revive.index import Index, Query, Upload
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.python import RUNNING
from tools.revive_grid import programs

_FIRST_DAY = date(2020, 9, 23)  # That of JAX 0.2.0.
_PROGRAMS = programs.ON_JAX | programs.BESIDE
_OFFLINE = {"JAX_PLATFORMS": "cpu", "MPLBACKEND": "agg", "MUJOCO_GL": "disable"}
_OFFLINE |= {"WANDB_MODE": "offline", "WANDB_ERROR_REPORTING": "false", "NO_GCE_CHECK": "true"}


def _releases(index: Index, name: str) -> list[Upload]:
    first = programs.FIRST_WITH_THE_API.get(name, "0")
    versions = f">={first},<{programs.LAST_WITH_THE_API.get(name, '9999')}"
    years = range(_FIRST_DAY.year, date.today().year + 1)
    found = [index.find(Query(name, versions, date(year, 12, 31))) for year in years]
    last = found[-1] if name in programs.ON_JAX else None
    while last and last.day and last.day > _FIRST_DAY:
        series = f"{last.version.major}.{last.version.minor}"
        found.append(last := index.find(Query(name, f"{versions},<{series}")))
    recent = {each.version: each for each in found if each and (each.day or date.max) > _FIRST_DAY}
    return [recent[version] for version in sorted(recent)]


def _passes(name: str, upload: Upload) -> bool:
    folder = Path(tempfile.mkdtemp(prefix=f"{name}-{upload.version}-"))
    (folder / "requirements.txt").write_text(f"{name}=={upload.version}\n")
    (folder / "main.py").write_text(_PROGRAMS[name])
    command = [sys.executable, "-m", "jaxcompat", "revive", str(folder), f"--as-of={upload.day}"]
    done = subprocess.run(
        [*command, "--", "python", "main.py"],
        env=os.environ | _OFFLINE,
        capture_output=True,
        text=True,
    )
    rows = re.findall(rf"^(jax|{name}) +(\d\S*)", done.stderr, re.MULTILINE)
    result = f"FAILED in {folder}" if done.returncode else "passed"
    click.echo(f"{name} {upload.version}: {result}, with {', '.join(map(' '.join, rows))}")
    if done.returncode:
        (folder / "log.txt").write_text(done.stderr)
    else:
        shutil.rmtree(folder)
    return not done.returncode


@click.command(help=__doc__)
@click.argument("libraries", nargs=-1, metavar="[NAME[==VERSION]]...")
def main(libraries: tuple[str, ...]) -> None:
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        index = Index(Uv(Path(scratch)), RUNNING)
        for name, pinned, version in (each.partition("==") for each in libraries or _PROGRAMS):
            if name not in _PROGRAMS:
                raise click.UsageError(f"there are programs for {', '.join(_PROGRAMS)}")
            uploads = (
                [index.find(Query(name, f"=={version}"))] if pinned else _releases(index, name)
            )
            results += [_passes(name, each) for each in uploads if each]
    click.echo(f"{sum(results)} of {len(results)} pass")
    raise SystemExit(not results or not all(results))


if __name__ == "__main__":
    main()
