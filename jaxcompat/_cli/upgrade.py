"""`jaxcompat upgrade`."""

from __future__ import annotations

import os
import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from jaxcompat._catalog.releases import Release
from jaxcompat._cli._commands import ending_on_sigterm
from jaxcompat._cli._parameters import RELEASE
from jaxcompat._cli._terminal import as_text, progress_from_now
from jaxcompat._revive import RevivalError
from jaxcompat._revive.environment import one_at_a_time
from jaxcompat._revive.in_place import steps
from jaxcompat._revive.in_place.contents import Contents
from jaxcompat._revive.in_place.planning import Change, plan_for
from jaxcompat._revive.in_place.swap import Swap
from jaxcompat._revive.installer import Uv


@click.command("upgrade")
@click.argument(
    "environment", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--undo", is_flag=True, help="Put back exactly what was there.")
@click.option("--jax", type=RELEASE, help="Install this JAX, whatever NumPy and SciPy it needs.")
@click.option(
    "--extra",
    metavar="NAME",
    help="cuda12, cuda13, rocm, tpu or cpu.  [default: for this machine, or as it was]",
)
@click.option(
    "--despite",
    multiple=True,
    metavar="MODULE",
    help="Keep the upgrade even if this no longer imports. Repeatable.",
)
@click.option("--dry-run", is_flag=True, help="Print the plan, and change nothing.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask, even in a terminal.")
def command(
    environment: Path | None,
    undo: bool,
    jax: Release | None,
    extra: str | None,
    despite: tuple[str, ...],
    dry_run: bool,
    yes: bool,
) -> None:
    """Move only JAX forward in a conda or virtual environment, and keep its results.

    ENVIRONMENT is a folder, by default the active one. Every program there then starts with
    jaxcompat on.
    """
    if undo and (jax or extra or despite):
        raise click.UsageError("--undo goes with none of --jax, --extra and --despite")
    active = os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")
    if not (environment or active):
        raise click.UsageError("activate the environment, or name its folder")
    prefix = Path(environment or str(active)).resolve()
    try:
        steps.refuse_other_folders(prefix)
        with ending_on_sigterm(), one_at_a_time(prefix):
            if undo:
                _undo(prefix, dry_run)
            else:
                _upgrade(prefix, jax, extra, despite, dry_run, asks=not yes and sys.stdin.isatty())
    except (RevivalError, OSError) as error:
        raise click.ClickException(as_text(str(error))) from None


def _upgrade(
    prefix: Path,
    jax: Release | None,
    extra: str | None,
    despite: tuple[str, ...],
    dry_run: bool,
    asks: bool,
) -> None:
    say = progress_from_now()
    swap, way_back = Swap(prefix), f"jaxcompat upgrade --undo {shlex.quote(str(prefix))}"
    if swap.record.get("is_finished"):
        raise RevivalError(f"{prefix} is already upgraded. To plan again, first run: {way_back}")
    if swap.record and dry_run:
        raise RevivalError(f"an upgrade of {prefix} was cut short. First run: {way_back}")
    if swap.folder.exists() and not dry_run:
        say("taking back an upgrade that was cut short")
        steps.undo(prefix, swap)
    contents = Contents(prefix)
    with TemporaryDirectory(prefix="jaxcompat-") as scratch:
        uv = Uv(Path(scratch))
        uv.python = contents.python
        plan = plan_for(contents, uv, jax, extra)
        had = contents.packages["jax"].release
        _print(f"In {prefix}, on Python {contents.python_version}:", _table(plan.changes))
        _print(*(f"note: {note}" for note in plan.notes))
        _print(f"All else stays. jaxcompat gives every program here the results of JAX {had}.")
        if dry_run:
            return
        if asks:
            click.confirm("Go ahead?", default=True, abort=True)
        steps.carry_out(plan, contents, uv, despite, say)
    _print(f"Upgraded. Restart any running kernel. To go back: {way_back}")


def _undo(prefix: Path, dry_run: bool) -> None:
    swap = Swap(prefix)
    if not swap.folder.exists():
        raise RevivalError(f"{prefix} has no upgrade to undo")
    changes = [
        Change(each["name"], each["new"], each["old"], "")
        for each in swap.record.get("changes", ())
    ]
    _print(*([f"In {prefix}:", _table(changes)] if changes else []))
    if not dry_run:
        steps.undo(prefix, swap)
        _print("The environment is back as it was, with jaxcompat off.")


def _table(changes: list[Change]) -> str:
    rows = [("library", "from", "to", "why" * any(each.reason for each in changes))]
    rows += [(each.name, each.old or "-", each.new or "-", each.reason) for each in changes]
    widths = [max(len(row[column]) for row in rows) for column in range(4)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _print(*texts: str) -> None:
    for text in texts:
        click.echo(as_text(text))
