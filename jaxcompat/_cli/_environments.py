"""What `matrix`, `bisect` and `verify` share."""

from __future__ import annotations

import time
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import click

from jaxcompat._catalog.releases import Release
from jaxcompat._matrix import conda, environments, tox_config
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
        project = read_project(Path.cwd(), list(command), also)
        tox_config.render(KNOWN_GOOD[:1], project, ())  # Refuses requirements that tox would alter.
    except (OSError, ValueError) as error:
        raise NoVerdict(str(error)) from None
    return project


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
    if find_spec("tox") is None:
        raise NoVerdict("this needs tox, from jaxcompat's `matrix` extra: pip install tox tox-uv")
    start = time.monotonic()

    def progress(message: str) -> None:
        minutes, seconds = divmod(round(time.monotonic() - start), 60)
        click.echo(f"[{minutes}:{seconds:02}] {message}", err=True)

    return Workspace(project, progress)
