"""Keeps what was read from each project and distribution, in the user's cache folder."""

from __future__ import annotations

import json
import os
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from jaxcompat._project.once import at_the_end, remembered

_FORMAT = 1
KEPT_FOR_SECONDS = 30 * 24 * 3600

consulted: dict[str, str] = {}
"""The stamp that each file or folder had when this process first read it."""


def stamp_of(paths: Iterable[Path | str]) -> str:
    """Changes whenever one of the files does."""
    stamps = []
    for path in paths:
        try:
            status = os.stat(path)  # noqa: PTH116
            stamps.append(f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}")
        except OSError:
            stamps.append("absent")
    return ",".join(stamps)


def note(path: str) -> None:
    """Call this before reading a file or listing a folder, for an answer that may be kept."""
    if path not in consulted:
        consulted[path] = stamp_of([path])


def merge_stamps(stamps: dict[str, str], more: Iterable[tuple[str, str]]) -> None:
    """A file that was seen in two versions gets a stamp that nothing matches."""
    for path, stamp in more:
        stamps[path] = stamp if stamps.get(path, stamp) == stamp else ""


def stamp_of_source(top: Path) -> str:
    """A stamp that changes with any file in this part of jaxcompat itself."""
    found: list[str] = []
    for each, folders, names in os.walk(top):
        folders[:] = (name for name in folders if name != "__pycache__")
        found += (f"{each}/{name}" for name in names)
    return stamp_of(sorted(found))


@cache
def _version() -> bytes:
    """What is kept was judged by one catalog and one reader, so it goes when they change."""
    parts = (Path(__file__).parents[1] / name for name in ("_catalog", "_project", "_era"))
    return b"%d %d" % (_FORMAT, zlib.crc32("".join(map(stamp_of_source, parts)).encode()))


def folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME", "")
    return (Path(base) if Path(base).is_absolute() else Path.home() / ".cache") / "jaxcompat/era"


class Cache:
    """Written as the `with` block ends. A damaged or unwritable file only costs time."""

    def __init__(self, subject: Path) -> None:
        self._name = f"{zlib.crc32(os.fsencode(subject) + os.fsencode(__file__)):08x}.json"
        self._entries = _entries_in(self._name)
        self._is_changed = False

    def get(self, key: str, stamp: str, compute: Callable[[], Any]) -> Any:
        """The value as JSON holds it: tuples come back as lists."""
        if key not in self._entries or self._entries[key][0] != stamp:
            self._entries[key] = json.loads(json.dumps([stamp, compute()]))
            self._is_changed = True
        return self._entries[key][1]

    def find(self, key: str, stamp: str) -> Any:
        """The value of the key, or None unless it was put with this stamp."""
        kept, value = self._entries.get(key, (None, None))
        return value if kept == stamp else None

    def put(self, key: str, stamp: str, value: object) -> None:
        self._entries[key], self._is_changed = [stamp, value], True

    def __enter__(self) -> Cache:
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_changed:
            at_the_end(self._name, self._write)

    def _write(self) -> None:
        with suppress(OSError, RuntimeError):
            folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            body = json.dumps(self._entries).encode()
            # A reader that meets half a file sees that the checksum is wrong.
            (folder() / self._name).write_bytes(_heading(body) + b"\n" + body)
            for entry in os.scandir(folder()):
                if entry.stat().st_mtime < time.time() - KEPT_FOR_SECONDS:
                    Path(entry).unlink()


@remembered
def _entries_in(name: str) -> dict[str, Any]:
    with suppress(OSError, RuntimeError):
        heading, _, body = (folder() / name).read_bytes().partition(b"\n")
        if heading == _heading(body):
            return dict(json.loads(body))
    return {}


def _heading(body: bytes) -> bytes:
    return b"%s %d" % (_version(), zlib.crc32(body))
