"""Exchanges an environment's files for others, in a way that can be taken back from any point.

The record lists every move before the first is made. What leaves is kept whole below `old`, so
putting it back needs no index, and gives the same bytes.
"""

from __future__ import annotations

import errno
import json
import os
import shutil
from collections.abc import Collection, Iterable
from pathlib import Path, PurePath
from typing import Any

from jaxcompat._revive import RevivalError

FOLDER = "jaxcompat-upgrade"
_VERSION = 1
_LISTS = ("set_aside", "added")


class Swap:
    def __init__(self, prefix: Path) -> None:
        self._prefix, self.folder = prefix, prefix / FOLDER
        self.new, self._old = self.folder / "new", self.folder / "old"
        self._file = self.folder / "record.json"
        self.record = self._read()
        """Empty until the first file is about to move."""

    def _read(self) -> dict[str, Any]:
        way_out = f"What the upgrade set aside is in {self._old}."
        try:
            record = dict(json.loads(self._file.read_bytes()))
        except FileNotFoundError:
            if self._old.exists():
                raise RevivalError(f"{self._file} is missing. {way_out}") from None
            return {}
        except (ValueError, TypeError):
            record = {"version": _VERSION}
        if record.get("version") != _VERSION:
            raise RevivalError(f"{self._file} is of a later jaxcompat; use that one")
        lists = [record.get(key) for key in _LISTS]
        if not all(isinstance(each, list) and all(map(_is_inside, each)) for each in lists):
            raise RevivalError(f"{self._file} is damaged. {way_out}")
        return record

    def save(self, **record: Any) -> None:
        self.record = {"version": _VERSION, **self.record, **record}
        draft = self._file.with_suffix(".new")
        with draft.open("w", encoding="utf-8") as stream:
            json.dump(self.record, stream, indent=1)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(self._file)

    def make(
        self, site: Path, /, leaving: Collection[str], staying: Collection[str], **record: Any
    ) -> None:
        """Moves `leaving` out, and all that is below `new` in. Both lists hold whole paths."""
        aside = _whole_folders(self._prefix, site, leaving, staying)
        added = []
        waiting = list(self.new.iterdir())
        while waiting:
            source = waiting.pop()
            target = self._prefix / source.relative_to(self.new)
            if source.is_dir() and target.is_dir() and target not in aside:
                waiting += source.iterdir()
            elif target in aside or os.path.lexists(target):
                aside.add(target)
            else:
                added.append(target)
        lists = [sorted(p.relative_to(self._prefix).as_posix() for p in e) for e in (aside, added)]
        self.save(**record, is_finished=False, set_aside=lists[0], added=lists[1])
        for name in self.record["set_aside"]:
            self._set_aside(name)
        for name in sorted([*lists[0], *lists[1]], key=_jaxcompat_first):
            if os.path.lexists(self.new / name):
                (self.new / name).rename(self._prefix / name)
        shutil.rmtree(self.new)

    def _set_aside(self, name: str) -> None:
        """Whatever stands below `old` under its own name is whole."""
        (self._old / name).parent.mkdir(parents=True, exist_ok=True)
        if not _renamed(self._prefix / name, self._old / name):
            _copy(self._prefix / name, self.folder / "partial")
            (self.folder / "partial").rename(self._old / name)
            _remove(self._prefix / name)

    def paths(self) -> list[Path]:
        """Those that `take_back` clears."""
        kept = [n for n in self.record.get("set_aside", ()) if os.path.lexists(self._old / n)]
        names = sorted([*self.record.get("added", ()), *kept], key=_jaxcompat_first, reverse=True)
        return [self._prefix / name for name in names]

    def take_back(self) -> None:
        """It can itself be stopped and started again."""
        if self.record:
            self.save(is_finished=False)
            paths = self.paths()
            for path in paths:
                _remove(path)
            for path in paths:
                kept = self._old / path.relative_to(self._prefix)
                if os.path.lexists(kept):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    if not _renamed(kept, path):
                        _copy(kept, path)
            self.save(set_aside=[], added=[])
            _remove(self._old)
            self._file.unlink()
            self.record = {}
        _remove(self.folder)


def _jaxcompat_first(name: str) -> tuple[bool, str]:
    """At no moment is the new JAX there without jaxcompat, giving other results in silence."""
    return not PurePath(name).name.startswith("jaxcompat"), name


def _is_inside(name: object) -> bool:
    path = PurePath(name) if isinstance(name, str) else PurePath()
    return bool(path.parts) and not path.anchor and ".." not in path.parts


def _whole_folders(
    prefix: Path, site: Path, leaving: Iterable[str], staying: Collection[str]
) -> set[Path]:
    """A package's folder goes with its bytecode. One that stayed behind could be imported."""
    shared = set(staying)
    for folder in {os.path.dirname(file) for file in staying}:  # noqa: PTH120
        shared.update(map(str, (folder, *Path(folder).parents)))
    found = set()
    for file in map(Path, leaving):
        steps = [file]
        if file.is_relative_to(site):
            steps += [each for each in file.parents if site in each.parents]
        # The bytecode of single modules is in a folder that all of them share.
        free = [e for e in steps if str(e) not in shared and e != site / "__pycache__"]
        if free and prefix in file.parents and os.path.lexists(free[-1]):
            found.add(free[-1])
    return found


def _renamed(source: Path, target: Path) -> bool:
    """A container cannot rename a folder that comes from its image."""
    try:
        source.rename(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        return False
    return True


def _copy(source: Path, target: Path) -> None:
    if source.is_dir() and not source.is_symlink():
        shutil.copytree(source, target, symlinks=True)
    else:
        shutil.copy2(source, target, follow_symlinks=False)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
