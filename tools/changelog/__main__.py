"""List the items of JAX's changelogs that tools/changelog/map.toml does not account for.

Exits with 1 if there are any. See docs/finding-changes.md.
"""

from __future__ import annotations

from pathlib import Path

import click

from tools.changelog import coverage, reader


@click.command(help=__doc__)
@click.option("--all", "shows_all", is_flag=True, help="List every item, with its verdict.")
@click.argument(
    "changelogs",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
def main(shows_all: bool, changelogs: tuple[Path, ...]) -> None:
    verdicts = {each.digest: each for each in coverage.verdicts()}
    items = [item for file in changelogs for item in reader.read(file.read_text("utf-8-sig"))]
    if not items:
        raise click.ClickException("found no release of JAX; is this its CHANGELOG.md?")
    unmapped = sum(item.digest not in verdicts for item in items)
    for item in items:
        verdict = verdicts.get(item.digest)
        if verdict is None or shows_all:
            click.echo(f"{item.section}  {item.digest}  {item.text}")
        if verdict and shows_all:
            click.echo(f"    {verdict.reason or ' '.join(verdict.entries)}")
    click.echo(f"{unmapped} of {len(items)} items are not mapped")
    raise SystemExit(1 if unmapped else 0)


if __name__ == "__main__":
    main()
