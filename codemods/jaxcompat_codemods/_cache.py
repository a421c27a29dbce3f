"""Keeps the results for files that need no edit, in the user's cache folder."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from jaxcompat._catalog.releases import Release
from jaxcompat._project.cache import Cache, consulted, merge_stamps, stamp_of, stamp_of_source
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
        self._state = stack.enter_context(_state_of_consulted_files())
        of_project = cache(lambda project: stack.enter_context(Cache(project / "findings")))
        self._kept_in = cache(lambda folder: of_project(project_of(Path(folder))))

    def find(self, path: Path, options: Options) -> FileResult | None:
        kept, state = self._kept_in(os.path.dirname(path)), self._state  # noqa: PTH120
        key, stamp = self._key(path, options), _stamp(options)
        if (found := kept.find(key, stamp)) is None:
            return None
        digest, answers, *result, found_in = found
        with suppress(FileError):
            if digest != storage.digest(storage.read(path)):
                return None
            if found_in != state:
                if not _still_gives(path, json.loads(answers)):
                    return None
                kept.put(key, stamp, [digest, answers, *result, state])
            return _loaded(path, *result)
        return None

    def add(self, result: FileResult, options: Options) -> None:
        if not (result.change or result.problems):
            kept = self._kept_in(os.path.dirname(result.path))  # noqa: PTH120
            # As text, the answers cost next to nothing in a run that has no need of them.
            value = [result.digest, json.dumps(result.answers), *_stored(result), self._state]
            kept.put(self._key(result.path, options), _stamp(options), value)

    def _key(self, path: Path, options: Options) -> str:
        return f"{self._is_check} {options.lists_doubts} {path}"


@contextmanager
def _state_of_consulted_files() -> Iterator[str]:
    """A name that changes whenever a file does which a run from this folder has consulted.

    An answer that was given in the present state need not be asked for again.
    """
    with Cache(Path.cwd() / "consulted") as kept:
        state, stamps = kept.find("consulted", "") or ("", {})
        if not state or any(stamp_of([path]) != stamp for path, stamp in stamps.items()):
            state, stamps = os.urandom(8).hex(), {}
        yield state
        if not stamps or not consulted.items() <= stamps.items():
            merge_stamps(stamps, consulted.items())
            kept.put("consulted", "", [state, stamps])


def _still_gives(path: Path, answers: list[list[str]]) -> bool:
    from jaxcompat._catalog import index
    from jaxcompat._project.python.place import Project

    return Project(path, index.knows).still_gives(answers)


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
    return storage.digest(f"{sys.version} {stamp_of_source(Path(__file__).parent)}".encode())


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
