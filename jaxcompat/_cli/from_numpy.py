"""`jaxcompat from-numpy`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from jaxcompat._cli import _codemod_runner as codemod_runner
from jaxcompat._cli._codemod_options import diff_option, file_options
from jaxcompat._project.settings import SettingsError
from jaxcompat_codemods._files.discovery import find
from jaxcompat_codemods._from_numpy.rules import RULES
from jaxcompat_codemods._from_numpy.transform import Plan, Settings
from jaxcompat_codemods._output.summary import counts
from jaxcompat_codemods._output.text import plain
from jaxcompat_codemods._results import Report
from jaxcompat_codemods._settings import Configuration
from jaxcompat_codemods._workers import tune_memory

_FOR_CALLERS = (
    "Code outside this project gets JAX arrays from the ported functions. They cannot be changed\n"
    "in place, and do not check indices."
)
_PRECISION = "With --x32, results lose digits and large integers overflow."


@click.command("from-numpy")
@click.option("--jit", is_flag=True, help="Compile the functions that can be traced.")
@click.option(
    "--x64/--x32",
    default=None,
    help="Compute in 64 bits as NumPy does, which is the default, or in JAX's 32.",
)
@diff_option
@file_options
def command(jit: bool, x64: bool | None, diff: bool, **arguments: Any) -> None:
    """Port NumPy code to JAX in place, and list what stays on NumPy.

    Reads Python files and notebooks, and judges those that import each other together. Exits with 0
    if nothing is left, 1 if findings remain or there is a diff, and 2 if a file could not be
    handled.
    """
    tune_memory()
    try:
        plan = Plan(Settings(jit, x64), _sources(arguments["paths"], arguments["exclude"]))
    except KeyboardInterrupt:
        click.echo("Interrupted. No file was changed.", err=True)
        sys.exit(130)
    codemod = codemod_runner.Codemod(plan, RULES, _notes, partial(_summary, x64))
    codemod_runner.run(codemod, "diff" if diff else "write", **arguments)


def _sources(paths: tuple[Path, ...], exclude: tuple[str, ...]) -> list[Path]:
    try:
        return find(paths, Configuration({}, exclude)).sources
    except SettingsError:
        return []  # The run meets it again, and reports it.


def _notes(report: Report) -> Iterator[str]:
    return map(plain, report.run_time_changes)


def _summary(x64: bool | None, report: Report) -> Iterator[str]:
    if report.changed:
        yield _FOR_CALLERS
    if report.changed and x64 is False:
        yield _PRECISION
    yield from counts(report)
