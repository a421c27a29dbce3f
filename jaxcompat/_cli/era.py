"""`jaxcompat era`."""

from __future__ import annotations

import json
import sys
from pathlib import Path

import click

from jaxcompat._cli._parameters import AS_OF, ExistingPath
from jaxcompat._era import Distribution, Era, Program, Subject, dependencies_in, era_of
from jaxcompat._era.model import printable
from jaxcompat._project.once import reading_once

_JSON_VERSION = 1


class _Undecided(click.ClickException):
    exit_code = 2


@click.command("era")
@click.option("--as-of", type=AS_OF, help="Show what follows from this choice.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
@click.argument("path", type=ExistingPath(), default=".")
@reading_once()
def command(as_of: str | None, form: str, path: Path) -> None:
    """Show which JAX a script, notebook or folder was written for, and the evidence.

    The installed packages that use JAX are listed too, each with the era that it gets.
    """
    try:
        era = era_of(path, as_of)
    except ValueError as error:
        raise _Undecided(str(error)) from None
    program = Program.of(Subject(path), era)
    libraries = dependencies_in(filter(None, sys.path))
    dependencies = {each: program.era_of_library(each) for each in libraries}
    click.echo(_json(era, dependencies) if form == "json" else _text(era, dependencies))


def _jax(era: Era) -> str:
    return f"JAX {era.release}, of {era.date}" if era.release else "the installed JAX"


def _text(era: Era, dependencies: dict[Distribution, Era]) -> str:
    sections = {
        "Evidence": list(map(str, era.evidence)),
        "Results that depend on the choice within the range": list(era.hinges),
        "Notices": list(era.notices),
        "Dependencies": [
            f"{name}: {_jax(its)}: {its.reason}" for name, its in dependencies.items()
        ],
    }
    lines = [f"Written for {_jax(era)}: {era.reason}"]
    for heading, rows in sections.items():
        lines += ["", f"{heading}:", *(f"  {row}" for row in rows)] if rows else []
    return "\n".join(map(printable, lines))


def _json(era: Era, dependencies: dict[Distribution, Era]) -> str:
    listed = [{"name": d.name, "version": d.version, **_fields(e)} for d, e in dependencies.items()]
    return json.dumps({"version": _JSON_VERSION, **_fields(era), "dependencies": listed}, indent=2)


def _fields(era: Era) -> dict[str, object]:
    shown = ("kind", "text", "file", "line")
    return {
        "release": era.release and str(era.release),
        "date": era.date and str(era.date),
        "reason": era.reason,
        "evidence": [{name: getattr(each, name) for name in shown} for each in era.evidence],
        "hinges": era.hinges,
        "notices": era.notices,
    }
