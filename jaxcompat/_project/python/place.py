"""A module's place in its project: where its imports lead, and who imports from it.

Paths are strings here, because `pathlib` would take longer than all the rules together.
"""

# ruff: noqa: PTH100, PTH118, PTH119, PTH120
from __future__ import annotations

import builtins
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, wraps
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from jaxcompat._catalog.paths import COMPANIONS, is_library, joined, package, prefixes
from jaxcompat._project.python.neighbours import Importers, has, importers, listing, neighbour

_MOST_HOPS = 8
_FOLDERS_ABOVE = 3
_MANIFESTS = ("pyproject.toml", "setup.py")
_USERS_OF_A_PACKAGE = ("tests", "test", "examples", "scripts")

_IsKnown = Callable[[str], bool]
_Method = TypeVar("_Method", bound=Callable[..., object])


def _question(method: _Method) -> _Method:
    """Everything that a module learns from other files is asked through one of these."""

    @wraps(method)
    def ask(project: Project, *words: str) -> object:
        question = (method.__name__, *words)
        if question not in project.answers:
            project.answers[question] = method(project, *words)
        return project.answers[question]

    return cast(_Method, ask)


class Project:
    """`is_known` says which names a library's star import provides."""

    def __init__(self, file: Path | None, is_known: _IsKnown) -> None:
        self._folder = _folder(os.path.dirname(os.path.abspath(file))) if file else None
        self._name = file.stem if file else ""
        self._is_known = is_known
        self.answers: dict[tuple[str, ...], Any] = {}

    def record(self) -> list[tuple[str, ...]]:
        """Each answer so far, as text, followed by its question."""
        return [(repr(answer), *question) for question, answer in self.answers.items()]

    def still_gives(self, record: Iterable[Sequence[str]]) -> bool:
        return all(repr(getattr(self, name)(*words)) == answer for answer, name, *words in record)

    @_question
    def is_in_package(self) -> bool:
        return self._folder is not None and self._folder.top_package is not None

    def is_local(self, path: str) -> bool:
        """Whether the path leads into the project."""
        return self._is_local(package(path) or path)

    @_question
    def _is_local(self, path: str) -> bool:
        return self._folder is not None and self._folder.start_of(path) is not None

    @_question
    def has_file(self, name: str) -> bool:
        """Whether an import would find this file, such as `a/b.py`, in the project."""
        start = self._folder and self._folder.start_of(name.partition("/")[0])
        folder, file = os.path.split(os.path.join(start or "", name))
        return start is not None and file in listing(folder)

    def may_reach_a_library(self, path: str) -> bool:
        """Whether the path names a module of the project, or a name that such a module imports."""
        return self.is_local(path) and self._may_reach_a_library(path)

    @_question
    def _may_reach_a_library(self, path: str) -> bool:
        if self._folder is None:
            return False
        _, file, left = self._folder.locate(path)
        return bool(file) and (not left or neighbour(file).may_re_export(left[0]))

    def follow(self, path: str) -> tuple[str, int] | None:
        """The library's path that a path into the project reaches, and how many parts are left."""
        return self._follow(path) if not is_library(path) and self.is_local(path) else None

    def end_of(self, path: str) -> str:
        """The library's path that a path into the project stands for, or else the path itself."""
        if (followed := self.follow(path)) is None:
            return path
        library_path, left = followed
        return ".".join([library_path, *path.split(".")[-left:]]) if left else library_path

    @_question
    def _follow(self, path: str) -> tuple[str, int] | None:
        folder = self._folder
        for _ in range(_MOST_HOPS if folder else 0):
            assert folder is not None
            folder, file, left = folder.locate(path)
            target = _re_export(self._is_known, folder, file, left[0]) if file and left else None
            if target is None:
                break
            is_companion = package(target) in COMPANIONS and folder.start_of(target) is None
            if is_library(target) or is_companion:
                return target, len(left) - 1
            path = ".".join([target, *left[1:]])
        return None

    def names_in_module(self, path: str) -> frozenset[str] | None:
        """The attributes through which a module of the project may lead on to a library.

        The set is empty for a path that leads to anything else, and None if any name may.
        """
        names = self._names_in_module(path) if self.is_local(path) else []
        return None if "*" in names else frozenset(names)

    @_question
    def _names_in_module(self, path: str) -> list[str]:
        folder = self._folder
        for _ in range(_MOST_HOPS):
            assert folder is not None
            folder, file, left = folder.locate(path)
            if file and not left:
                is_package = os.path.basename(file) == "__init__.py"
                below = listing(os.path.dirname(file)) if is_package else ()
                names = {*neighbour(file).re_exports, *(each.removesuffix(".py") for each in below)}
                return sorted(names - {"__pycache__"})
            target = _re_export(self._is_known, folder, file, left[0]) if file else None
            if target is None:
                break
            path = ".".join([target, *left[1:]])
        return []

    @_question
    def star_has(self, module: str, name: str) -> bool | None:
        """Whether `from module import *` binds the name; None if that cannot be told."""
        return _star_has(self._is_known, self._folder, module, name)

    @_question
    def is_used_elsewhere(self, name: str) -> bool:
        """Whether another file seems to take this name from the module."""
        return self._folder is not None and self._folder.importers().take(self._name, name)

    @_question
    def holds(self, pattern: str) -> bool:
        """Whether the text of some file of the package, or of its tests, matches."""
        return self._folder is not None and self._folder.importers().hold(pattern)

    @_question
    def reaches(self, path: str, pattern: str) -> bool:
        """Whether a module of the project matches that is loaded by importing the path."""
        files = self._folder.files_loaded_by(path) if self._folder else ()
        return any(_leads_to_a_match(file, pattern) for file in files)

    @_question
    def is_imported(self) -> bool:
        """Whether another file seems to take anything from a module that is in no package."""
        if self._folder is None or not self._folder.importers().take(self._name, "*"):
            return False
        name, parent = re.escape(self._name), rf"\.|[\w.]*\b{re.escape(self._folder.name)}"
        return self._folder.importers().hold(
            rf"from +(\.|({parent})\.)?{name} +import|from +({parent}) +import.*\b{name}\b"
            rf"|(^|[\n;:])[ \t]*import +([\w. ]+, *)*(({parent})\.)?{name}\b"
        )


@lru_cache(maxsize=16_384)  # The files of a project follow the same few names.
def _re_export(is_known: _IsKnown, folder: _Folder, file: str, name: str) -> str | None:
    other = neighbour(file)
    if other.stars and name not in other.bound:
        stars = (star for star in other.stars if _star_has(is_known, folder, star, name, file))
        return next((joined(star, name) for star in stars), None)
    return other.re_export(name)


def _star_has(
    is_known: _IsKnown, folder: _Folder | None, module: str, name: str, importer: str = ""
) -> bool | None:
    if name.startswith("_"):
        return False
    if (starred := _starred(folder, module, importer)) is None:
        return None
    if name in starred.names:
        return True
    if not starred.libraries or hasattr(builtins, name):
        return False
    return any(is_known(f"{each}.{name}") for each in starred.libraries)


class _Starred(NamedTuple):
    """What a star import brings in, with all the star imports that it leads to."""

    names: set[str]
    libraries: list[str]
    """The modules of JAX and NumPy among them, whose names only the catalog knows."""


@lru_cache(maxsize=4096)
def _starred(folder: _Folder | None, module: str, importer: str) -> _Starred | None:
    """What a star import brings in, or None if the module is not known."""
    found, seen, pending = _Starred(set(), []), {importer}, [(folder, module)]
    for start, path in pending:
        if is_library(path):
            found.libraries.append(path)
        elif start:
            home, file, left = start.locate(path)
            if file and not left and file not in seen:
                seen.add(file)
                found.names.update(neighbour(file).bound)
                pending += ((home, each) for each in neighbour(file).stars)
    return found if found.libraries or len(seen) > 1 else None


class _Folder:
    """What imports mean for the files in one folder."""

    def __init__(self, path: str) -> None:
        self._path, self.name = path, os.path.basename(path)
        self._located: dict[str, tuple[_Folder, str, list[str]]] = {}

    @cached_property
    def top_package(self) -> str | None:
        packages = takewhile(lambda each: "__init__.py" in listing(each), _upwards(self._path))
        return [None, *packages][-1]

    def importers(self) -> Importers:
        top = self.top_package
        root = os.path.dirname(top) if top else self._path
        users = (os.path.join(root, each) for each in _USERS_OF_A_PACKAGE)
        return importers(root, (top, *users) if top else ())

    def start_of(self, path: str) -> str | None:
        """The folder that a path into the project is counted from."""
        if level := len(path) - len(path.lstrip(".")):
            return next(islice(_upwards(self._path), level - 1, None), None)
        return self._root_by_package.get(package(path))

    def locate(self, path: str) -> tuple[_Folder, str, list[str]]:
        """The folder and file of the longest module in a path, and the parts after it."""
        if path not in self._located:
            folder = self.start_of(path)
            if folder is None:
                return self, "", []
            parts = [part for part in path.split(".") if part]
            while parts and parts[0] in listing(folder) and f"{parts[0]}.py" not in listing(folder):
                folder = os.path.join(folder, parts.pop(0))
            is_file = parts and f"{parts[0]}.py" in listing(folder)
            file = os.path.join(folder, f"{parts.pop(0)}.py" if is_file else "__init__.py")
            self._located[path] = _folder(folder), file, parts
        return self._located[path]

    def files_loaded_by(self, path: str) -> set[str]:
        """The module that an import names, and the packages on the way to it."""
        if self.start_of(path) is None:
            return set()
        dots = path[: len(path) - len(path.lstrip("."))]
        return {self.locate(dots + each)[1] for each in prefixes(path[len(dots) :])} - {""}

    @cached_property
    def _root_by_package(self) -> dict[str, str]:
        """Absolute imports start beside the package or script, or at the project's top."""
        beside = os.path.dirname(self.top_package) if self.top_package else self._path
        above = islice(_upwards(beside), _FOLDERS_ABOVE)
        tops = [each for each in above if any(has(each, name) for name in _MANIFESTS)][:1]
        roots = [beside, *tops, *(os.path.join(top, "src") for top in tops)]
        found = {name.removesuffix(".py"): root for root in roots[::-1] for name in listing(root)}
        return {
            name: root
            for name, root in found.items()
            if name not in sys.stdlib_module_names and not is_library(name)
        }


_folder = lru_cache(maxsize=1024)(_Folder)


@lru_cache(maxsize=4096)
def _imported_by(file: str) -> frozenset[str]:
    folder = _folder(os.path.dirname(file))
    return frozenset().union(*map(folder.files_loaded_by, neighbour(file).imported))


@lru_cache(maxsize=16)
def _leading_to_no_match(pattern: str) -> set[str]:
    """The files that earlier searches have ruled out, with all that those import."""
    return set()


@lru_cache(maxsize=4096)
def _leads_to_a_match(start: str, pattern: str) -> bool:
    ruled_out = _leading_to_no_match(pattern)
    seen = {start} - ruled_out
    pending = list(seen)
    for file in pending:
        if neighbour(file).matches(pattern):
            return True
        pending += (more := _imported_by(file) - seen - ruled_out)
        seen |= more
    ruled_out |= seen
    return False


def _upwards(folder: str) -> Iterator[str]:
    yield folder
    while (parent := os.path.dirname(folder)) != folder:
        yield (folder := parent)
