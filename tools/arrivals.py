"""Write the table of the names, keywords and array attributes that older JAX lacks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

import click

from jaxcompat._catalog.arrivals import TABLE
from jaxcompat._catalog.releases import OLDEST_KNOWN, OLDEST_SUPPORTED, RELEASES, SUPPORTED, Release
from tools.census.cache import Cache
from tools.census.signatures import parse
from tools.census.snapshot import ARRAY, is_public
from tools.census.timeline import Timeline

# Elsewhere, early modules pass on what they import, and the census cannot date that.
_EVERYDAY = re.compile(
    r"jax(\.(numpy|lax|nn|random|scipy|tree_util|ops|image|debug|sharding|experimental)(\.\w+)?)?"
)
_NO_API = re.compile(r"_test\b|jax\.(collect_profile|tools)\b")
_HEADING = "# Written by `python -m tools.arrivals`: release, name and, if any, keywords.\n"


def render(early: Timeline, timeline: Timeline) -> str:
    """`early` runs up to the oldest supported release, and `timeline` on from it."""
    paths = sorted(filter(is_public, timeline.changes))
    rows = [*_early_rows(early), *(row for path in paths for row in _rows(timeline, path))]
    return _HEADING + "".join(f"{' '.join(map(str, row))}\n" for row in rows)


def _early_rows(timeline: Timeline) -> Iterator[tuple[object, ...]]:
    """Only everyday names, which is enough to date code."""
    first = {path: changes[0][0] for path, changes in timeline.changes.items()}
    for path, since in sorted(first.items()):
        module, fact = path.rpartition(".")[0], timeline.at(path, OLDEST_SUPPORTED)
        is_offered = fact and fact.exported and fact.kind in ("module", "function", "class")
        is_new = since > first.get(module, OLDEST_KNOWN)
        if is_offered and is_new and is_public(path) and _EVERYDAY.fullmatch(module):
            yield since, path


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
    old, new = parse(old_signature), parse(new_signature)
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
    early = Cache(cache).timeline([each for each in RELEASES if each <= OLDEST_SUPPORTED])
    TABLE.write_text(render(early, Cache(cache).timeline(SUPPORTED)), newline="\n")


if __name__ == "__main__":
    main()
