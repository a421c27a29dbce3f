"""A copy of the project to run in, which is put back as it was after each run.

The copy lies at its real path below a folder of ours, among links to its real neighbours, so that a
path such as `../data` still leads where it did.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from jaxcompat._project.root import is_shared
from jaxcompat._verify import Undecided

_MOST_BYTES, _MOST_FILES = 10 * 1024**3, 200_000
_MOST_BYTES_OUTSIDE, _MOST_NEIGHBOURS = 1024**3, 1000
_LINKED = (".git/objects", ".git/lfs", ".git/modules", "/node_modules", "/.tox", "/.nox", "/.pixi")
_MARKS_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")

Stamp = tuple[int, int]


class Stage:
    """Raises Undecided if the project is too large to copy.

    Args:
        code: The project, or a checkout whose files take the place of the project's.
        words: The command. A folder outside the project that it names is copied too.
        shared: What the user knows the command only to read, which is linked and not copied.
    """

    def __init__(
        self, top: Path, root: Path, code: Path, words: Sequence[str], cwd: Path, shared: set[Path]
    ) -> None:
        self._top, self._root, self._shared = top, root, shared
        self._copied = [root]
        self._sources = self._contents(root, _MOST_BYTES)
        for path in dict.fromkeys(filter(None, (_path_in(word, cwd) for word in words))):
            if self._is_an_outside_workplace(path):
                with suppress(Undecided):  # So much is data, and stays where it is.
                    self._sources |= (
                        self._contents(path, _MOST_BYTES_OUTSIDE) if path.exists() else {}
                    )
                    self._copied.append(path)
        if code != root:
            earlier = (each for each in _walk(code) if ".git" not in each.relative_to(code).parts)
            self._sources |= {root / each.relative_to(code): each for each in earlier}
        self.words = [self._rewritten(word, cwd) for word in words]
        # A script may be run from a folder outside its project, whose files are then linked.
        is_inside = any(map(cwd.is_relative_to, self._copied))
        self._ends = [*self._copied, *[cwd / "..."] * (not is_inside)]
        self._neighbours = {n for path in self._ends for n in self._neighbours_of(path)}
        self._stamps: dict[Path, Stamp] = {}
        self._fill()

    def path_for(self, real: Path) -> Path:
        return self._top / real.relative_to(real.anchor)

    def real_path(self, path: Path) -> Path:
        is_staged = path.is_relative_to(self._top)
        return Path(self._root.anchor) / path.relative_to(self._top) if is_staged else path

    def as_if_real(self, text: str) -> str:
        return text.replace(str(self._top), "")

    def clear(self, destination: Path) -> dict[Path, Path]:
        """Moves away what a run wrote. Gives each file's real path, with where it is now."""
        written = {}
        for path in reversed(list(_walk(self._top))):
            if "__pycache__" in path.parts:
                continue
            if path.is_dir() and not path.is_symlink():
                if path not in self._stamps and not any(path.iterdir()):
                    path.rmdir()
            elif self._stamps.get(path) != _stamp(path):
                real = self.real_path(path)
                written[real] = set_aside(path, real, destination)
        self._fill()
        return written

    def _fill(self) -> None:
        for folder in (parent for path in self._ends for parent in reversed(path.parents)):
            self.path_for(folder).mkdir(parents=True, exist_ok=True)
            self._stamps[self.path_for(folder)] = 0, 0
        sources = {**dict.fromkeys(self._neighbours), **self._sources}
        for real, source in sources.items():
            path = self.path_for(real)
            if os.path.lexists(path):
                continue
            if source is None:
                path.symlink_to(real)
            elif source.is_symlink():
                target = Path(os.path.realpath(source))
                is_copied = any(map(target.is_relative_to, self._copied))
                path.symlink_to(self.path_for(target) if is_copied else target)
            elif source.is_dir():
                path.mkdir()
            elif source.is_file() and os.access(source, os.R_OK):
                shutil.copy2(source, path)
            else:
                continue
            self._stamps[path] = _stamp(path)

    def _contents(self, top: Path, room: int) -> dict[Path, Path | None]:
        """Each path with what to copy there. None stands for a link."""
        found: dict[Path, Path | None] = {top: top}
        waiting = [top] * top.is_dir()
        while waiting:
            folder = waiting.pop()
            for path in _entries(folder):
                if path.name == "__pycache__" or self._top.is_relative_to(path):
                    continue
                is_linked = self._is_linked(path) or (is_shared(folder) and not _is_code(path))
                found[path] = None if is_linked else path
                if not (is_linked or path.is_symlink()):
                    waiting += [path] * path.is_dir()
                    room -= path.lstat().st_size
                if room < 0 or len(found) > _MOST_FILES:
                    largest = top / path.relative_to(top).parts[0]
                    raise Undecided(
                        f"each run gets a copy of {top}, which holds over 10 GB or {_MOST_FILES:,} "
                        f"files. Name the data that the command only reads, as in --share {largest}"
                    )
        return found

    def _is_linked(self, path: Path) -> bool:
        is_environment = any(os.access(path / mark, os.F_OK) for mark in _MARKS_AN_ENVIRONMENT)
        return is_environment or path in self._shared or path.as_posix().endswith(_LINKED)

    def _is_an_outside_workplace(self, path: Path) -> bool:
        if any(path.is_relative_to(each) or each.is_relative_to(path) for each in self._copied):
            return False
        if path.is_dir():
            return not (is_shared(path) or self._is_linked(path))
        # A word such as `/loss/train` may be no path at all.
        return not os.path.lexists(path) and any(
            each.name for each in path.parents if each.is_dir()
        )

    def _rewritten(self, word: str, cwd: Path) -> str:
        path, (name, sign, _) = _path_in(word, cwd), word.rpartition("=")
        is_copied = path and any(map(path.is_relative_to, self._copied))
        return f"{name}{sign}{self.path_for(path)}" if path and is_copied else word

    def _neighbours_of(self, path: Path) -> Iterator[Path]:
        for folder in path.parents:
            for each in islice(_entries(folder), _MOST_NEIGHBOURS):
                is_staged = any(copied.is_relative_to(each) for copied in self._ends)
                # The loose files in a home folder would make it look like a project.
                is_stray = is_shared(folder) and (each.name[0] == "." or not os.path.isdir(each))  # noqa: PTH112
                if not (is_staged or is_stray):
                    yield each


def set_aside(path: Path, real: Path, destination: Path) -> Path:
    kept = destination / real.relative_to(real.anchor)
    kept.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(path, kept))


def undo(journal: Iterable[Sequence[str]], destination: Path) -> dict[Path, Path]:
    """Puts back what a run changed outside the copy. Gives the same as `Stage.clear`."""
    written: dict[Path, Path] = {}
    for number, (name, backup) in reversed(list(enumerate(journal))):
        path = Path(name)
        if os.path.lexists(path):
            kept = set_aside(path, path, destination / str(number))
            files = _walk(kept) if kept.is_dir() and not kept.is_symlink() else [kept]
            written = {path / each.relative_to(kept): each for each in files} | written
        if os.path.lexists(backup):
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(backup, path)
    return {real: kept for real, kept in written.items() if kept.is_file()}


def _path_in(word: str, cwd: Path) -> Path | None:
    """The path in an argument such as `--out=/tmp/run`, unless it stays below the folder."""
    text = word.rpartition("=")[2]
    is_path = (Path(text).is_absolute() or text.startswith("..")) and len(text) < 256
    return Path(os.path.realpath(cwd / text)) if is_path else None


def _is_code(path: Path) -> bool:
    return path.suffix in (".py", ".ipynb") or os.access(path / "__init__.py", os.F_OK)


def _entries(folder: Path) -> Iterator[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from (Path(each.path) for each in entries)


def _walk(top: Path) -> Iterator[Path]:
    """Each folder comes before what is in it, and no link is followed."""
    for folder, folders, files in os.walk(top):
        yield from (Path(folder, name) for name in (*folders, *files))


def _stamp(path: Path) -> Stamp:
    status = path.lstat()
    return status.st_mtime_ns, status.st_size
