"""Record the answers that real releases of JAX give to the probes in tests/recorded."""

from __future__ import annotations

import json
import subprocess
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import click

from tools import record_reach

probe = import_module("tests.recorded.probe")


def interpreter(environments: Path, release: str) -> Path:
    python = environments / release / "bin" / "python"
    if not python.exists():
        raise click.ClickException(f"{python} does not exist")
    ask = [str(python), "-c", "import jax.version; print(jax.version.__version__)"]
    found = subprocess.run(ask, capture_output=True, text=True).stdout.strip()
    if found != release:
        raise click.ClickException(f"{python} has JAX {found or 'missing'}, not {release}")
    return python


def _record(file: Path, environments: Path, only: tuple[str, ...]) -> bool:
    probes = probe.probes_in(file)
    stored = probe.FOLDER / "answers" / f"{file.stem}.json"
    answers = json.loads(stored.read_text()) if stored.exists() else {}
    by_release = defaultdict(list)
    for name, function in probes.items():
        if not only or name in only:
            by_release[function.release].append(f"{file.stem}::{name}")
    succeeded = True
    for release, identifiers in by_release.items():
        outcomes = probe.run_in(interpreter(environments, release), "plain", identifiers)
        for identifier, outcome in outcomes.items():
            if "error" in outcome:
                click.echo(f"{identifier} fails on JAX {release}:\n{outcome['error']}", err=True)
                succeeded = False
            else:
                answers[identifier.partition("::")[2]] = {"release": release, **outcome}
    lines = [
        f"{json.dumps(name)}: {json.dumps(answers[name])}" for name in probes if name in answers
    ]
    stored.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    return record_reach.record([file], only) and succeeded


@click.command(help=__doc__)
@click.option(
    "--environments",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with RELEASE/bin/python for each release that the probes name.",
)
@click.option("--only", multiple=True, metavar="PROBE", help="Keep the other probes' answers.")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(environments: Path, only: tuple[str, ...], files: tuple[Path, ...]) -> None:
    results = [_record(file, environments, only) for file in files or probe.probe_files()]
    raise SystemExit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
