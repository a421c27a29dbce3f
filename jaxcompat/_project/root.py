"""Where a project begins."""

from __future__ import annotations

import os
from functools import lru_cache
from pathlib import Path

from jaxcompat._project.once import remembered

SITE_FOLDERS = ("site-packages", "dist-packages")
_MARKS_A_TOP = ("pyproject.toml", "setup.py", ".git", "setup.cfg", "pixi.toml", "PKG-INFO")
_MARKS = (
    *_MARKS_A_TOP,
    *("requirements.txt", "requirements", "environment.yml", "environment.yaml", "Pipfile"),
    *("Pipfile.lock", "poetry.lock", "uv.lock", "pylock.toml", "conda-lock.yml", "Dockerfile"),
)


def folder_of(path: Path | str) -> Path:
    """Gives `path.parent`. A new path is slow to hash, so the files of a folder share one."""
    return _folder_above(str(path))


@lru_cache(maxsize=8192)
def _folder_above(path: str) -> Path:
    return _folder_named(os.path.dirname(path))  # noqa: PTH120


_folder_named = lru_cache(maxsize=1024)(Path)


def real_path(file: Path) -> Path:
    """Gives `file.resolve()`, and resolves each folder once."""
    if os.path.islink(file):  # noqa: PTH114
        return Path(os.path.realpath(file))
    real = _real_folder(folder := folder_of(file))
    return file if real == folder else real / file.name


@remembered
def _real_folder(folder: Path) -> Path:
    return Path(os.path.realpath(folder))


@remembered
def is_shared(folder: Path) -> bool:
    """Whether it holds all sorts of things, which say nothing about each other."""
    if folder.name in ("", *SITE_FOLDERS):
        return True
    temporary = [os.environ.get(name) for name in ("TMPDIR", "TEMP", "HOME", "USERPROFILE")]
    shared = filter(None, ("/tmp", "/home", "/Users", *temporary))
    return str(folder) in map(os.path.normpath, shared)


@remembered
def project_folders(folder: Path) -> list[Path]:
    """The folders from this one up to the top of its repository, or else of its project."""
    chain = [folder]
    while not _has(chain[-1], ".git"):
        if is_shared(chain[-1]) or is_shared(chain[-1].parent):
            tops = (each for each in chain if _is_a_top(each))
            outside = (each for each in chain if not _has(each, "__init__.py"))
            marked = (each for each in chain if is_marked(each))
            top = next(tops, None) or next(marked, None) or next(outside, folder)
            return chain[: chain.index(top) + 1]
        chain.append(chain[-1].parent)
    return chain


@remembered
def is_marked(folder: Path) -> bool:
    """Whether it is a project, or a part of one that has requirements of its own."""
    return _has(folder, *_MARKS)


@remembered
def _is_a_top(folder: Path) -> bool:
    return _has(folder, *_MARKS_A_TOP)


@remembered
def project_of(folder: Path) -> Path:
    """The innermost folder that is packaged or a repository. Tools keep their settings there."""
    folders = project_folders(folder)
    return next((each for each in folders if _is_a_top(each)), folders[-1])


def home_of(path: Path) -> Path:
    """The folder of the innermost project, or marked part of one, that holds a file or folder."""
    path = Path(os.path.realpath(path))
    folders = project_folders(path if os.path.isdir(path) else path.parent)  # noqa: PTH112
    return next(filter(is_marked, folders), folders[-1])


def package_of(file: Path) -> Path:
    """The folder of its outermost package, or else the file itself."""
    package = file
    while package != package.parent and _has(package.parent, "__init__.py"):
        package = package.parent
    return package


def is_standard(file: Path) -> bool:
    """Whether it belongs to Python's own library."""
    library = os.path.dirname(os.path.realpath(os.__file__))  # noqa: PTH120
    return file.is_relative_to(library) and set(SITE_FOLDERS).isdisjoint(file.parts)


def _has(folder: Path, *names: str) -> bool:
    # Joining with `pathlib` took a sixth of a `check` that the cache answers.
    return any(os.access(f"{folder}/{name}", os.F_OK) for name in names)
