"""Measure what changed between releases of JAX. See docs/census.md."""

from __future__ import annotations

import gc
import json
from collections.abc import Iterator
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path

import click

import jaxcompat
from jaxcompat._catalog import index, libraries, lost_names
from jaxcompat._catalog.paths import COMPANIONS, package
from jaxcompat._catalog.releases import NEWEST, RELEASES, Release, release
from jaxcompat._jax import homes, versions
from tools.census.cache import Cache
from tools.census.flags import removed_defaults
from tools.census.gaps import KINDS, Audit
from tools.census.libraries import rows, timeline_of
from tools.census.lost import Table
from tools.census.snapshot import Snapshot, is_public, read_package
from tools.census.timeline import describe


@click.group(help=__doc__)
@click.option(
    "--cache",
    "folder",
    envvar="JAXCOMPAT_CENSUS_CACHE",
    show_envvar=True,
    default=Path.home() / ".cache" / "jaxcompat-census",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where releases are unpacked, and what was read from them is kept.",
)
@click.pass_context
def main(context: click.Context, folder: Path) -> None:
    context.obj = Cache(folder)


@main.command()
@click.argument("names", nargs=-1, required=True)
@click.pass_obj
def history(cache: Cache, names: tuple[str, ...]) -> None:
    """When each name came, moved, changed its signature, was deprecated and went.

    A name may be a pattern, such as 'jax.util.*' or '*.safe_map'.
    """
    unknown = []
    for pattern in names:
        if package(pattern) in COMPANIONS:
            timeline = timeline_of(cache, libraries.library(package(pattern)))
        else:
            timeline = cache.timeline(RELEASES)
        paths = sorted(path for path in timeline.changes if fnmatchcase(path, pattern))
        if not paths:
            unknown.append(pattern)
        for path in paths:
            click.echo(path)
            for version, before, after in timeline.steps(path):
                if words := describe(path, before, after):
                    click.echo(f"  {version!s:9}{words}")
    if unknown:
        raise click.ClickException(f"no release has {', '.join(unknown)}")


@main.command()
@click.argument("old", type=release)
@click.argument("new", type=release)
@click.argument("prefixes", nargs=-1)
@click.option("--private", is_flag=True, help="Include underscored paths and incidental imports.")
@click.pass_obj
def diff(
    cache: Cache, old: Release, new: Release, prefixes: tuple[str, ...], private: bool
) -> None:
    """What differs between two releases, which the catalog need not know yet."""
    for line in _differences(cache.snapshot(old), cache.snapshot(new), prefixes, private):
        click.echo(line)


@main.command()
@click.pass_obj
def ahead(cache: Cache) -> None:
    """How the installed JAX differs from the newest known one. Exits with 1 if it does.

    The installed one may be a pre-release or a nightly build.
    """
    folder = Path(str(distribution("jax").locate_file("jax")))
    lines = list(_differences(cache.snapshot(NEWEST), read_package(folder), (), private=False))
    for line in lines:
        click.echo(line)
    raise SystemExit(bool(lines))


def _differences(
    before: Snapshot, after: Snapshot, prefixes: tuple[str, ...], private: bool
) -> Iterator[str]:
    for path in sorted(before.keys() | after.keys()):
        fact = after.get(path) or before[path]
        if _is_under(path, prefixes) and (private or (is_public(path) and fact.exported)):
            words = describe(path, before.get(path), after.get(path))
            if words:
                yield f"{path}: {words}"


@main.command()
@click.argument("prefixes", nargs=-1)
@click.option("--kind", "kinds", multiple=True, type=click.Choice(KINDS), default=KINDS)
@click.option("--since", type=release, help="Only names that changed in this release or later.")
@click.option("--incidental", is_flag=True, help="Include what modules imported for their own use.")
@click.pass_obj
def gaps(
    cache: Cache,
    prefixes: tuple[str, ...],
    kinds: tuple[str, ...],
    since: Release | None,
    incidental: bool,
) -> None:
    """What the catalog lacks or dates wrongly. Exits with 1 if there is anything."""
    timeline = cache.timeline(RELEASES)
    audit = Audit(timeline, index.everything(), read_package(Path(jaxcompat.__file__).parent))
    found = [
        gap
        for gap in audit.gaps(incidental=incidental)
        if gap.kind in kinds
        and _is_under(gap.path, prefixes)
        and (since is None or any(v >= since for v, _, _ in timeline.steps(gap.path)))
    ]
    for gap in sorted(found, key=lambda gap: KINDS.index(gap.kind)):
        click.echo(f"{gap.kind:11}{gap.path}: {gap.detail}")
    raise SystemExit(1 if found else 0)


@main.command()
@click.pass_obj
def lost(cache: Cache) -> None:
    """Write the catalog's table of the lost names that have no entry written by hand."""
    if versions.installed() != NEWEST:
        raise click.ClickException(f"the table says what JAX {NEWEST} lacks; install it first")
    table = Table(cache.timeline(RELEASES), index.everything(), _is_installed)
    lines = ["# Written by `python -m tools.census lost`.", *table.lines()]
    Path(lost_names.TABLE).write_text("\n".join(lines) + "\n")


@main.command()
@click.pass_obj
def flags(cache: Cache) -> None:
    """Record the defaults of the flags that are gone, for the tests."""
    defaults = removed_defaults(cache.timeline(RELEASES))
    lines = (f"{json.dumps(flag)}: {json.dumps(steps)}" for flag, steps in defaults.items())
    file = Path(__file__).parents[2] / "tests" / "catalog" / "removed_flags.json"
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _is_installed(path: str) -> bool:
    try:
        homes.load(path)
    except (AttributeError, ImportError):
        return False
    return True


@main.command("libraries")
@click.pass_obj
def write_libraries(cache: Cache) -> None:
    """Write the catalog's table of what each library lost."""
    for library in libraries.libraries():
        lines = ["# Written by `python -m tools.census libraries`."]
        lines += rows(timeline_of(cache, library))
        libraries.census_table(library.package).write_text("\n".join(lines) + "\n")


def _is_under(path: str, prefixes: tuple[str, ...]) -> bool:
    return not prefixes or any(f"{path}.".startswith(f"{prefix}.") for prefix in prefixes)


if __name__ == "__main__":
    gc.disable()  # Syntax trees have no cycles, and collecting would double the time to read them.
    main()
