"""What `import jaxcompat` and `jaxcompat run` add to start-up in CPU time, and where that goes."""

from __future__ import annotations

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import click

_IMPORT_TARGET_MS = 20
_RUN_TARGET_PERCENT = 5
_OLD = "0.2.20"
_SCRIPTS = {
    "idle.py": "def unused():\n    import jax.numpy\n",
    "imports.py": "import jax.numpy\n",
}
_LAUNCHERS_LIBRARY = "import datetime, json, pathlib, re, typing"
_STEPS = {
    "importing the runtime": "from jaxcompat._runtime import discovery, install, modules, process",
    "loading the entries": "process.due(), modules.index.in_namespace('numpy')",
    "importing and applying the patches": (
        f"install.scope.register([''], '{_OLD}', install._Eras('.'), int, False)\n"
        "process.patch_process(is_late=False)"
    ),
    "giving JAX's modules their classes": "install.import_hook.activate()",
    "dating the imported packages": "install.import_hook.meet_imported_modules()",
}
_TIME_THE_STEPS = f"""
import gc, time, jax.numpy
gc.disable()
times = []
for step in {list(_STEPS.values())}:
    code, start = compile(step, "step", "exec"), time.thread_time()
    exec(code)
    times.append(1000 * (time.thread_time() - start))
print(times)
"""


def cpu_milliseconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    # OpenBLAS's idle threads spin, which adds a varying time to both sides.
    variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "OPENBLAS_NUM_THREADS": "1"}
    subprocess.run(command, check=True, env=variables, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def report_least(labels: list[str], samples: list[list[float]]) -> list[float]:
    times = [min(column) for column in zip(*samples, strict=True)]
    for label, time in zip(labels, times, strict=True):
        click.echo(f"  {label:40}{time:7.1f} ms")
    return times


@click.command(help=__doc__)
@click.option("--rounds", default=21, show_default=True, type=click.IntRange(min=2))
def main(rounds: int) -> None:
    python, run = sys.executable, [str(Path(sys.executable).with_name("jaxcompat")), "run"]
    commands = {
        "python": [python, "idle.py"],
        "import jaxcompat": [python, "-c", "import jaxcompat"],
        "the launcher's standard modules": [python, "-c", _LAUNCHERS_LIBRARY],
        "run, with no import of JAX": [*run, "idle.py"],
        "import jax.numpy": [python, "imports.py"],
        "... under run": [*run, "imports.py"],
        f"... under run --as-of {_OLD}": [*run, "--as-of", _OLD, "imports.py"],
    }
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, code in _SCRIPTS.items():
            Path(name).write_text(code)
        click.echo("Whole processes:")
        # The commands take turns, so that drift hits all alike. The first round fills the caches.
        samples = [list(map(cpu_milliseconds, commands.values())) for _ in range(rounds)]
        bare, imported, _, _, plain, *runs = report_least(list(commands), samples)
        click.echo(f"Once JAX is imported, for code of JAX {_OLD}:")
        printed = (subprocess.check_output([python, "-c", _TIME_THE_STEPS]) for _ in range(rounds))
        report_least(list(_STEPS), list(map(json.loads, printed)))
    added, overheads = imported - bare, [100 * (time / plain - 1) for time in runs]
    click.echo(f"import jaxcompat adds {added:.1f} ms (target: under {_IMPORT_TARGET_MS})")
    percents = " and ".join(f"{overhead:.1f}%" for overhead in overheads)
    click.echo(f"run adds {percents} (target: under {_RUN_TARGET_PERCENT}%)")
    raise SystemExit(added >= _IMPORT_TARGET_MS or max(overheads) >= _RUN_TARGET_PERCENT)


if __name__ == "__main__":
    main()
