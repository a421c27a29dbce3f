"""Turns the paths of a command line into the files to read."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from jaxcompat._project.declared import declaring_files, lists_requirements
from jaxcompat_codemods._files.declarations import project_of
from jaxcompat_codemods._files.formats import KINDS
from jaxcompat_codemods._files.patterns import Patterns
from jaxcompat_codemods._results import Problem
from jaxcompat_codemods._settings import Configuration, absolute

_SKIPPED_FOLDERS = frozenset(
    {".git", ".hg", ".svn", ".tox", ".nox", ".venv", "venv", ".eggs", ".direnv", ".pixi"}
    | {"site-packages", "dist-packages", "__pypackages__", "node_modules", "__pycache__"}
    | {".ipynb_checkpoints", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
)
_MARKS_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")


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
        found.dependency_files += (p for p in declaring_files(project) if p.suffix != ".ipynb")
    found.sources = _distinct(found.sources)
    found.dependency_files = _distinct(found.dependency_files)
    return found


def _walk(root: Path, configuration: Configuration, found: Found) -> None:
    real_root = root.resolve()
    pending = [(root, _ignore_files_above(root))]
    while pending:
        folder, ignore_files = pending.pop()
        try:
            with os.scandir(folder) as listing:
                entries = {entry.name: entry for entry in listing}
        except OSError as error:
            found.problems.append(Problem(folder, f"it cannot be read: {error.strerror}"))
            continue
        if folder != root and any(mark in entries for mark in _MARKS_AN_ENVIRONMENT):
            continue
        if ".gitignore" in entries and (own := Patterns.from_file(folder, folder / ".gitignore")):
            ignore_files = [own, *ignore_files]

        below = []
        for name, entry in sorted(entries.items()):
            path, is_folder = folder / name, entry.is_dir(follow_symlinks=False)
            is_source = not is_folder and path.suffix.lower() in KINDS
            if not (is_folder or is_source or lists_requirements(path)):
                continue
            if _is_ignored(path, is_folder, ignore_files) or configuration.excludes(
                path, is_folder
            ):
                continue
            if is_folder:
                if name not in _SKIPPED_FOLDERS:
                    below.append((path, ignore_files))
            elif entry.is_symlink() and not _leads_into(real_root, path):
                reason = "not read: the link leads to no file in the folder"
                found.problems.append(Problem(path, reason, is_error=False))
            else:
                found.sources += [path] * is_source
                found.dependency_files += [path] * lists_requirements(path)
        pending += reversed(below)


def _leads_into(folder: Path, link: Path) -> bool:
    return link.is_file() and link.resolve().is_relative_to(folder)


def _is_ignored(path: Path, is_folder: bool, ignore_files: list[Patterns]) -> bool:
    """The nearest file that has a view decides."""
    verdicts = (patterns.verdict(path, is_folder) for patterns in ignore_files)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def _ignore_files_above(root: Path) -> list[Patterns]:
    """Those of the enclosing repository, unless they ignore the folder that the user named."""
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
