"""Records which lines of a project run, so that `migrate --run` knows what a run did not try."""

from __future__ import annotations

import atexit
import json
import os
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

_ORDERS = "files.json"
_SPARE_TOOL = 4  # `sys.monitoring` sets 0, 1, 2 and 5 aside for debuggers, coverage and the like.


def ask_for(folder: Path, files: Iterable[Path]) -> None:
    (folder / _ORDERS).write_text(json.dumps([os.path.realpath(file) for file in files]))


def lines_in(folder: Path) -> dict[str, set[int]]:
    """Gathers the lines that all the processes recorded, by the real path of each file."""
    lines = defaultdict[str, set[int]](set)
    for record in folder.glob("*.lines"):
        for file, line in json.loads(record.read_text()):
            lines[file].add(line)
    return lines


def watch(folder: Path) -> None:
    wanted = set(json.loads((folder / _ORDERS).read_text()))
    real = cache(os.path.realpath)
    lines: set[tuple[str, int]] = set()

    def is_wanted(code: CodeType) -> bool:
        return real(code.co_filename) in wanted

    def add(code: CodeType, line: int) -> None:
        lines.add((real(code.co_filename), line))

    @atexit.register
    def save() -> None:
        if folder.exists():  # A child may outlive the run.
            draft = folder / str(os.getpid())
            draft.write_text(json.dumps(list(lines.copy())))
            draft.replace(draft.with_suffix(".lines"))

    _follow(is_wanted, add)


def _follow(is_wanted: Callable[[CodeType], bool], add: Callable[[CodeType, int], None]) -> None:
    if sys.version_info >= (3, 12):
        monitoring = sys.monitoring

        def on_first_visit(code: CodeType, line: int) -> object:
            if is_wanted(code):
                add(code, line)
            return monitoring.DISABLE

        monitoring.use_tool_id(_SPARE_TOOL, "jaxcompat")
        monitoring.register_callback(_SPARE_TOOL, monitoring.events.LINE, on_first_visit)
        monitoring.set_events(_SPARE_TOOL, monitoring.events.LINE)
        return

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            add(frame.f_code, frame.f_lineno)
        return trace if is_wanted(frame.f_code) else None

    threading.settrace(trace)
    sys.settrace(trace)
