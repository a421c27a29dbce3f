"""Turns the lines of some files into evidence. A run with a warm cache never imports this."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import Release, release
from jaxcompat._era import ranges
from jaxcompat._era.model import Evidence
from jaxcompat._era.pin_part import Part
from jaxcompat._project.declared import Declarations, Declared, declarations_in, files
from jaxcompat._project.declared.markers import LINUX, in_force
from jaxcompat._project.declared.model import names_jax
from jaxcompat._project.files import Unreadable

_ALIASES = {"haiku": "dm-haiku"}
_JAX = ("jax", "jaxlib")


def read(paths: list[Path], root: Path) -> Part:
    unread: list[Unreadable] = []
    declarations = declarations_in(paths, root, unread.append)
    declared = _here(declarations)
    own = [each for each in declared if not each.is_stray]
    # With jaxcompat among them, the requirements say what the code runs on, not what it is for.
    is_revived = any(each.name == "jaxcompat" for each in declared)
    cutoffs = [
        Evidence("bound", f"the project takes nothing newer than {day}", str(file), line)._replace(
            until=ranges.first_after(day), is_weak=is_revived
        )
        for day, file, line in declarations.cutoffs
    ]
    return Part(
        [*_evidence_in(own, is_revived), *cutoffs],
        list(_evidence_in([each for each in declared if each.is_stray], is_revived)),
        [str(each) for each in unread if not each.line or names_jax(each.cause)],
        [each.name for each in own if not each.is_optional or files.is_manifest(each.file)],
        list(map(str, declarations.files)),
    )


def _here(declarations: Declarations) -> list[Declared]:
    """What holds on this platform. If that asks for no JAX, also what the project ran with.

    That is the JAX on which its extras agree, or the one pinned for an older Python or for Linux.
    A pin for macOS or Windows alone works around a fault there.
    """
    requirements, pythons = declarations.requirements, declarations.pythons
    found = in_force(requirements, pythons)
    jax = [each for each in found if each.name == "jax" and not each.is_stray]
    if not all(each.is_optional for each in jax):
        return found
    if extras := {(each.is_lock, each.specifier) for each in jax if each.is_extra}:
        do_agree = len(extras) == len(dict(extras))
        return [
            each._replace(is_optional=False)
            if do_agree and each.is_extra and each.name in _JAX
            else each
            for each in found
        ]
    pins = [each for each in requirements if each.name in _JAX and each.pin and each.marker]
    there = in_force(pins, pythons) or in_force(pins, pythons, LINUX)
    return found + [each for each in there if each not in found]


def _evidence_in(declared: list[Declared], is_revived: bool) -> Iterator[Evidence]:
    dating = [
        e for e in declared if _ALIASES.get(e.name, e.name) in (*_JAX, *dates.LIBRARIES, "numpy")
    ]
    # A lock may hold a version for each Python with no marker, and the newest tells its age.
    pinned = sorted((d for d in dating if d.pin), key=lambda d: release(str(d.pin).lstrip("v")))
    newest = {(each.file, each.name, each.is_optional): each for each in pinned}
    ranged = [each for each in dating if not each.pin and each.specifier]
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
        if name == "jax" and since and until and str(dates.release_after(release(since))) == until:
            return Evidence("pin", text, points_to=since)  # Such as conda's `0.4.30.*`.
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
