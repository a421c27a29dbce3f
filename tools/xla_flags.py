"""Print the table in jaxcompat/_catalog/xla_flags.py, by asking real releases of jaxlib."""

from __future__ import annotations

import os
import re
import subprocess
from pathlib import Path

import click

from jaxcompat._catalog.releases import release
from jaxcompat._jax import backends


def _spelled_in(environment: Path) -> set[str]:
    libraries = environment.glob("lib/*/site-packages/jaxlib/*.so")
    names = (re.findall(rb"xla_[a-z][a-z0-9_]+(?=\0)", each.read_bytes()) for each in libraries)
    return {name.decode() for found in names for name in found}


def _accepted(environment: Path, names: list[str]) -> set[str]:
    flags = {**os.environ, "XLA_FLAGS": " ".join(f"--{name}=1" for name in names)}
    command = [str(environment / "bin" / "python"), "-c", backends.READ_FLAGS]
    done = subprocess.run(command, env=flags, capture_output=True, errors="replace")
    complaint = done.stderr
    # A flag that refuses the value is known, and hides which of the others are.
    if named := set(re.findall(r"value (?:=?1 for flag |for --)(\w+)", complaint)) & set(names):
        return named | _accepted(environment, [name for name in names if name not in named])
    if not done.returncode or not names:
        return set(names)
    # XLA cuts a long complaint off, so it is asked again about the rest.
    if unknown := set(backends.unknown_flags_in(complaint)) & set(names):
        return _accepted(environment, [name for name in names if name not in unknown])
    if len(names) == 1:
        return set(names)
    half = len(names) // 2
    return _accepted(environment, names[:half]) | _accepted(environment, names[half:])


@click.command(help=__doc__)
@click.argument("environments", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(environments: tuple[Path, ...]) -> None:
    """Each environment is a folder that is named for its release."""
    *older, newest = sorted(environments, key=lambda each: release(each.name))
    spelled = {environment: _spelled_in(environment) for environment in older}
    undecided = set().union(*spelled.values())
    undecided -= _accepted(newest, sorted(undecided & _spelled_in(newest)))
    for environment in reversed(older):
        if _accepted(environment, ["xla_no_such_flag"]):
            click.echo(f"{environment.name} lets any flag pass, and is left out", err=True)
            continue
        retired = _accepted(environment, sorted(undecided & spelled[environment]))
        undecided -= retired
        click.echo(f"{environment.name}: {' '.join(sorted(retired))}")


if __name__ == "__main__":
    main()
