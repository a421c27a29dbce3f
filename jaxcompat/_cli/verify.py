"""`jaxcompat verify`."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import click

from jaxcompat._catalog.releases import Release, release
from jaxcompat._cli import _environments as shared
from jaxcompat._cli._parameters import AS_OF, ExistingPath
from jaxcompat._era import era_of
from jaxcompat._matrix import printed
from jaxcompat._matrix.workspace import NotBuiltError, jax_of
from jaxcompat._runtime import runner

_FILE = ExistingPath(dir_okay=False)
_TOLERANCE = click.FloatRange(min=0)

Run = subprocess.CompletedProcess[str]


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise ValueError(f"{text!r} is not a regular expression: {error}") from None


@click.command("verify", context_settings=shared.OPTIONS_FIRST)
@click.option("--as-of", type=AS_OF, help="The script's JAX. By default it is worked out.")
@click.option("--python", type=_FILE, help="An interpreter of yours that has that JAX.")
@click.option("--rtol", type=_TOLERANCE, default=1e-4, show_default=True)
@click.option("--atol", type=_TOLERANCE, default=1e-6, show_default=True)
@click.option(
    "--ignore",
    type=_pattern,
    multiple=True,
    metavar="REGEX",
    help="Leave out the lines that match, such as timings. Repeatable.",
)
@shared.with_option
@click.argument("script", type=_FILE)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(
    as_of: str | None,
    python: Path | None,
    rtol: float,
    atol: float,
    ignore: tuple[re.Pattern[str], ...],
    also: tuple[str, ...],
    script: Path,
    arguments: tuple[str, ...],
) -> None:
    """Check that a script prints and exits under `run` as it does on the real old JAX.

    Exits with 0 if it does, 1 if it does not, and 2 if that could not be decided.
    """
    jax = _release_of(script, as_of)
    if script.suffix == ".ipynb":
        also += ("ipython",)
    old_python = _checked(python.absolute(), jax) if python else _built(jax, also)
    program = [str(script.absolute()), *arguments]
    places = f"JAX {jax}", f"JAX {jax_of(Path(sys.executable))} under jaxcompat"
    old = _run(places[0], [str(old_python), *runner.for_python(program)])
    if old.returncode and (old.returncode < 0 or "Traceback " in old.stderr):
        click.echo(old.stderr, err=True)
        raise shared.NoVerdict(f"the script fails on JAX {jax} itself")
    expected = _output_of(old, ignore)
    if not any(expected.values()):
        raise shared.NoVerdict("the script prints nothing, so there is nothing to compare")
    dated = ["--as-of", str(jax)] if as_of else []
    new = _run(places[1], [sys.executable, "-m", "jaxcompat", "run", *dated, *program])
    if new.returncode != old.returncode:
        click.echo(new.stderr, err=True)
        _differs("The exit status differs:", places, [old.returncode, new.returncode])
    tolerance = f"rtol {rtol:g}, atol {atol:g}"
    for stream, found in _output_of(new, ignore).items():
        if difference := printed.first_difference(expected[stream], found, rtol, atol):
            _differs(f"{stream} differs ({tolerance}):", places, list(map(_shown, difference)))
    numbers = sum(each.is_number for pieces in expected.values() for each in pieces)
    click.echo(f"The exit status, the text and all {numbers} numbers agree ({tolerance}).")


def _release_of(script: Path, as_of: str | None) -> Release:
    try:
        era = era_of(script, as_of)
    except ValueError as error:
        raise shared.NoVerdict(str(error)) from None
    if era.release is None:
        raise shared.NoVerdict(f"the script gets the {era}. Name an older release with --as-of.")
    for line in era.notices if as_of else (era, *era.notices):
        click.echo(f"jaxcompat: {line}", err=True)
    return era.release


def _checked(python: Path, as_of: Release) -> Path:
    found = jax_of(python)
    if found is None or release(found) != as_of:
        advice = f"; to compare on that one, pass --as-of {found}" if found else ""
        has = f"JAX {found}" if found else "no JAX"
        raise shared.NoVerdict(f"{python} has {has}, not {as_of}{advice}")
    return python


def _built(as_of: Release, also: tuple[str, ...]) -> Path:
    advice = "Name another release with --as-of, or an interpreter that has this one with --python."
    try:
        environment = shared.environment_of(as_of)
        return shared.workspace_for(shared.project_here((), also)).python(environment)
    except (ValueError, NotBuiltError) as error:
        raise shared.NoVerdict(f"{error}\n{advice}") from None


def _run(where: str, words: list[str]) -> Run:
    click.echo(f"Running on {where}", err=True)
    # Each release warns of other things, and the order of a set must not be left to chance.
    environment = {"PYTHONHASHSEED": "0", **os.environ, "PYTHONWARNINGS": "ignore"}
    return subprocess.run(
        words,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="backslashreplace",
    )


def _output_of(run: Run, ignore: tuple[re.Pattern[str], ...]) -> dict[str, list[printed.Printed]]:
    return {
        "Standard output": list(printed.pieces_in(run.stdout, ignore)),
        "Standard error": list(printed.pieces_in(run.stderr, ignore, is_log=True)),
    }


def _shown(piece: printed.Printed | None) -> str:
    if piece is None:
        return "the output has ended"
    return f"{piece.text!r} in line {piece.line_number}: {piece.line!r}"


def _differs(heading: str, places: Sequence[str], findings: Sequence[object]) -> NoReturn:
    click.echo(heading)
    for where, found in zip(places, findings, strict=True):
        click.echo(f"  {where}: {found}")
    raise SystemExit(1)
