"""Where a project begins."""

from __future__ import annotations

import os
from pathlib import Path

SITE_FOLDERS = ("site-packages", "dist-packages")
_MARKS = {
    *("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "requirements", "Pipfile"),
    *("environment.yml", "environment.yaml", "Pipfile.lock", "poetry.lock", "uv.lock"),
    *("Dockerfile", "PKG-INFO", ".git"),
}


def is_shared(folder: Path) -> bool:
    """Whether it holds all sorts of things, which say nothing about each other."""
    temporary = [os.environ.get(name) for name in ("TMPDIR", "TEMP", "HOME", "USERPROFILE")]
    return (
        folder == folder.parent
        or folder.name in SITE_FOLDERS
        or any(folder == Path(each) for each in ("/tmp", "/home", "/Users", *temporary) if each)
    )


def project_folders(folder: Path) -> list[Path]:
    """From `folder` up to the top of its repository, or else to the nearest sign of a project."""
    chain = [folder]
    while not (chain[-1] / ".git").exists() and not is_shared(chain[-1]):
        if is_shared(chain[-1].parent):
            break
        chain.append(chain[-1].parent)
    if (chain[-1] / ".git").exists():
        return chain
    tops = (place for place, each in enumerate(chain) if is_marked(each))
    packages = (place for place, each in enumerate(chain) if not (each / "__init__.py").exists())
    return chain[: next(tops, next(packages, 0)) + 1]


def is_marked(folder: Path) -> bool:
    return any((folder / name).exists() for name in _MARKS)


def home_of(path: Path) -> Path:
    """The folder of the innermost project that holds a file or folder."""
    path = Path(os.path.realpath(path))
    folders = project_folders(path if path.is_dir() else path.parent)
    return next(filter(is_marked, folders), folders[-1])


def package_of(file: Path) -> Path:
    """The folder of its outermost package, or else the file itself."""
    package = file
    while package != package.parent and (package.parent / "__init__.py").exists():
        package = package.parent
    return package


def is_standard(file: Path) -> bool:
    """Whether it belongs to Python's own library."""
    library = os.path.dirname(os.path.realpath(os.__file__))  # noqa: PTH120
    return file.is_relative_to(library) and set(SITE_FOLDERS).isdisjoint(file.parts)
