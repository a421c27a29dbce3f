"""Write the table of the names, keywords and array attributes that older supported JAX lacks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

import click

from jaxcompat._catalog.releases import OLDEST_SUPPORTED, SUPPORTED, Release
from tools.census.cache import Cache
from tools.census.signatures import _parse
from tools.census.snapshot import ARRAY, is_public
from tools.census.timeline import Timeline

TABLE = Path(__file__).parents[1] / "codemods/jaxcompat_codemods/_changes/arrivals.txt"
_NO_API = re.compile(r"_test\b|jax\.(collect_profile|tools)\b")
_HEADING = "# Written by `python -m tools.arrivals`: release, name and, if any, keywords.\n"


def render(timeline: Timeline) -> str:
    paths = sorted(filter(is_public, timeline.changes))
    rows = (row for path in paths for row in _rows(timeline, path))
    return _HEADING + "".join(f"{' '.join(map(str, row))}\n" for row in rows)


def _rows(timeline: Timeline, path: str) -> Iterator[tuple[object, ...]]:
    fact, owner = timeline.last_fact(path), path.rpartition(".")[0]
    # The census does not see inherited members, so only those of arrays are certain to be new.
    if not fact.exported or (fact.kind == "member" and owner != ARRAY) or fact.kind == "flag":
        return
    if _NO_API.search(path):
        return
    added = timeline.additions(path)[-1]
    if added > OLDEST_SUPPORTED and added not in timeline.additions(owner)[-1:]:
        yield added, path
    keywords: dict[str, Release] = {}
    for version, before, after in timeline.steps(path):
        if before and after and fact.kind != "member":
            new = _new_keywords(before.signature, after.signature)
            keywords |= dict.fromkeys(new, version)
    for version in sorted(set(keywords.values())):
        yield version, path, *sorted(name for name in keywords if keywords[name] == version)


def _new_keywords(old_signature: str, new_signature: str) -> set[str]:
    old, new = _parse(old_signature), _parse(new_signature)
    return set() if old is None or new is None or old.takes_any_name else new.named - old.named


@click.command(help=__doc__)
@click.option(
    "--cache",
    envvar="JAXCOMPAT_CENSUS_CACHE",
    default=Path.home() / ".cache" / "jaxcompat-census",
    type=click.Path(file_okay=False, path_type=Path),
    help="The census's cache.",
)
def main(cache: Path) -> None:
    TABLE.write_text(render(Cache(cache).timeline(SUPPORTED)), newline="\n")


if __name__ == "__main__":
    main()
