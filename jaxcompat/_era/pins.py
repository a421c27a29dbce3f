"""What a project's requirements say about its JAX."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from jaxcompat._catalog.releases import release
from jaxcompat._era.model import Evidence
from jaxcompat._era.pin_part import Part
from jaxcompat._project.cache import Cache, stamp_of
from jaxcompat._project.declared import files
from jaxcompat._project.files import Unreadable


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
    return _ranked(parts), list(dict.fromkeys(p for each in parts for p in each.problems))


def declares_its_own(file: Path) -> bool:
    """Whether a script or notebook says for itself what it needs, whatever its folder says."""
    paths = files.own_files(file)
    return bool(paths) and _is_whole(file, _as_own(_read(paths, file.parent)))


def _is_whole(script: Path, part: Part) -> bool:
    """A PEP 723 block lists a whole environment, where a notebook only adds to one."""
    if script.suffix != ".ipynb":
        return bool(part.asked)
    return _limits([each for each in part.own if each.kind != "library"])


def _limits(evidence: Iterable[Evidence]) -> bool:
    return any(not each.is_weak and (each.points_to or each.until) for each in evidence)


def _shared_by_most(code: Collection[Path], kept: Cache) -> list[Part]:
    """A folder of notebooks has their pin, but one notebook does not speak for its neighbours."""
    parts = [_own_part(file, kept) for file in code]
    pinned = Counter(jax for part in parts for jax in {each.points_to for each in part.own})
    found = (each for part in parts for each in part.own if each.points_to)
    shared = {e.points_to: e for e in found if 2 * pinned[e.points_to] > len(code)}
    return [Part([], list(shared.values()), [p for part in parts for p in part.problems])]


def _ranked(parts: list[Part]) -> list[Evidence]:
    """Stray files count only where the project's own lists do not ask for JAX, and the first do."""
    floors = [_floors(part) for part in parts]
    every = [floor for found in floors for floor in found]
    binding = [each for each in every if files.is_manifest(Path(str(each.file)))]
    is_spoken_for = any({"jax", "jaxlib"}.intersection(part.asked) for part in parts)
    own: list[Evidence] = []
    stray: list[Evidence] = []
    for part, found in zip(parts, floors, strict=True):
        own += (_unless_outgrown(each, every if each.is_weak else binding) for each in part.own)
        for each in part.stray:
            each = each._replace(is_weak=each.is_weak or is_spoken_for)
            stray.append(_unless_outgrown(each, every))
        is_spoken_for = is_spoken_for or _limits(part.stray)
        binding += found  # Whatever file it is in, it is nearer to the code than what follows.
    return own + stray


def _floors(part: Part) -> list[Evidence]:
    return [each for each in part.own if each.kind == "bound" and each.since and not each.is_weak]


def _unless_outgrown(pin: Evidence, floors: list[Evidence]) -> Evidence:
    """Lower bounds are raised over time, so a pin below the project's own was left behind."""
    if pin.kind == "library" and not pin.is_weak:
        return pin
    for floor in floors:
        is_below = pin.points_to and floor.is_too_new_for(release(pin.points_to))
        is_capped = pin.kind == "bound" and pin.is_too_old_for(release(str(floor.since)))
        if is_below or is_capped:
            text = f"{pin.text}, which is older than {Path(str(floor.file)).name} allows"
            return Evidence("bound", text, pin.file, pin.line, is_weak=True)
    return pin


def _own_part(script: Path, kept: Cache) -> Part:
    def read() -> list[str]:
        return list(map(str, files.own_files(script)))

    paths = kept.get(f"declares {script}", stamp_of([script, f"{script}.lock"]), read)
    return _as_own(_part(list(map(Path, paths)), script.parent, str(script), kept))


def _as_own(part: Part) -> Part:
    return part._replace(own=[*part.own, *part.stray], stray=())


def _folder_part(folder: Path, root: Path, kept: Cache) -> Part:
    unread: list[Unreadable] = []
    part = _part(files.declaring_files(folder, unread.append), root, f"{folder} {root}", kept)
    return part._replace(problems=[*map(str, unread), *part.problems])


def _part(paths: list[Path], root: Path, key: str, kept: Cache) -> Part:
    if not paths:
        return Part()
    read = cache(lambda: _read(paths, root))
    stamp = " ".join([*map(str, paths), stamp_of(paths)])
    included = kept.find(f"included {key}", stamp)
    if included is None or kept.find(f"declared {key}", stamp + stamp_of(included)) is None:
        kept.put(f"included {key}", stamp, included := read().files)
    own, stray, *rest = kept.get(f"declared {key}", stamp + stamp_of(included), read)
    return Part([Evidence(*each) for each in own], [Evidence(*each) for each in stray], *rest)


def _read(paths: list[Path], root: Path) -> Part:
    from jaxcompat._era import pin_evidence

    return pin_evidence.read(paths, root)
