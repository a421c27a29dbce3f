"""The catalog's table of what each library lost: names, keywords and positions of arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from jaxcompat._catalog.libraries.model import Library
from jaxcompat._catalog.paths import owner
from jaxcompat._catalog.releases import Release
from tools.census import signatures
from tools.census.cache import Cache
from tools.census.snapshot import is_public
from tools.census.timeline import Timeline

# One of these wheels is empty, and the others hold a file that is not Python.
_UNREADABLE = {("orbax", version) for version in ("0.1.1", "0.11.9", "0.11.10")}
# What a module's `__getattr__` serves, inherited fields, type variables and drafts.
_PASSED_OVER = re.compile(
    r"flax\.nnx\.(VariableState|object\.)|flax\.experimental\.nnx\.|ArrayRestoreArgs$"
    r"|\.[A-Z]$|orbax\.checkpoint\.experimental\."
)
_SYNONYMS = {("seed", "key")}


def timeline_of(cache: Cache, library: Library) -> Timeline:
    readable = [v for v in library.releases if (library.package, str(v)) not in _UNREADABLE]
    return cache.of_library(library.distribution, library.package).timeline(readable)


def rows(timeline: Timeline) -> Iterator[str]:
    newest = timeline.releases[-1]
    for path in sorted(filter(is_public, timeline.changes)):
        holder, now = timeline.at(owner(path), newest), timeline.at(path, newest)
        was_offered = any(fact and fact.exported for _, fact in timeline.changes[path])
        is_in_module = holder and (holder.kind, holder.origin) == ("module", owner(path))
        if not (is_in_module and was_offered) or _PASSED_OVER.search(path):
            continue
        if now is None:
            yield f"gone {path} {timeline.removals(path)[-1]}"
        elif now.exported and (today := signatures.parse(now.signature)):
            yield from _call_rows(path, list(_signatures(timeline, path)), today)


def _signatures(
    timeline: Timeline, path: str
) -> Iterator[tuple[Release, Release, signatures.Parameters]]:
    """Each former signature, with its first release and the release that replaced it."""
    changes = timeline.changes[path]
    for (since, fact), (until, _) in pairwise(changes):
        if fact and (parameters := signatures.parse(fact.signature)):
            yield since, until, parameters


def _call_rows(
    path: str,
    former: list[tuple[Release, Release, signatures.Parameters]],
    today: signatures.Parameters,
) -> Iterator[str]:
    lost = {name: until for _, until, old in former for name in sorted(old.named - today.named)}
    if not today.takes_any_name:
        yield from (f"keyword {path} {until} {name}" for name, until in lost.items())
    orders: list[tuple[Release, Release, list[str]]] = []
    for since, until, old in former:
        if orders and orders[-1][1:] == (since, old.positional):
            since = orders.pop()[0]
        orders.append((since, until, old.positional))
    # No code gave a cell its gates by position, and today's code gives it a size there.
    for since, until, names in () if today.takes_any_position or path.endswith("Cell") else orders:
        kept = _kept_in_place(names, today)
        if kept < len(names):
            yield f"order {path} {since} {until} {kept} {len(today.positional)} {' '.join(names)}"


def _kept_in_place(old: list[str], today: signatures.Parameters) -> int:
    """A parameter that only got another name keeps its place."""
    for position, (name, new) in enumerate(zip(old, today.positional, strict=False)):
        is_elsewhere = new in old or name in {*today.named, *today.positional}
        if name != new and is_elsewhere and (name, new) not in _SYNONYMS:
            return position
    return len(today.positional)
