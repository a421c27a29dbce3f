"""`jaxcompat migrate`."""

from __future__ import annotations

from typing import Any

import click

from jaxcompat._cli import _codemod_runner as codemod_runner
from jaxcompat._cli._codemod_options import diff_option, file_options, migration_options


@click.command("migrate")
@migration_options
@diff_option
@file_options
def command(diff: bool, **arguments: Any) -> None:
    """Rewrite old JAX code in place, and list what is left.

    Reads Python files, stubs, notebooks and Markdown; `-` reads standard input and writes the
    result to standard output. Exits with 0 if nothing is left, 1 if findings remain or there is a
    diff, and 2 if a file could not be handled.
    """
    codemod_runner.run(codemod_runner.migration(), "diff" if diff else "write", **arguments)
