"""The CPU time and memory of `check` and `migrate`, beside other tools that rewrite Python.

The code and the other tools are installed into a temporary folder, with uv if it is on the path
and otherwise with pip. Every run gets a new copy of the code and an empty cache, except that
"again" repeats the run before it. Exits with 1 if a target is missed.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click

CORPUS = ("flax==0.6.4", "dm-haiku==0.0.9", "optax==0.1.4", "numpyro==0.11.0")
TOOLS = ("django-upgrade", "pyupgrade", "ruff")
SCALE = 10

JAXCOMPAT = ("-m", "jaxcompat")
FILES = "FILES"
PARSE_ONLY = """
import ast, gc, sys
gc.disable()
for file in sys.argv[1:]:
    ast.parse(open(file, "rb").read())
"""
COMMANDS = {
    "ast.parse alone": ("-c", PARSE_ONLY, FILES),
    "ruff NPY201": ("-m", "ruff", "check", "--no-cache", "--isolated", "--select", "NPY201", "."),
    "django-upgrade": ("-m", "django_upgrade", "--target-version", "5.2", FILES),
    "pyupgrade": ("-m", "pyupgrade", "--py310-plus", FILES),
    "check": (*JAXCOMPAT, "check", "--as-of", "0.3.25", "."),
    "check again": (*JAXCOMPAT, "check", "--as-of", "0.3.25", "."),
    "check, no option": (*JAXCOMPAT, "check", "."),
    "check, no option, again": (*JAXCOMPAT, "check", "."),
    "migrate": (*JAXCOMPAT, "migrate", "--as-of", "0.3.25", "."),
}


class Usage(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    """The peak of the largest single process."""


def install(folder: Path, *arguments: str) -> None:
    with_uv = ["uv", "pip", "install", "--python", sys.executable]
    installer = with_uv if shutil.which("uv") else [sys.executable, "-m", "pip", "install"]
    subprocess.run([*installer, "--quiet", "--target", str(folder), *arguments], check=True)


def measure(root: Path, name: str, copies: int = 1) -> Usage:
    work, cache = root / "work", root / "cache"
    if not name.endswith("again"):
        for folder in (work, cache):
            shutil.rmtree(folder, ignore_errors=True)
        for number in range(copies):
            shutil.copytree(root / "corpus", work / f"copy{number}")
    files = sorted(str(path.relative_to(work)) for path in work.rglob("*.py"))
    words = [each for word in COMMANDS[name] for each in (files if word == FILES else [word])]
    environment = os.environ | {"PYTHONPATH": str(root / "tools"), "PYTHONDONTWRITEBYTECODE": ""}
    environment["XDG_CACHE_HOME"] = str(cache)
    started = time.monotonic()
    with (root / "log").open("wb") as log:
        process = subprocess.Popen(
            [sys.executable, *words], cwd=work, env=environment, stdout=log, stderr=log
        )
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    output = (root / "log").read_text()
    if process.returncode not in (0, 1) or "Traceback" in output or "No module named" in output:
        sys.exit(f"{name} failed:\n{output}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Usage(usage.ru_utime + usage.ru_stime, time.monotonic() - started, megabytes)


def least_usage(root: Path, names: list[str], rounds: int, copies: int = 1) -> dict[str, Usage]:
    """The commands take turns, so that a busy spell of the machine slows them all."""
    samples = [{name: measure(root, name, copies) for name in names} for _ in range(rounds)]
    return {name: min(each[name] for each in samples) for name in names}


@click.command(help=__doc__)
@click.option("--rounds", default=3, show_default=True)
def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        install(root / "tools", *TOOLS)
        install(root / "corpus", "--no-deps", *CORPUS)
        lines = sum(path.read_bytes().count(b"\n") for path in root.glob("corpus/**/*.py"))
        best = least_usage(root, list(COMMANDS), rounds)
        large = least_usage(root, ["check", "migrate"], rounds, SCALE)

    click.echo(f"{lines:,} lines, and {SCALE} times that; the least CPU time of {rounds} runs")
    for name, usage in [*best.items(), *((f"{name} x{SCALE}", u) for name, u in large.items())]:
        click.echo(
            f"{name:24}{usage.cpu:7.2f} s CPU{usage.wall:7.2f} s wall{usage.megabytes:6.0f} MB"
        )
    targets = [
        ("check / django-upgrade", best["check"].cpu / best["django-upgrade"].cpu, 1.0),
        ("again / django-upgrade", best["check again"].cpu / best["django-upgrade"].cpu, 0.25),
        ("migrate / pyupgrade", best["migrate"].cpu / best["pyupgrade"].cpu, 0.4),
    ]
    for name, usage in large.items():
        targets.append((f"{name} x{SCALE} / {name}", usage.cpu / best[name].cpu, 1.1 * SCALE))
        targets.append((f"{name} x{SCALE}, MB", usage.megabytes, 200))
        targets.append((f"{name} x{SCALE}, wall / CPU", usage.wall / usage.cpu, 0.67))
    for label, value, limit in targets:
        click.echo(f"{label:30}{value:7.2f}  {'at most' if value <= limit else 'MISSES'} {limit:g}")
    sys.exit(any(value > limit for _, value, limit in targets))


if __name__ == "__main__":
    main()
