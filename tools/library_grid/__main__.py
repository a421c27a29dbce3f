"""Revive a small real use of each library, as a project of each of its releases.

With no NAME, every library is tried. Results are kept in the work folder, and a cell that has one
is not tried again unless it is named with its version. Exits with 1 unless every cell has passed.
"""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

import click

from jaxcompat._revive.index import Index
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.python import RUNNING
from tools.library_grid.attempt import Outcome, attempt
from tools.library_grid.cells import Cell, cells_of
from tools.library_grid.libraries import LIBRARIES

_FORMAT = 1


@click.command(help=__doc__)
@click.argument("names", nargs=-1, metavar="[NAME[==VERSION]]...")
@click.option("--work", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--failed", is_flag=True, help="Try only the cells that failed last time.")
def main(names: tuple[str, ...], work: Path, failed: bool) -> None:
    wanted = [each.partition("==")[::2] for each in names or LIBRARIES]
    if unknown := [name for name, _ in wanted if name not in LIBRARIES]:
        raise click.UsageError(f"{unknown[0]} is not one of {', '.join(LIBRARIES)}")
    work = work.resolve()
    passes = []
    with tempfile.TemporaryDirectory() as scratch:
        index = Index(Uv(Path(scratch)), RUNNING)
        for name, version in wanted:
            cells = cells_of(index, name, version)
            if not cells:
                raise click.ClickException(f"the index has no dated release of {name} {version}")
            for cell in cells:
                outcome = _kept(cell, work)
                is_due = outcome and not outcome.passed if failed else version or not outcome
                if is_due:
                    outcome = _keep(cell, work, attempt(cell, work))
                if outcome:
                    click.echo(_line(cell, outcome))
                    passes.append(outcome.passed)
    click.echo(f"{sum(passes)} of {len(passes)} pass")
    raise SystemExit(0 if passes and all(passes) else 1)


def _kept(cell: Cell, work: Path) -> Outcome | None:
    file = work / "results" / f"{cell}.json"
    return Outcome(**json.loads(file.read_bytes())["outcome"]) if file.exists() else None


def _keep(cell: Cell, work: Path, outcome: Outcome) -> Outcome:
    (work / "results").mkdir(exist_ok=True)
    record = json.dumps({"format": _FORMAT, "outcome": outcome._asdict()})
    (work / "results" / f"{cell}.json").write_text(record, encoding="utf-8")
    return outcome


def _line(cell: Cell, outcome: Outcome) -> str:
    versions = ", ".join(map(" ".join, outcome.versions.items()))
    return f"{cell} of {cell.day} ({versions}): {'passed' if outcome.passed else outcome.error}"


if __name__ == "__main__":
    main()
