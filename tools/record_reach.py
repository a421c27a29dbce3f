"""Record which of jaxcompat's code each probe reaches, which is what earns the label "exact".

Run it on the newest JAX, and for the probes of backports on the oldest.
"""

from __future__ import annotations

import json
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import click

from jaxcompat._jax import versions

probe = import_module("tests.recorded.probe")
reach = import_module("tests.recorded.reach")


def record(file: Path, only: tuple[str, ...] = ()) -> bool:
    probes = probe.probes_in(file)
    reached = reach.stored(file.stem)
    by_mode = defaultdict(list)
    for name, function in probes.items():
        if reach.judge(function.backport) == versions.installed() and (not only or name in only):
            by_mode[probe.mode_of(function)].append(f"{file.stem}::{name}")
    succeeded = True
    for mode, identifiers in by_mode.items():
        earlier: set[str] = set()
        for identifier, outcome in probe.run_in(sys.executable, mode, identifiers).items():
            name, so_far = identifier.partition("::")[2], set(outcome.get("reached", earlier))
            if "error" in outcome:
                click.echo(f"{identifier} fails under jaxcompat:\n{outcome['error']}", err=True)
                succeeded = False
            reached[name] = [] if "error" in outcome else sorted(so_far - earlier)
            earlier = so_far
    lines = [f"{json.dumps(n)}: {json.dumps(reached[n])}" for n in probes if reached.get(n)]
    if by_mode:
        (reach.FOLDER / f"{file.stem}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    return succeeded


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    results = [record(file) for file in files or probe.probe_files()]
    raise SystemExit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
