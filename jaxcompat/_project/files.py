"""Walks a project's folders. Links to folders are never followed."""

from __future__ import annotations

import errno
import json
import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from jaxcompat._project.root import SITE_FOLDERS

SUFFIXES = (".py", ".ipynb")
LARGEST_FILE = 200_000_000
LINK_LOOPS = "it is a link that loops"

_SKIPPED = frozenset(
    {".git", ".hg", ".svn", ".jj", ".tox", ".nox", ".venv", "venv", ".eggs", ".direnv", ".pixi"}
    | {*SITE_FOLDERS, "__pypackages__", "node_modules", "__pycache__", "__MACOSX", ".conda"}
    | {".ipynb_checkpoints", ".virtual_documents", ".history", ".cache", ".local"}
    | {".mypy_cache", ".pytest_cache", ".ruff_cache"}
)
# What setuptools, CMake, Sphinx and experiment trackers copy, by its last two folders.
_COPIES = re.compile(
    r"build/(lib(\..+)?|bdist\..+|_deps)|docs?/_build|wandb/(offline-|dry)?run-.+|.*/\.Trash.*"
)
_MARKS_NO_SOURCE = frozenset({"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"})
# macOS's resource forks and Emacs's locks keep the suffix of the file that they go with.
_COMPANIONS = ("._", ".#")

_LEVELS_WITHOUT_CODE = 3
_SIBLINGS_WITHOUT_CODE = 50
_ENTRIES_OF_DATA = 10_000


class Unreadable(NamedTuple):
    file: Path
    cause: str
    line: int | None = None
    """Set if only this line was lost."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"cannot read {place}: {self.cause}"

    @classmethod
    def from_error(cls, file: Path, error: OSError) -> Unreadable:
        return cls(file, LINK_LOOPS if error.errno == errno.ELOOP else error.strerror or str(error))


OnError = Callable[[Unreadable], object]


def pass_over(problem: Unreadable) -> None:
    """Ignores the problem, for a command that reports the file elsewhere or can do without it."""


class Listing(NamedTuple):
    """Names, in order."""

    folder: Path
    files: list[str]
    """All that is not a folder, so links of every kind."""
    folders: list[str]
    """Those that may hold the user's files. `walk` does not enter what is removed from here."""


def walk(top: Path, on_error: OnError = pass_over) -> Iterator[Listing]:
    """Every folder but environments, caches and tools' copies, each before those below it."""
    pending = [top]
    while pending:
        folder = pending.pop()
        if found := _listing(folder, folder is top, on_error):
            yield found
            pending += (folder / name for name in reversed(found.folders))


def code_below(top: Path, on_error: OnError = pass_over) -> Iterator[Path]:
    """The project's modules and notebooks, without installed packages. It stays out of data.

    Data is what lies deep below the last code, follows many folders without any, or fills a
    very large folder. A package never counts as data.
    """

    def below(folder: Path, levels: int) -> list[Path]:
        may_be_data = folder is not top and not _is_package(folder)
        found = _listing(folder, folder is top, on_error, _ENTRIES_OF_DATA if may_be_data else None)
        if found is None:
            return []
        foreign = installed_names(folder, found.folders)
        files = [file for file in code_in(found, on_error) if file.name not in foreign]
        levels = _LEVELS_WITHOUT_CODE if files else levels - 1
        barren = 0
        for each in (folder / name for name in found.folders if name not in foreign):
            is_data = levels < 0 or (may_be_data and barren >= _SIBLINGS_WITHOUT_CODE)
            if not is_data or _is_package(each):
                more = below(each, levels)
                barren = 0 if more else barren + 1
                files += more
        return files

    return iter(below(top, _LEVELS_WITHOUT_CODE))


def code_in(listing: Listing, on_error: OnError = pass_over) -> list[Path]:
    files = (listing.folder / name for name in listing.files if name.endswith(SUFFIXES))
    return [file for file in files if is_regular(file, on_error)]


def is_regular(file: Path, on_error: OnError = pass_over) -> bool:
    """Whether it is a file or leads to one. Opening a pipe would never return."""
    try:
        return stat.S_ISREG(file.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return False
    except OSError as error:
        on_error(Unreadable.from_error(file, error))
        return False


def text_of(file: Path) -> str:
    """A list or a manifest, with its byte order mark and line ends taken care of."""
    if file.stat().st_size > LARGEST_FILE:
        raise ValueError(f"it is larger than the limit of {LARGEST_FILE // 1_000_000} MB")
    return decoded(file.read_bytes())


def decoded(data: bytes) -> str:
    return TextIOWrapper(BytesIO(data), json.detect_encoding(data), "replace").read()


def names_in(folder: Path) -> list[str]:
    """The names in a folder, in no order. A path that is no folder has none."""
    try:
        return os.listdir(folder)  # noqa: PTH208
    except (OSError, ValueError):
        return []


def installed_names(folder: Path, names: Iterable[str]) -> set[str]:
    """The names that an installer put in the folder, as `pip install --target` does."""
    found: set[str] = set()
    for info in (folder / name for name in names if name.endswith(".dist-info")):
        # An unpacked wheel has metadata too, but no installer wrote it: it is a project.
        if is_regular(info / "INSTALLER"):
            with suppress(OSError):
                record = (info / "RECORD").read_text("utf-8", "replace")
                found.update(re.findall(r"^[^/,\n]+", record, re.MULTILINE))
    return found


def _is_package(folder: Path) -> bool:
    return os.access(f"{folder}/__init__.py", os.F_OK)


def _listing(
    folder: Path, is_named: bool, on_error: OnError, most: int | None = None
) -> Listing | None:
    files: list[str] = []
    folders: list[str] = []
    try:
        with os.scandir(folder) as entries:
            for entry in islice(entries, most):
                (folders if entry.is_dir(follow_symlinks=False) else files).append(entry.name)
    except OSError as error:
        on_error(Unreadable.from_error(folder, error))
        return None
    if len(files) + len(folders) == most:
        return None
    if not (is_named or _MARKS_NO_SOURCE.isdisjoint([*files, *folders])):
        return None
    own = (n for n in folders if not (n in _SKIPPED or _COPIES.fullmatch(f"{folder.name}/{n}")))
    return Listing(folder, sorted(n for n in files if not n.startswith(_COMPANIONS)), sorted(own))
