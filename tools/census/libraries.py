"""The catalog's table of what each library lost: names, keywords and positions of arguments."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from jaxcompat._catalog.libraries.model import Library
from jaxcompat._catalog.paths import last_part, owner
from jaxcompat._catalog.releases import Release
from tools.census import signatures
from tools.census.cache import Cache
from tools.census.snapshot import is_public
from tools.census.timeline import Timeline

# One of these wheels is empty, and the others hold a file that is not Python.
_UNREADABLE = {("orbax", version) for version in ("0.1.1", "0.11.9", "0.11.10")}
# What a module's `__getattr__` serves, inherited fields, type variables, and orbax's
# drafts and private names, which change with every release.
_PASSED_OVER = re.compile(
    r"flax\.nnx\.(VariableState|object\.)|flax\.experimental\.nnx\.|ArrayRestoreArgs$"
    r"|flax\.(deprecated\.)?nn\."
    r"|\.[A-Z]$|orbax\.checkpoint\.(experimental|_src)\.|orbax\..*\._"
)
_SYNONYMS = {("seed", "key")}


def timeline_of(cache: Cache, library: Library) -> Timeline:
    readable = [v for v in library.releases if (library.package, str(v)) not in _UNREADABLE]
    return cache.of_library(library.distribution, library.package).timeline(readable)


def rows(timeline: Timeline) -> Iterator[str]:
    newest, homes = timeline.releases[-1], _public_paths(timeline)
    for path in sorted(timeline.changes):
        facts = [fact for _, fact in timeline.changes[path] if fact]
        if _PASSED_OVER.search(path) or not any(e.exported and e.kind != "member" for e in facts):
            continue
        holder, now = timeline.at(owner(path), newest), timeline.at(path, newest)
        is_in_module = holder and (holder.kind, holder.origin) == ("module", owner(path))
        if now is None:
            home = _home(timeline, path, homes)
            # A name that went with its module needs a row only to say where it is now.
            if is_in_module or (home and not holder):
                yield f"gone {path} {timeline.removals(path)[-1]} {home}".rstrip()
        elif is_in_module and is_public(path) and now.exported:
            today = signatures.parse(now.signature)
            yield from _call_rows(path, list(_signatures(timeline, path)), today) if today else ()


def _public_paths(timeline: Timeline) -> dict[str, list[str]]:
    """Those that the newest release offers without a warning, by name, the shortest first."""
    found = defaultdict(list)
    for path in sorted(filter(is_public, timeline.changes), key=lambda e: (e.count("."), e)):
        now = timeline.at(path, timeline.releases[-1])
        if now and now.exported and not now.deprecated and not _PASSED_OVER.search(path):
            found[last_part(path)].append(path)
    return found


def _home(timeline: Timeline, path: str, homes: dict[str, list[str]]) -> str:
    """A path that led to the same function or class while this one did, and is still there."""
    last = timeline.last_fact(path)
    until = timeline.releases[timeline.releases.index(timeline.removals(path)[-1]) - 1]
    for other in homes.get(last_part(path), ()) if last.kind in ("function", "class") else ():
        if (fact := timeline.at(other, until)) and fact.origin == last.origin:
            return other
    return ""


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
