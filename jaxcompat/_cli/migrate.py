"""`jaxcompat migrate`."""

from __future__ import annotations

from typing import Any

import click

from jaxcompat._cli import _codemod_runner as codemod_runner
from jaxcompat._cli._codemod_options import diff_option, file_options, migration_options


@click.command("migrate")
@migration_options
@click.option(
    "--run",
    "shell_command",
    metavar="COMMAND",
    help="Run this under jaxcompat to learn which old behaviour the code needs, and again "
    "without it to prove the result. Without this option, nothing is run.",
)
@diff_option
@file_options
def command(
    diff: bool, no_cache: bool, verbose: bool, shell_command: str | None, **arguments: Any
) -> None:
    """Rewrite old JAX code in place, and list what is left.

    Reads Python files, stubs, notebooks, Markdown and reStructuredText; `-` reads standard input
    and writes the result to standard output. Exits with 0 if nothing is left, 1 if findings or
    likely run-time changes remain or there is a diff, and 2 if a file could not be handled.
    """
    if shell_command is not None:
        from jaxcompat._cli._trial import CommandTrial

        as_of = arguments["as_of"]
        arguments["trial"] = CommandTrial(shell_command, as_of and str(as_of))
    codemod = codemod_runner.migration(no_cache, arguments["output_format"], verbose)
    codemod_runner.run(codemod, "diff" if diff else "write", **arguments)
