"""`jaxcompat check`."""

from __future__ import annotations

from typing import Any

import click

from jaxcompat._cli import _codemod_runner as codemod_runner
from jaxcompat._cli._codemod_options import file_options, migration_options


@click.command("check")
@migration_options
@file_options
def command(no_cache: bool, verbose: bool, **arguments: Any) -> None:
    """List the uses of old JAX in files and folders.

    Reads Python files, stubs, notebooks, Markdown and reStructuredText; `-` reads standard input.
    Exits with 0 if there is nothing to do, 1 if there are findings, and 2 if a file could not be
    handled.
    """
    output_format = arguments["output_format"]
    lists_doubts = verbose or output_format in ("json", "sarif")
    codemod = codemod_runner.migration(no_cache, output_format, verbose, lists_doubts)
    codemod_runner.run(codemod, "check", **arguments)
