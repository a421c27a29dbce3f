"""Write the names of the installed JAX's flags, which must be the newest release."""

from __future__ import annotations

from pathlib import Path

import click
import jax

from jaxcompat._catalog.flags import NAMES
from tools.census.reader import read_module

_HEADING = "# Written by `python -m tools.flag_names`.\n"


def render() -> str:
    """The source is read too, since some flags exist only once their module is imported."""
    names = set(jax.config.values)
    for file in Path(jax.__file__).parent.rglob("*.py"):
        names.update(read_module("jax", file.read_bytes(), is_package=True).flags)
    return _HEADING + "".join(f"{name}\n" for name in sorted(names))


@click.command(help=__doc__)
def main() -> None:
    NAMES.write_text(render(), newline="\n")


if __name__ == "__main__":
    main()
