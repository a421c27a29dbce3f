"""Notes which line writes each file, and keeps what a write outside the copy would destroy."""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
import threading
from typing import Any

from . import run

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_LARGEST_KEPT = 1 << 30
# For each event of `sys.audit`, where its paths are, each with the folder that it is relative to.
_CHANGED = {
    "os.mkdir": [(0, 2)],
    "os.remove": [(0, 1)],
    "os.rmdir": [(0, 1)],
    "os.rename": [(0, 2), (1, 3)],
    "os.symlink": [(1, 2)],
    "os.link": [(1, 3)],
    "shutil.rmtree": [(0, 1)],
}
_busy = threading.local()


def watch() -> None:
    sys.addaudithook(_on_event)


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open":
        paths = [arguments[0]] if arguments[2] & _WRITING else []
    elif event == "os.truncate":
        paths = [arguments[0]]
    elif event in _CHANGED:
        # What is relative to an open folder belongs to an `rmtree`, which has kept the whole.
        is_plain = [
            arguments[base : base + 1] in ((), (None,), (-1,)) for _, base in _CHANGED[event]
        ]
        paths = [arguments[at] for (at, _), plain in zip(_CHANGED[event], is_plain) if plain]
    else:
        return
    if not paths or getattr(_busy, "is_on", False):
        return
    _busy.is_on = True
    try:
        for path in paths:
            if not isinstance(path, int):
                _before_change(event, os.path.abspath(os.fsdecode(path)))
    finally:
        _busy.is_on = False


def _before_change(event: str, path: str) -> None:
    folder, name = os.path.split(path)
    follows_links = event in ("open", "os.truncate")
    path = os.path.realpath(path) if follows_links else os.path.join(os.path.realpath(folder), name)
    if "__pycache__" in path or run.is_below(path, run.SETTINGS["logs"]):
        return
    if event == "os.mkdir" and os.path.lexists(path):
        return
    if not run.is_below(path, run.SETTINGS["work"]):
        if any(run.is_below(path, each) for each in run.SETTINGS["unguarded"]):
            return
        _keep(path)
    if follows_links:
        run.log("writers", path, run.users_place())


def _keep(path: str) -> None:
    """Once in a run. `verify` puts it back afterwards, or takes away what was not there."""
    enclosing, step = [], path
    while step != os.path.dirname(step):
        enclosing.append(step)
        step = os.path.dirname(step)
    if any(os.path.exists(_place_for(each)) for each in enclosing):
        return
    is_folder = os.path.isdir(path) and not os.path.islink(path)
    if os.path.exists(path) and not (is_folder or os.path.isfile(path)):
        return  # A pipe or a device holds nothing.
    files = (os.path.join(top, name) for top, _, names in os.walk(path) for name in names)
    size = sum(
        os.lstat(each).st_size for each in (files if is_folder else [path]) if os.path.lexists(each)
    )
    if size > _LARGEST_KEPT:
        raise PermissionError(f"verify cannot keep a copy of {path}, which is over 1 GB")
    try:
        os.mkdir(_place_for(path))
    except FileExistsError:
        return
    backup = os.path.join(_place_for(path), "before")
    if is_folder:
        shutil.copytree(path, backup, symlinks=True)
    elif os.path.lexists(path):
        shutil.copy2(path, backup, follow_symlinks=False)
    run.log("kept", path, backup)


def _place_for(path: str) -> str:
    return os.path.join(run.SETTINGS["logs"], hashlib.sha256(os.fsencode(path)).hexdigest())
