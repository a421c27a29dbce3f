"""What working out the era adds to a start, in CPU time."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

_TARGET_MS = 50
_EXAMPLE = Path(__file__).parents[1] / "examples/train_2021.py"
_TIMED = """
import os, time
{before}
spent = lambda: time.process_time() + sum(os.times()[2:4])
start = spent()
{timed}
print(1000 * (spent() - start))
"""
_IN_THE_LAUNCHER = _TIMED.format(
    before="import re, jaxcompat._runtime.runner",
    timed="from jaxcompat._runtime import launch\nlaunch.era_of(launch.Path('train_2021.py'))",
)
_IN_THE_PROGRAM = _TIMED.format(
    before="""\
import sys, jax, jaxcompat
os.environ["_JAXCOMPAT_PROGRAM"] = f'["0.2.20", null, "{os.getcwd()}", true]'
modules = [module for name, module in sys.modules.items() if "." not in name]
files = [m.__file__ for m in modules if "-packages" in str(getattr(m, "__file__", ""))]""",
    timed="""\
from jaxcompat._runtime import discovery
for file in ["train_2021.py", *files]:
    discovery.release_of(file, None, ".")""",
)


@click.command(help=__doc__)
@click.option("--rounds", default=11, show_default=True)
def main(rounds: int) -> None:
    with TemporaryDirectory() as folder:
        shutil.copy(_EXAMPLE, folder)
        Path(folder, "requirements.txt").write_text("numpy\njax>=0.2\n")
        who = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.org"]
        for words in (["init"], ["add", "."], [*who, "commit", "-m", "Add"]):
            subprocess.run(["git", *words], cwd=folder, check=True, capture_output=True)

        def milliseconds(code: str, cache: str) -> float:
            variables = {"XDG_CACHE_HOME": f"{folder}/.{cache}", "PYTHONDONTWRITEBYTECODE": ""}
            command = [sys.executable, "-c", code]
            return float(subprocess.check_output(command, cwd=folder, env=os.environ | variables))

        first = median(milliseconds(_IN_THE_LAUNCHER, str(turn)) for turn in range(rounds))
        later = median(milliseconds(_IN_THE_LAUNCHER, "0") for _ in range(rounds))
        inside = median(milliseconds(_IN_THE_PROGRAM, "0") for _ in range(rounds))
    click.echo(f"With an empty cache: {first + inside:.0f} ms")
    click.echo(f"After that: {later + inside:.0f} ms, {inside:.0f} of them within the program")
    click.echo(f"Target: under {_TARGET_MS} ms after the first start")
    raise SystemExit(later + inside >= _TARGET_MS)


if __name__ == "__main__":
    main()
