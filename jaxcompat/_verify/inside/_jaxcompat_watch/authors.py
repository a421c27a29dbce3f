"""Tells the project's own output from what its libraries say for themselves."""

from __future__ import annotations

import sys
from itertools import takewhile
from typing import Any

from . import run

_MESSENGERS = ("logging", "absl", "pprint", "loguru", "rich", "click", "colorama", "tqdm")


def watch() -> None:
    if not (sys.stdout and sys.stderr):
        return
    write_output, write_error = sys.stdout.write, sys.stderr.write

    def output(text: Any) -> int:
        """A library's greeting goes where text from libraries does not count."""
        libraries = takewhile(lambda frame: not run.is_users(frame), run.callers())
        is_greeting = any("importlib._bootstrap" in each.f_code.co_filename for each in libraries)
        return write_error(text) if is_greeting else write_output(text)

    def error(text: Any) -> int:
        author = next((f for f in run.callers() if run.package_of(f) not in _MESSENGERS), None)
        if author and run.is_users(author) and isinstance(text, str):
            run.log("own-errors", text)
        return write_error(text)

    sys.stdout.write, sys.stderr.write = output, error  # type: ignore[method-assign]
