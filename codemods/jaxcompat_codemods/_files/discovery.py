"""Turns the paths of a command line into the files to read."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from jaxcompat._project.declared import declaring_files, declaring_names
from jaxcompat._project.declared.files import own_files
from jaxcompat._project.files import Unreadable, is_regular, walk
from jaxcompat._project.root import folder_of, project_of
from jaxcompat_codemods._files.formats import KINDS
from jaxcompat_codemods._files.patterns import Patterns
from jaxcompat_codemods._results import Problem
from jaxcompat_codemods._settings import Configuration, absolute

_SUFFIXES = tuple(KINDS)


@dataclass
class Found:
    sources: list[Path] = field(default_factory=list)
    dependency_files: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def find(paths: Iterable[Path], configuration: Configuration) -> Found:
    """Absolute paths, each file once however many names and links lead to it."""
    found = Found()
    projects = set()
    for path in map(absolute, paths):
        is_folder = path.is_dir()
        if configuration.excludes(path, is_folder):
            continue
        projects.add(project_of(path if is_folder else path.parent))
        if is_folder:
            _walk(path, configuration, found)
        else:
            found.sources.append(path)
    for project in sorted(projects):
        found.dependency_files += declaring_files(project)
    found.sources = _distinct(found.sources)
    code = (path for path in found.sources if path.suffix in (".py", ".ipynb"))
    found.dependency_files += (file for path in code for file in own_files(path))
    found.dependency_files = _distinct(found.dependency_files)
    return found


def _walk(root: Path, configuration: Configuration, found: Found) -> None:
    def unreadable(problem: Unreadable) -> None:
        found.problems.append(Problem(problem.file, f"it cannot be read: {problem.cause}"))

    def is_wanted(path: Path, is_folder: bool) -> bool:
        is_ignored = _is_ignored(path, is_folder, ignore_files[folder_of(path)])
        return not is_ignored and not configuration.excludes(path, is_folder)

    real_root = root.resolve()
    ignore_files: dict[Path, list[Patterns]] = {}
    for folder, files, folders in walk(root, unreadable):
        own = ".gitignore" in files and Patterns.from_file(folder, folder / ".gitignore")
        above = _ignore_files_above(root) if folder == root else ignore_files[folder.parent]
        ignore_files[folder] = [own, *above] if own else above
        folders[:] = [name for name in folders if is_wanted(folder / name, True)]
        sources = {name for name in files if name.lower().endswith(_SUFFIXES)}
        lists = set(declaring_names(folder, files))
        for path in (folder / name for name in sorted(sources | lists)):
            if is_wanted(path, False) and _stays_in(real_root, path, found):
                found.sources += [path] * (path.name in sources)
                found.dependency_files += [path] * (path.name in lists)


def _stays_in(folder: Path, path: Path, found: Found) -> bool:
    """Whether the path is no link out of the folder. Such a link is recorded as a problem."""
    faults: list[Unreadable] = []
    if not path.is_symlink() or (
        is_regular(path, faults.append) and path.resolve().is_relative_to(folder)
    ):
        return True
    cause = faults[0].cause if faults else "the link leads to no file in the folder"
    found.problems.append(Problem(path, f"not read: {cause}", is_error=bool(faults)))
    return False


def _is_ignored(path: Path, is_folder: bool, ignore_files: list[Patterns]) -> bool:
    """The nearest file that has a view decides."""
    verdicts = (patterns.verdict(path, is_folder) for patterns in ignore_files)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def _ignore_files_above(root: Path) -> list[Patterns]:
    """The enclosing repository's ignore files, unless they ignore the folder that was named."""
    chain = [root, *root.parents]
    top = next((folder for folder in chain if (folder / ".git").exists()), None)
    if top is None:
        return []
    files = [(folder, folder / ".gitignore") for folder in chain[1 : chain.index(top) + 1]]
    files.append((top, top / ".git" / "info" / "exclude"))
    above = [patterns for pair in files if (patterns := Patterns.from_file(*pair))]
    return [] if root != top and _is_ignored(root, True, above) else above


def _distinct(paths: list[Path]) -> list[Path]:
    """A file that is also reached through a link goes by its own name."""
    by_identity: dict[object, Path] = {}
    for path in paths:
        identity = _identity(path)
        if identity not in by_identity or by_identity[identity].is_symlink():
            by_identity[identity] = path
    return list(by_identity.values())


def _identity(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        if status.st_ino:  # Some file systems number no files.
            return status.st_dev, status.st_ino
    return os.path.realpath(path)
