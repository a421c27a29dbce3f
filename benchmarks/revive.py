"""The time of a revival up to a first `import jax.numpy`, beside uv installing the finished lock.

It uses the README's example, with uv's cache warm. Exits with 1 if the target is missed.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
from uv import find_uv_bin

from jaxcompat._revive.environment import DEFAULT_FOLDER, LOCK, python_in

EXAMPLE = Path(__file__).parents[1] / "examples/flax_2021"
TARGET = 1.5
IMPORT = ("-c", "import jax.numpy")


def seconds(*commands: list[str | Path]) -> tuple[float, float]:
    """On the clock, and of the CPU."""
    start, before = time.perf_counter(), os.times()
    for command in commands:
        subprocess.run(command, check=True, capture_output=True)
    after = os.times()
    return time.perf_counter() - start, sum(after[2:4]) - sum(before[2:4])


def one_round(folder: Path) -> tuple[tuple[float, float], tuple[float, float]]:
    project, plain, uv = folder / "project", folder / "plain", find_uv_bin()
    shutil.copytree(EXAMPLE, project, ignore=shutil.ignore_patterns(".*"))
    ours = seconds([sys.executable, "-m", "jaxcompat", "revive", project, "--", "python", *IMPORT])
    lock = project / DEFAULT_FOLDER / LOCK
    return ours, seconds(
        [uv, "venv", "--no-project", "--python", python_in(lock.parent), plain],
        [uv, "pip", "install", "--no-deps", "--python", python_in(plain), "-r", lock],
        [python_in(plain), *IMPORT],
    )


@click.command(help=__doc__)
@click.option("--rounds", default=3, help="The best counts, and one more warms the cache.")
def main(rounds: int) -> None:
    results = []
    for _ in range(rounds + 1):
        with tempfile.TemporaryDirectory() as folder:
            results.append(one_round(Path(folder)))
    ours, plain = (min(side) for side in zip(*results[1:], strict=True))
    for name, (clock, cpu) in (("revive", ours), ("uv", plain)):
        click.echo(f"{name:6}  {clock:5.1f} s  {cpu:5.1f} s of CPU")
    click.echo(f"{ours[0] / plain[0]:.1f} times as long; the target is {TARGET}")
    raise SystemExit(ours[0] > TARGET * plain[0])


if __name__ == "__main__":
    main()
