"""`jaxcompat verify`."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

import click

from jaxcompat._catalog.releases import Release, release
from jaxcompat._cli import _environments as shared
from jaxcompat._cli._parameters import RELEASE
from jaxcompat._matrix import environments, printed_numbers
from jaxcompat._matrix.workspace import NotBuiltError, jax_of

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_TOLERANCE = click.FloatRange(min=0)


@click.command("verify", context_settings=shared.OPTIONS_FIRST)
@click.option("--as-of", type=RELEASE, required=True, help="The JAX the script was written for.")
@click.option("--python", type=_FILE, help="An interpreter of yours that has that JAX.")
@click.option("--rtol", type=_TOLERANCE, default=1e-4, show_default=True)
@click.option("--atol", type=_TOLERANCE, default=1e-6, show_default=True)
@shared.with_option
@click.argument("script", type=_FILE)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(
    as_of: Release,
    python: Path | None,
    rtol: float,
    atol: float,
    also: tuple[str, ...],
    script: Path,
    arguments: tuple[str, ...],
) -> None:
    """Check that a script prints the same numbers under `run` as on the real old JAX.

    Exits with 0 if it does, 1 if it does not, and 2 if that could not be decided.
    """
    old_python = _checked(python.absolute(), as_of) if python else _built(as_of, also)
    program = [str(script.absolute()), *arguments]
    old = _printed(f"JAX {as_of}", [str(old_python), *program])
    if old is None:
        raise shared.NoVerdict(f"the script fails on JAX {as_of} itself")
    if not old:
        raise shared.NoVerdict("the script prints no number, so there is nothing to compare")
    run = [sys.executable, "-m", "jaxcompat", "run", "--as-of", str(as_of)]
    today = f"JAX {jax_of(Path(sys.executable))} under jaxcompat"
    new = _printed(today, [*run, *program])
    if new is None:
        raise click.ClickException(f"the script fails on {today}")
    difference = printed_numbers.first_difference(old, new, rtol, atol)
    if difference is None:
        click.echo(f"All {len(old)} numbers agree (rtol {rtol:g}, atol {atol:g}).")
        return
    click.echo(f"Number {difference.position} differs (rtol {rtol:g}, atol {atol:g}):")
    for where, number in ((f"JAX {as_of}", difference.old), (today, difference.new)):
        found = number and f"{number.text} in line {number.line_number}: {number.line!r}"
        click.echo(f"  {where}: {found or 'the output has ended'}")
    raise SystemExit(1)


def _checked(python: Path, as_of: Release) -> Path:
    found = jax_of(python)
    if found is None or release(found) != as_of:
        raise shared.NoVerdict(f"{python} has {f'JAX {found}' if found else 'no JAX'}, not {as_of}")
    return python


def _built(as_of: Release, also: tuple[str, ...]) -> Path:
    environment = environments.for_release(as_of)
    if environment is None:
        raise shared.NoVerdict(
            f"JAX {as_of} has no jaxlib that pip can install. "
            "If you have an environment with it, pass its interpreter with --python."
        )
    try:
        return shared.workspace_for(shared.project_here((), also)).python(environment)
    except NotBuiltError as error:
        raise shared.NoVerdict(str(error)) from None


def _printed(where: str, words: list[str]) -> list[printed_numbers.Printed] | None:
    """The numbers on standard output, or None if it failed. Standard error is passed through."""
    click.echo(f"Running on {where}", err=True)
    done = subprocess.run(
        words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, errors="replace"
    )
    return None if done.returncode else printed_numbers.numbers_in(done.stdout)
