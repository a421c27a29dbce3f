"""The CPU time of whole programs when revived, against the real JAX that each was written for.

Each phase is the least of the rounds. "Our share" is what a first run adds to today's JAX alone,
outside the compiler. Exits with 1 if a second run is slower than the old JAX, or an answer differs.
"""

from __future__ import annotations

import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from jaxcompat._revive.environment import DEFAULT_FOLDER, python_in
from jaxcompat._runtime.compilation import FOLDER
from tools.record_answers import interpreter

PROGRAMS = {file.stem: file for file in sorted(Path(__file__).with_name("programs").glob("*.py"))}
WORKER = Path(__file__).with_name("worker.py")
PHASES = ("start-up", "tracing", "compiling", "running", "whole")
_TOLERANCE = 1e-3

Times = dict[str, float]


def revived(folder: Path, release: str) -> Path:
    """The environment of a project that pins that release."""
    project = folder / release
    if not project.exists():
        project.mkdir()
        (project / "requirements.txt").write_text(f"jax=={release}\n")
        (project / "main.py").write_text("import jax\n")
        command = [sys.executable, "-m", "jaxcompat", "revive", str(project), "--as-of", release]
        subprocess.run([*command, "--", "python", "main.py"], check=True, capture_output=True)
    return project / DEFAULT_FOLDER


def measure(program: Path, *python: str | Path, **variables: str) -> Times:
    variables = {**os.environ, "JAX_PLATFORMS": "cpu", "PYTHONDONTWRITEBYTECODE": "", **variables}
    printed = subprocess.check_output([*python, WORKER, program], env=variables)
    return json.loads(printed)


def one_round(program: Path, old: Path, environment: Path) -> dict[str, Times]:
    python = python_in(environment)
    (libraries,) = environment.glob("lib/*/site-packages")
    shutil.rmtree(environment / FOLDER, ignore_errors=True)
    return {
        "old JAX": measure(program, old),
        # Without `site`, the environment starts no jaxcompat.
        "today's JAX": measure(program, python, "-S", PYTHONPATH=str(libraries)),
        "first run": measure(program, python),
        "second run": measure(program, python),
    }


def report(rounds: list[dict[str, Times]]) -> bool:
    """Prints a program's table, and tells whether it met the target."""
    least = {
        side: {phase: min(each[side][phase] for each in rounds) for phase in PHASES}
        for side in rounds[0]
    }
    for side, times in least.items():
        click.echo(f"  {side:24}" + "".join(f"{times[phase]:11.2f}" for phase in PHASES))
    ours, plain = least["first run"], least["today's JAX"]
    shares = (f"{ours[phase] - plain[phase]:+11.2f}" for phase in ("start-up", "tracing"))
    click.echo(f"  {'our share':24}{''.join(shares)}{ours['running'] - plain['running']:+22.2f}")
    ratio = least["second run"]["whole"] / least["old JAX"]["whole"]
    click.echo(f"  A second run takes {ratio:.2f} times the old JAX's time.")
    answers = {each[side]["answer"] for each in rounds for side in ("first run", "second run")}
    expected = rounds[0]["old JAX"]["answer"]
    is_right = len(answers) == 1 and math.isclose(min(answers), expected, rel_tol=_TOLERANCE)
    if not is_right:
        click.echo(f"  The answer should be {expected}, but is {sorted(answers)}.")
    return is_right and ratio <= 1


@click.command(help=__doc__)
@click.option(
    "--environments",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with RELEASE/bin/python for each release that the programs name.",
)
@click.option("--rounds", default=3, show_default=True, type=click.IntRange(min=1))
@click.argument("names", nargs=-1, type=click.Choice(list(PROGRAMS)))
def main(environments: Path, rounds: int, names: tuple[str, ...]) -> None:
    met = []
    with tempfile.TemporaryDirectory() as folder:
        for name in names or PROGRAMS:
            program = PROGRAMS[name]
            (release,) = re.findall(r'^WRITTEN_FOR = "(.*)"', program.read_text(), re.MULTILINE)
            old, new = interpreter(environments, release), revived(Path(folder), release)
            click.echo(f"{name + ', ' + release:26}" + "".join(f"{each:>11}" for each in PHASES))
            met.append(report([one_round(program, old, new) for _ in range(rounds)]))
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
