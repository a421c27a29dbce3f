"""List the names that JAX libraries use and jaxcompat lacks, most used first.

It reads the last wheel of each year, and runs none of it. See docs/finding-changes.md.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from pathlib import Path

import click

from jaxcompat._catalog.releases import RELEASES, Release, release
from jaxcompat._era.ranges import jax_of
from tools.census.cache import Cache
from tools.private_names import losses, uses

_FIRST_YEAR = 2021
_LISTED = Path(__file__).with_name("libraries.txt")


def _releases_of(library: str, cache: Path) -> Iterator[tuple[Path, Release]]:
    """Each year's last release, unpacked, with the JAX of the first day that had it."""
    seen: set[str] = set()
    for year in range(_FIRST_YEAR, date.today().year + 1):
        folder, last_day = cache / f"{library}-{year}", date(year, 12, 31)
        if not folder.exists():
            _download(library, last_day, folder)
        for wheel in {each.name for each in folder.glob("*.dist-info")} - seen:
            seen.add(wheel)
            yield folder, release(jax_of(last_day))


def _download(library: str, day: date, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        target = Path(scratch, "wheel")
        target.mkdir()
        options = ["--no-deps", "--only-binary", ":all:", "--exclude-newer", str(day)]
        options += ["--python", sys.executable, "--target", str(target)]
        command = [sys.executable, "-m", "uv", "pip", "install", *options, library]
        done = subprocess.run(command, capture_output=True, text=True)
        # No solution means no wheel by that day, which the empty folder records.
        if done.returncode and "No solution found" not in done.stderr:
            raise click.ClickException(f"uv could not fetch {library}:\n{done.stderr}")
        target.rename(folder)


@click.command(help=__doc__)
@click.option(
    "--cache",
    envvar="JAXCOMPAT_CENSUS_CACHE",
    default=Path.home() / ".cache" / "jaxcompat-census",
    type=click.Path(file_okay=False, path_type=Path),
    help="The census's cache. The libraries are unpacked in it too.",
)
@click.argument("libraries", nargs=-1)
def main(cache: Path, libraries: tuple[str, ...]) -> None:
    listed = (line for line in _LISTED.read_text().splitlines() if not line.startswith("#"))
    users: dict[losses.Loss, set[str]] = defaultdict(set)
    count = 0
    for library in libraries or listed:
        for folder, as_of in _releases_of(library, cache / "libraries"):
            count += 1
            # Its JAX is from some time in that year, so a placeholder needs either end of it.
            year_before = release(jax_of(date(int(folder.name[-4:]) - 1, 12, 31)))
            for path in uses.in_folder(folder):
                found = [losses.loss_of(path, each) for each in (as_of, year_before)]
                if all(found):
                    users[max(filter(None, found))].add(folder.name)
    timeline = Cache(cache).timeline(RELEASES)
    # A name that no release had is a guarded guess, or a local that shadows a module.
    real = [loss for loss in users if loss.path in timeline.changes or "jaxlib" in loss.path]
    for loss in sorted(real, key=lambda loss: (-len(users[loss]), loss)):
        click.echo(f"{loss.kind:12}{loss.path}: {' '.join(sorted(users[loss]))}")
    click.echo(f"{len(real)} names are lacking, in {count} releases of libraries")
    raise SystemExit(1 if real else 0)


if __name__ == "__main__":
    main()
