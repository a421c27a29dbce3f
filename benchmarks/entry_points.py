"""What `install()`, the mirror and the pytest plugin add to a process, in CPU time.

Each is run beside the same program on plain JAX. With FOLDER, they run in that project, which
shows what its size costs. Exits with 1 if one of them adds more than the target.
"""

from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path

import click

from benchmarks.start_up import cpu_milliseconds

_TARGET_PERCENT = 10
_WORK = "jax.jit(lambda x: jax.numpy.sum(jax.nn.relu(x))).lower(jax.numpy.ones(2))"
_INSTALL = "import jaxcompat; jaxcompat.install({})".format
_PROGRAMS = {
    "plain JAX": "import jax",
    "install()": f"{_INSTALL('')}; import jax",
    "install('0.2.20')": f"{_INSTALL(repr('0.2.20'))}; import jax",
    "the same, after importing JAX": f"import jax; {_INSTALL(repr('0.2.20'))}",
    "import jaxcompat as jax": "import jaxcompat as jax",
    "the mirror of 0.2.20": "import jaxcompat.v0_2_20 as jax",
}
_PYTEST_OPTIONS = {
    "plain pytest": ["-p", "no:jaxcompat"],
    "the plugin, idle": [],
    "--jaxcompat": ["--jaxcompat"],
    "--jaxcompat-as-of 0.2.20": ["--jaxcompat-as-of", "0.2.20"],
}


def compare(commands: dict[str, list[str]], rounds: int) -> bool:
    """Prints each command's least time beside the first one's, and tells whether all were quick."""
    samples = [list(map(cpu_milliseconds, commands.values())) for _ in range(rounds)]
    times = [min(column) for column in zip(*samples, strict=True)]
    percents = [100 * (time / times[0] - 1) for time in times]
    for label, time, percent in zip(commands, times, percents, strict=True):
        click.echo(f"{label:32}{time:7.0f} ms{percent:+7.1f}%")
    return max(percents) < _TARGET_PERCENT


@click.command(help=__doc__)
@click.option("--rounds", default=9, show_default=True, type=click.IntRange(min=2))
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False))
def main(rounds: int, folder: str | None) -> None:
    with tempfile.TemporaryDirectory() as own:
        test = Path(own, "test_work.py")
        test.write_text(f"import jax\n\ndef test_work():\n    assert {_WORK}\n")
        os.chdir(folder or own)
        # The plugin dates the project of the first path, of which only our test is collected.
        pytest = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "--noconftest"]
        pytest += ["-c", os.devnull, "-o", f"python_files={test.name}", ".", str(test)]
        scripts = {
            label: [sys.executable, "-c", f"{code}; {_WORK}"] for label, code in _PROGRAMS.items()
        }
        suites = {label: [*pytest, *options] for label, options in _PYTEST_OPTIONS.items()}
        met = [compare(commands, rounds) for commands in (scripts, suites)]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
