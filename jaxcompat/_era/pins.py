"""What a project's requirements say about its JAX."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import Release, release
from jaxcompat._era import ranges
from jaxcompat._era.model import Evidence
from jaxcompat._project.cache import Cache, stamp_of
from jaxcompat._project.declared import Declared, Unreadable, declaring_files, requirements_of

_ALIASES = {"haiku": "dm-haiku"}


def declared_for(folders: list[Path], kept: Cache) -> tuple[list[Evidence], list[str]]:
    """The evidence up to the nearest folder that limits JAX, and what could not be read."""
    evidence: list[Evidence] = []
    problems: list[str] = []
    for folder in folders:
        found, unread = _kept_for(folder, kept)
        evidence += found
        problems += unread
        if any(not each.is_weak and (each.points_to or each.until) for each in found):
            break
    return evidence, problems


def _kept_for(folder: Path, kept: Cache) -> tuple[list[Evidence], list[str]]:
    files = declaring_files(folder)
    if not files:
        return [], []
    unread: list[Unreadable] = []
    read = cache(lambda: requirements_of(folder, unread.append))
    stamp = " ".join([*map(str, files), stamp_of(files)])
    included = kept.get(f"included {folder}", stamp, lambda: list({str(d.file) for d in read()}))
    found, problems = kept.get(
        f"declared {folder}",
        stamp + stamp_of(included),
        lambda: (list(_evidence_in(read())), [str(each) for each in unread if not each.line]),
    )
    return [Evidence(*each) for each in found], problems


def _evidence_in(declared: list[Declared]) -> Iterator[Evidence]:
    # A lock holds a version for each Python that it serves, and the newest tells its age.
    pinned = sorted((d for d in declared if d.pin), key=lambda d: release(str(d.pin).lstrip("v")))
    newest = {(each.file, each.name): each for each in pinned}
    ranged = [
        each
        for each in declared
        if not each.pin and each.specifier and (each.marker is None or each.marker.evaluate())
    ]
    # With jaxcompat among them, the requirements say what the code runs on, not what it is for.
    is_revived = any(each.name == "jaxcompat" for each in declared)
    for each in (*newest.values(), *ranged):
        if found := _evidence_of(each):
            is_weak = found.is_weak or each.is_optional or is_revived
            yield found._replace(file=str(each.file), line=each.line, is_weak=is_weak)


def _evidence_of(declared: Declared) -> Evidence | None:
    name = _ALIASES.get(declared.name, declared.name)
    text = f"the project {'locks' if declared.is_lock else 'asks for'} {name}{declared.specifier}"
    pin = declared.pin and release(declared.pin.lstrip("v"))
    if name == "jax" and pin:
        return Evidence("lock" if declared.is_lock else "pin", text, points_to=str(pin))
    if name == "jaxlib" and pin:
        jax = dates.jax_beside(pin)
        return Evidence("jaxlib", text, points_to=str(jax))
    if name in ("jax", "jaxlib"):
        since, until = ranges.bounds(declared.specifier.contains, name)
        return Evidence("bound", text, since=since, until=until)
    if name in dates.LIBRARIES:
        allowed = [each for each in dates.days_of(name) if str(each) in declared.specifier]
        return _of_library(name, pin or max(allowed, default=None), text)
    if name == "numpy" and pin and (needing := dates.first_jax_needing(Release((*pin, 1)))):
        text += f", which JAX {needing} does not accept"
        return Evidence("numpy", text, until=str(needing), is_weak=True)
    return None


def _of_library(name: str, version: Release | None, text: str) -> Evidence | None:
    """The newest version of a library dates nothing: it is what anyone would pin today."""
    tenure = dates.tenure(name, version) if version else None
    if tenure is None or tenure.end is None:
        return None
    jax, until = ranges.jax_of(tenure.start), ranges.first_after(tenure.end)
    return Evidence("library", f"{text}, of {tenure.start}", points_to=jax, until=until)
