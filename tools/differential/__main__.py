"""List the results that differ between real old releases and this JAX under `as_of`."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click

from jaxcompat._catalog.releases import Release, known_release
from tools.differential.answers import stored_answers
from tools.differential.compare import differences
from tools.differential.known import reason_for

_ROOT = Path(__file__).parents[2]
_ENVIRONMENT = {
    "JAX_PLATFORMS": "cpu",
    # The arrays are tiny, so nearly all the time goes into compiling.
    "XLA_FLAGS": "--xla_backend_optimization_level=0 --xla_llvm_disable_expensive_passes=true",
}


def _work(python: Path | str, folder: Path, *arguments: Path | str) -> None:
    """Run a worker until it has answered every case, starting it again after a fatal one."""
    command = [python, "-m", "tools.differential.worker", *arguments]

    def written() -> int:
        return sum(file.stat().st_size for file in folder.glob("*.jsonl"))

    while True:
        before = written()
        done = subprocess.run(
            command, cwd=_ROOT, env=os.environ | _ENVIRONMENT, capture_output=True, text=True
        )
        if done.returncode == 0:
            return
        if written() == before:
            raise click.ClickException(f"{python} could not run the cases:\n{done.stderr[-2000:]}")


def _report(as_of: Release, old_file: Path, new_file: Path, show: tuple[str, ...]) -> int:
    """Print one release's differences, and return how many cases are unexplained."""
    old, new = stored_answers(old_file), stored_answers(new_file)
    tally: Counter[str] = Counter()
    for case, answer in new.items():
        verdicts = set()
        for difference in differences(old[case], answer):
            reason = reason_for(case, as_of, difference)
            raises = difference.startswith("raises")
            verdict = "raising" if raises else "known" if reason else "unexplained"
            verdicts.add(verdict)
            if verdict in ("unexplained", *show):
                click.echo(f"{as_of}: {case}\n    {difference}")
                if verdict == "known":
                    click.echo(f"    {reason}")
        # In alphabetical order, the verdicts also run from the mildest to the worst.
        tally[max(verdicts, default="same")] += 1
    counts = ", ".join(f"{tally[v]} {v}" for v in ("same", "known", "raising", "unexplained"))
    click.echo(f"JAX {as_of}: {len(new)} cases: {counts}")
    return tally["unexplained"]


@click.command(help=__doc__)
@click.option(
    "--environments",
    required=True,
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A folder with RELEASE/bin/python for each release.",
)
@click.option(
    "--answers",
    default=_ROOT / "build" / "differential",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Where the old releases' answers are kept between runs.",
)
@click.option("-k", "pattern", default="", metavar="REGEX", help="Only the cases that match.")
@click.option(
    "--show",
    multiple=True,
    type=click.Choice(["known", "raising"]),
    help="Also list these, and not only the unexplained differences.",
)
@click.argument("releases", nargs=-1, required=True, type=known_release)
def main(
    environments: Path,
    answers: Path,
    pattern: str,
    show: tuple[str, ...],
    releases: tuple[Release, ...],
) -> None:
    answers.mkdir(parents=True, exist_ok=True)
    # The newest is replayed first, since a patch for an older one holds for the whole process.
    files = {release: answers / f"{release}.jsonl" for release in sorted(releases, reverse=True)}
    for release, file in files.items():
        python = environments / str(release) / "bin" / "python"
        if not python.exists():
            raise click.ClickException(f"{python} does not exist")
        _work(python, answers, "record", pattern, file)
    with tempfile.TemporaryDirectory() as name:
        today = Path(name)
        _work(sys.executable, today, "replay", pattern, today, *files.values())
        unexplained = [_report(r, file, today / file.name, show) for r, file in files.items()]
    raise SystemExit(1 if any(unexplained) else 0)


if __name__ == "__main__":
    main()
