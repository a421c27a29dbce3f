"""What `import jaxcompat` and `jaxcompat run` add to start-up, in CPU time."""

from __future__ import annotations

import os
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median

import click

_IMPORT_TARGET_MS = 20
_RUN_TARGET_PERCENT = 5


def cpu_milliseconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run(command, check=True, env=variables, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


@click.command(help=__doc__)
@click.option("--rounds", default=21, show_default=True)
def main(rounds: int) -> None:
    run = [str(Path(sys.executable).with_name("jaxcompat")), "run"]
    commands = {
        "python": [sys.executable, "-c", "pass"],
        "import jaxcompat": [sys.executable, "-c", "import jaxcompat"],
        "import jax.numpy": [sys.executable, "-c", "import jax.numpy"],
        "... under run": [*run, "-c", "import jax.numpy"],
        "... under run --as-of 0.2.20": [*run, "--as-of", "0.2.20", "-c", "import jax.numpy"],
    }
    # The commands take turns, so that drift hits all alike. The first round fills the caches.
    samples = [list(map(cpu_milliseconds, commands.values())) for _ in range(rounds + 1)][1:]
    times = [median(column) for column in zip(*samples, strict=True)]
    for label, time in zip(commands, times, strict=True):
        click.echo(f"{label:30}{time:7.1f} ms")
    bare, imported, plain, *runs = times
    added, overheads = imported - bare, [100 * (time / plain - 1) for time in runs]
    click.echo(f"import jaxcompat adds {added:.1f} ms (target: under {_IMPORT_TARGET_MS})")
    percents = " and ".join(f"{overhead:.1f}%" for overhead in overheads)
    click.echo(f"run adds {percents} (target: under {_RUN_TARGET_PERCENT}%)")
    raise SystemExit(added >= _IMPORT_TARGET_MS or max(overheads) >= _RUN_TARGET_PERCENT)


if __name__ == "__main__":
    main()
