"""Record which of jaxcompat's code the probes reach on the installed JAX.

That is what earns the label "exact". Code that only an older JAX needs is recorded on that JAX.
"""

from __future__ import annotations

import json
import sys
from collections import defaultdict
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

import click

from jaxcompat._jax import versions

probe = import_module("tests.recorded.probe")
reach = import_module("tests.recorded.reach")


def record(files: Iterable[Path], only: tuple[str, ...] = ()) -> bool:
    probes = {file.stem: probe.probes_in(file) for file in files}
    by_mode = defaultdict(list)
    for stem, of_file in probes.items():
        for name, function in of_file.items():
            if versions.at_least(probe.oldest_jax_for(function)) and (not only or name in only):
                by_mode[probe.mode_of(function)].append(f"{stem}::{name}")
    records = {stem: reach.stored(stem) for stem in probes}
    succeeded = True
    for mode, identifiers in by_mode.items():
        earlier: set[str] = set()
        for identifier, outcome in probe.run_in(sys.executable, mode, identifiers).items():
            stem, name = identifier.split("::")
            by_release = records[stem].setdefault(name, {})
            by_release.pop(reach.installed(), None)
            if "error" in outcome:
                click.echo(f"{identifier} fails under jaxcompat:\n{outcome['error']}", err=True)
                succeeded = False
            # The probes share a process, so each is credited with what it is the first to reach.
            elif first := set(outcome["reached"]).difference(earlier, *by_release.values()):
                by_release[reach.installed()] = sorted(first)
            earlier.update(outcome.get("reached", ()))
    for stem, found in records.items():
        lines = [f"{json.dumps(n)}: {json.dumps(found[n])}" for n in probes[stem] if found.get(n)]
        (reach.FOLDER / f"{stem}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    return succeeded


@click.command(help=__doc__)
@click.option("--only", multiple=True, metavar="PROBE", help="Keep the other probes' records.")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(only: tuple[str, ...], files: tuple[Path, ...]) -> None:
    raise SystemExit(0 if record(files or probe.probe_files(), only) else 1)


if __name__ == "__main__":
    main()
