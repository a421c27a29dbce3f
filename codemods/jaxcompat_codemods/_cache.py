"""Keeps the results for files that need no edit, in the user's cache folder."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._catalog.releases import Release
from jaxcompat._project.cache import Cache, stamp_of
from jaxcompat._project.python.place import Project
from jaxcompat._project.root import project_of
from jaxcompat_codemods._files import storage
from jaxcompat_codemods._files.document import FileError, Place, Position
from jaxcompat_codemods._model import Options
from jaxcompat_codemods._results import FileResult, Mode, PlacedDoubt, PlacedFinding, PlacedFloor


@contextmanager
def kept_results(mode: Mode) -> Iterator[KeptResults]:
    with ExitStack() as stack:
        yield KeptResults(mode, stack)


class KeptResults:
    """A result holds while the contents, the options, jaxcompat and Python stay the same, and the
    project's other files give the same answers to what was asked of them.
    """

    def __init__(self, mode: Mode, stack: ExitStack) -> None:
        self._is_check = mode == "check"
        of_project = cache(lambda project: stack.enter_context(Cache(project / "findings")))
        self._cache_for = cache(lambda folder: of_project(project_of(folder)))

    def find(self, path: Path, options: Options) -> FileResult | None:
        kept = self._cache_for(path.parent).find(self._key(path), _stamp(options))
        with suppress(FileError):
            if kept and kept[0] == storage.digest(storage.read(path)):
                project = Project(path, lambda name: bool(index.at(name)))
                return _loaded(path, *kept[2:]) if project.still_gives(kept[1]) else None
        return None

    def add(self, result: FileResult, options: Options) -> None:
        if not (result.change or result.problems):
            value = [result.digest, result.answers, *_stored(result)]
            self._cache_for(result.path.parent).put(self._key(result.path), _stamp(options), value)

    def _key(self, path: Path) -> str:
        return f"{self._is_check} {path}"


@cache
def _stamp(options: Options) -> str:
    target = storage.digest(repr(options.target).encode())
    rules = sorted(options.select), sorted(options.ignore)
    flags = options.is_target_declared, options.no_shim, options.mirror
    libraries = options.libraries, sorted(options.copied_libraries)
    return f"{_version()} {options.as_of} {target} {rules} {flags} {libraries}"


@cache
def _version() -> str:
    """`Cache` itself looks after the catalog's."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return storage.digest(f"{sys.version} {stamp_of(sources)}".encode())


def _stored(result: FileResult) -> list[object]:
    floor = result.floor and (result.floor.release, result.floor.place, result.floor.cause)
    findings, doubts = ([each[1:] for each in part] for part in (result.findings, result.doubts))
    return [findings, doubts, floor, result.needs_jaxcompat, sorted(result.packages)]


def _loaded(
    path: Path, findings: Any, doubts: Any, floor: Any, needs_jaxcompat: bool, packages: list[str]
) -> FileResult:
    return FileResult(
        path,
        tuple(PlacedFinding(path, _place(*at), *rest) for at, *rest in findings),
        needs_jaxcompat=needs_jaxcompat,
        doubts=tuple(PlacedDoubt(path, _place(*at), *rest) for at, *rest in doubts),
        floor=floor and PlacedFloor(Release(floor[0]), path, _place(*floor[1]), floor[2]),
        packages=frozenset(packages),
    )


def _place(in_file: list[int], cell: int | None, in_cell: list[int] | None) -> Place:
    return Place(Position(*in_file), cell, Position(*in_cell) if in_cell else None)
