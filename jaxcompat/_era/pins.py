"""What a project's requirements say about its JAX."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import Release, release
from jaxcompat._era import ranges
from jaxcompat._era.model import Evidence
from jaxcompat._project.cache import Cache, stamp_of
from jaxcompat._project.declared import Declarations, Declared, Unreadable, declarations_in, files
from jaxcompat._project.declared.markers import LINUX, in_force
from jaxcompat._project.declared.model import names_jax
from jaxcompat._project.files import pass_over

_ALIASES = {"haiku": "dm-haiku"}
_JAX = ("jax", "jaxlib")


class _Part(NamedTuple):
    """What one folder declares, or one script or notebook."""

    own: list[Evidence]
    stray: list[Evidence]
    """From Dockerfiles and side folders."""
    problems: list[str]
    asked: list[str]
    """The names that its own lists ask for."""


def declared_for(
    folders: list[Path], kept: Cache, script: Path | None = None, code: Collection[Path] = ()
) -> tuple[list[Evidence], list[str]]:
    """The evidence up to the nearest folder that limits JAX, and what could not be read.

    Args:
        script: The script or notebook that is asked about. What it declares itself comes first.
        code: The files that use JAX. Where the folders say nothing, what most of these have
            beside them or in them counts.
    """
    parts = [_own_part(script, kept)] if script else []
    if not (script and _is_whole(script, parts[0])):
        for folder in folders:
            parts.append(_folder_part(folder, folder, kept))
            if _limits(parts[-1].own):
                break
        else:
            below = (f for f in files.folders_with_most(code, folders[-1]) if f not in folders)
            beside = [_folder_part(folder, folders[-1], kept) for folder in below]
            parts[:0] = [*beside, *([] if script else _shared_by_most(code, kept))]
    return _ranked(parts, script), list(dict.fromkeys(p for each in parts for p in each.problems))


def declares_its_own(file: Path) -> bool:
    """Whether a script or notebook says for itself what it needs, whatever its folder says."""
    paths = files.own_files(file)
    return bool(paths) and _is_whole(
        file, _as_own(_weighed(declarations_in(paths, file.parent, pass_over), []))
    )


def _is_whole(script: Path, part: _Part) -> bool:
    """A PEP 723 block lists a whole environment, where a notebook only adds to one."""
    if script.suffix != ".ipynb":
        return bool(part.asked)
    return _limits([each for each in part.own if each.kind != "library"])


def _limits(evidence: list[Evidence]) -> bool:
    return any(not each.is_weak and (each.points_to or each.until) for each in evidence)


def _shared_by_most(code: Collection[Path], kept: Cache) -> list[_Part]:
    """A folder of notebooks has their pin, but one notebook does not speak for its neighbours."""
    parts = [_own_part(file, kept) for file in code]
    pinned = Counter(jax for part in parts for jax in {each.points_to for each in part.own})
    found = (each for part in parts for each in part.own if each.points_to)
    shared = {e.points_to: e for e in found if 2 * pinned[e.points_to] > len(code)}
    return [_Part([], list(shared.values()), [p for part in parts for p in part.problems], [])]


def _ranked(parts: list[_Part], script: Path | None) -> list[Evidence]:
    """Stray files count only where the project's own lists do not ask for JAX, and the first do."""
    own = [each for part in parts for each in part.own]
    is_spoken_for = any(name in _JAX for part in parts for name in part.asked)
    stray: list[Evidence] = []
    for part in parts:
        stray += (each._replace(is_weak=each.is_weak or is_spoken_for) for each in part.stray)
        is_spoken_for = is_spoken_for or _limits(part.stray)
    floors = [each for each in own if each.kind == "bound" and each.since and not each.is_weak]
    return [_unless_outgrown(each, floors, script) for each in (*own, *stray)]


def _unless_outgrown(pin: Evidence, floors: list[Evidence], script: Path | None) -> Evidence:
    """Lower bounds are raised over time, so a pin below the project's own was left behind."""
    if pin.kind == "library" and not pin.is_weak:
        return pin
    for floor in floors:
        file = Path(str(floor.file))
        is_above = pin.is_weak or file == script or files.is_manifest(file)
        is_below = pin.points_to and floor.is_too_new_for(release(pin.points_to))
        is_capped = pin.kind == "bound" and pin.is_too_old_for(release(str(floor.since)))
        if is_above and (is_below or is_capped):
            text = f"{pin.text}, which is older than {file.name} allows"
            return Evidence("bound", text, pin.file, pin.line, is_weak=True)
    return pin


def _own_part(script: Path, kept: Cache) -> _Part:
    def read() -> list[str]:
        return list(map(str, files.own_files(script)))

    paths = kept.get(f"declares {script}", stamp_of([script, f"{script}.lock"]), read)
    return _as_own(_part(list(map(Path, paths)), script.parent, str(script), kept))


def _as_own(part: _Part) -> _Part:
    return part._replace(own=part.own + part.stray, stray=[])


def _folder_part(folder: Path, root: Path, kept: Cache) -> _Part:
    unread: list[Unreadable] = []
    part = _part(files.declaring_files(folder, unread.append), root, f"{folder} {root}", kept)
    return part._replace(problems=[*map(str, unread), *part.problems])


def _part(paths: list[Path], root: Path, key: str, kept: Cache) -> _Part:
    if not paths:
        return _Part([], [], [], [])
    unread: list[Unreadable] = []
    read = cache(lambda: declarations_in(paths, root, unread.append))

    def included() -> list[str]:
        return list({str(e.file) for e in read().requirements} | {str(e.file) for e in unread})

    stamp = " ".join([*map(str, paths), stamp_of(paths)])
    stamp += stamp_of(kept.get(f"included {key}", stamp, included))
    own, stray, *rest = kept.get(f"declared {key}", stamp, lambda: _weighed(read(), unread))
    return _Part([Evidence(*each) for each in own], [Evidence(*each) for each in stray], *rest)


def _weighed(declarations: Declarations, unread: list[Unreadable]) -> _Part:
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
    return _Part(
        [*_evidence_in(own, is_revived), *cutoffs],
        list(_evidence_in([each for each in declared if each.is_stray], is_revived)),
        [str(each) for each in unread if not each.line or names_jax(each.cause)],
        [each.name for each in own if not each.is_optional or files.is_manifest(each.file)],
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
