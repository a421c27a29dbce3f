"""The settings of this run, its logs, and which code is the user's."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from types import FrameType
from typing import Any

SETTINGS: dict[str, Any] = json.loads(os.environ.get("_JAXCOMPAT_WATCH", "{}"))
CELL = "cell "
cells: dict[str, str] = {}
"""For the name under which IPython compiled each cell, which cell of the run it was."""


def log(name: str, *fields: object) -> None:
    """One write for each row, so that processes can share a log and be killed at any time."""
    os.write(_descriptor(name, os.getpid()), json.dumps(fields).encode() + b"\n")


@lru_cache(maxsize=None)
def _descriptor(name: str, process: int) -> int:
    path = os.path.join(SETTINGS["logs"], name)
    return os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)


def is_below(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def users_file(name: str) -> str | None:
    """Its path from the top of the project, or None for a file that is not the project's."""
    return cells.get(name) or _users_file(name)


@lru_cache(maxsize=None)
def _users_file(name: str) -> str | None:
    path = os.path.abspath(name)
    if name.startswith("<") or "site-packages" in path or not is_below(path, SETTINGS["copy"]):
        return None
    return os.path.relpath(path, SETTINGS["copy"]).replace(os.sep, "/")


def callers() -> Iterator[FrameType]:
    """Innermost first, without our own."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if package_of(frame) != __package__:
            yield frame
        frame = frame.f_back


def package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def is_users(frame: FrameType) -> bool:
    return users_file(frame.f_code.co_filename) is not None


def users_place() -> tuple[str | None, int] | None:
    """The innermost line of the project's that is running."""
    frame = next(filter(is_users, callers()), None)
    return frame and (users_file(frame.f_code.co_filename), frame.f_lineno)
