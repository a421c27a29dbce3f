"""What `matrix`, `bisect` and `verify` share."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from jaxcompat._catalog.releases import Release
from jaxcompat._cli._terminal import progress_from_now
from jaxcompat._matrix import conda, environments
from jaxcompat._matrix.environments import KNOWN_GOOD, Environment
from jaxcompat._matrix.project import Project, read_project
from jaxcompat._matrix.workspace import Workspace


class NoVerdict(click.ClickException):
    """Exits with 2, so that a script never takes it for a pass (0) or a failure (1)."""

    exit_code = 2


with_option = click.option(
    "--with",
    "also",
    multiple=True,
    metavar="REQUIREMENT",
    help="Also install this in each environment. Repeatable.",
)
command_argument = click.argument("words", nargs=-1, required=True, metavar="-- COMMAND...")
OPTIONS_FIRST = {"allow_interspersed_args": False}


def project_here(command: Sequence[str], also: Sequence[str]) -> Project:
    try:
        return read_project(Path.cwd(), list(command), also)
    except (OSError, ValueError) as error:
        raise NoVerdict(str(error)) from None


def environment_of(jax: Release) -> Environment:
    """Raises ValueError, which says what is missing."""
    if jax in conda.ENVIRONMENTS and conda.program() is None:
        raise ValueError(f"JAX {jax} {conda.MISSING}")
    found = conda.ENVIRONMENTS.get(jax) or environments.for_release(jax)
    if found is None:
        later = next(each.jax for each in KNOWN_GOOD if each.release > jax)
        raise ValueError(f"JAX {jax} has no installable jaxlib; the next that has is {later}")
    return found


def workspace_for(project: Project) -> Workspace:
    return Workspace(project, progress_from_now())
