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
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

CORPORA = {
    "libraries": "flax==0.6.4 dm-haiku==0.0.9 optax==0.1.4 numpyro==0.11.0",
    "other libraries": "blackjax==0.9.6 jaxopt==0.6 equinox==0.9.2 rlax==0.1.4 jax-md==0.2.4",
    "one in five": "distrax==0.1.2 networkx==3.0",
}
TOOLS = ("django-upgrade", "pyupgrade", "ruff")
SCALE = 10

JAXCOMPAT = ("-m", "jaxcompat")
FILES = "FILES"
PARSE_ONLY = """
import ast, gc, re, sys
gc.disable()
for file in sys.argv[1:]:
    if re.search(rb"\\n(import|from) jax", code := open(file, "rb").read()):
        ast.parse(code)
"""
COMMANDS = {
    "parse JAX files alone": ("-c", PARSE_ONLY, FILES),
    "ruff NPY201": ("-m", "ruff", "check", "--no-cache", "--isolated", "--select", "NPY201", "."),
    "django-upgrade": ("-m", "django_upgrade", "--target-version", "5.2", FILES),
    "pyupgrade": ("-m", "pyupgrade", "--py310-plus", FILES),
    "check": (*JAXCOMPAT, "check", "."),
    "check again": (*JAXCOMPAT, "check", "."),
    "migrate": (*JAXCOMPAT, "migrate", "."),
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


def targets_on(corpus: str, best: dict[str, Usage]) -> list[tuple[str, float, float]]:
    """Each target comes as its label, the measured value and the limit."""
    ratios = [
        ("check", "django-upgrade", 0.5 if corpus == "one in five" else 1.0),
        ("check again", "django-upgrade", 0.15),
        ("migrate", "pyupgrade", 0.4),
    ]
    return [(f"{a} / {b}", best[a].cpu / best[b].cpu, limit) for a, b, limit in ratios]


def targets_at_scale(root: Path, best: dict[str, Usage]) -> Iterator[tuple[str, float, float]]:
    for name, usage in least_usage(root, ["check", "migrate"], 1, SCALE).items():
        yield f"{name} x{SCALE} / {name}", usage.cpu / best[name].cpu, 1.1 * SCALE
        yield f"{name} x{SCALE}, MB", usage.megabytes, 200
        yield f"{name} x{SCALE}, wall / CPU", usage.wall / usage.cpu, 0.67


def write_corpus(folder: Path, corpus: str) -> None:
    """The first corpus stays as it is installed. The others become repositories with a pin."""
    shutil.rmtree(folder, ignore_errors=True)
    install(folder, "--no-deps", *CORPORA[corpus].split())
    if corpus != "libraries":
        for info in folder.glob("*.dist-info"):
            shutil.rmtree(info)
        (folder / "requirements.txt").write_text("jax==0.3.25\n")


@click.command(help=__doc__)
@click.option("--rounds", default=3, show_default=True)
@click.option("--corpus", "corpora", multiple=True, type=click.Choice(list(CORPORA)))
@click.option("--large", is_flag=True, help=f"Also run on {SCALE} copies of the code.")
def main(rounds: int, corpora: tuple[str, ...], large: bool) -> None:
    is_missed = False
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        install(root / "tools", *TOOLS)
        for corpus in corpora or CORPORA:
            write_corpus(root / "corpus", corpus)
            lines = sum(path.read_bytes().count(b"\n") for path in root.glob("corpus/**/*.py"))
            click.echo(f"{corpus}: {lines:,} lines; the least CPU time of {rounds} runs")
            best = least_usage(root, list(COMMANDS), rounds)
            for name, (cpu, wall, megabytes) in best.items():
                click.echo(f"  {name:30}{cpu:7.2f} s CPU{wall:7.2f} s wall{megabytes:6.0f} MB")
            at_scale = targets_at_scale(root, best) if large else ()
            for label, value, limit in (*targets_on(corpus, best), *at_scale):
                verdict = "at most" if value <= limit else "MISSES"
                click.echo(f"  {label:30}{value:7.2f}  {verdict} {limit:g}")
                is_missed |= value > limit
    sys.exit(is_missed)


if __name__ == "__main__":
    main()
