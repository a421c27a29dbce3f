"""The options of the commands that read source code."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._cli._parameters import ExistingPath
from jaxcompat_codemods._settings import rule_names, stated_age, target_releases

_Function = TypeVar("_Function", bound=Callable[..., None])


def _read_by(read: Callable[[Any], object]) -> Callable[..., object]:
    def callback(ctx: click.Context, param: click.Parameter, value: object) -> object:
        try:
            return None if value in (None, ()) else read(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def _together(*options: Callable[[Any], Any]) -> Callable[[_Function], _Function]:
    def decorate(function: _Function) -> _Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


diff_option = click.option("--diff", is_flag=True, help="Print a patch and change no file.")

file_options = _together(
    click.argument(
        "paths",
        nargs=-1,
        required=True,
        type=ExistingPath(readable=False, allow_dash=True),
    ),
    click.option(
        "--exclude",
        multiple=True,
        metavar="PATTERN",
        help="Pass over these files or folders, written as in .gitignore.",
    ),
    click.option(
        "--format",
        "output_format",
        type=click.Choice(["text", "json", "github", "sarif"]),
        default="text",
        show_default=True,
        help="How to write the findings.",
    ),
    click.option(
        "--stdin-filename",
        type=click.Path(readable=False, path_type=Path),
        help="The name of the file that `-` reads, for its kind and its settings.",
    ),
)

migration_options = _together(
    click.option(
        "--as-of",
        metavar="RELEASE|DATE|installed",
        callback=_read_by(stated_age),
        help="The JAX that the code was written for, whose results are kept.  [default: worked "
        "out from its pins, history and names]",
    ),
    click.option(
        "--target",
        metavar="RELEASE|RANGE",
        callback=_read_by(target_releases),
        help="Where the code must run, such as 0.6.2 or '>=0.4.30'.  [default: from the project's "
        f"lower bound on, or else {NEWEST}]",
    ),
    click.option(
        "--mirror/--no-mirror",
        default=None,
        help="Import jaxcompat for every old result and call that plain JAX cannot keep.",
    ),
    click.option(
        "--no-shim/--shim",
        "no_shim",
        default=None,
        help="Never import jaxcompat, not even for a feature that JAX deleted.",
    ),
    click.option(
        "--select",
        multiple=True,
        metavar="RULES",
        callback=_read_by(rule_names),
        help="Apply only these rules, separated by commas.",
    ),
    click.option(
        "--ignore",
        multiple=True,
        metavar="RULES",
        callback=_read_by(rule_names),
        help="Leave these rules out.",
    ),
    click.option("-v", "--verbose", is_flag=True, help="List the run-time changes too."),
    click.option("--no-cache", is_flag=True, help="Neither read nor keep the results for files."),
)
