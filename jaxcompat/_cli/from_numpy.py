"""`jaxcompat from-numpy`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import click

from jaxcompat._cli import _codemod_runner as codemod_runner
from jaxcompat._cli._codemod_options import diff_option, file_options
from jaxcompat_codemods._from_numpy.rules import RULES
from jaxcompat_codemods._from_numpy.transform import transform
from jaxcompat_codemods._output.summary import counts
from jaxcompat_codemods._output.text import plain
from jaxcompat_codemods._results import Report

_FOR_CALLERS = (
    "Code that calls the ported functions must pass arrays, not lists. It gets JAX arrays, which\n"
    "cannot be changed in place, do not check indices, and hold NaN where NumPy would raise."
)
_PRECISION = (
    "JAX computes in float32 and int32 by default, so results lose digits and large integers\n"
    "overflow. Pass --x64 to keep NumPy's 64 bits."
)


@click.command("from-numpy")
@click.option("--jit", is_flag=True, help="Compile the functions that can be traced.")
@click.option("--x64", is_flag=True, help="Compute in 64 bits, as NumPy does.")
@diff_option
@file_options
def command(jit: bool, x64: bool, diff: bool, **arguments: Any) -> None:
    """Port NumPy code to JAX in place, and list what stays on NumPy.

    Reads Python files and notebooks. Exits with 0 if nothing is left, 1 if findings remain or there
    is a diff, and 2 if a file could not be handled.
    """
    port = partial(transform, jit=jit, x64=x64)
    codemod = codemod_runner.Codemod(port, RULES, _notes, partial(_summary, x64))
    codemod_runner.run(codemod, "diff" if diff else "write", **arguments)


def _notes(report: Report) -> Iterator[str]:
    return map(plain, report.run_time_changes)


def _summary(x64: bool, report: Report) -> Iterator[str]:
    if report.changed:
        yield _FOR_CALLERS
    if report.changed and not x64:
        yield _PRECISION
    yield from counts(report)
