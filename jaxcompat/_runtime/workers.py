"""Hands what was asked of jaxcompat to the Python processes that this one starts.

It travels in the environment, and their start-up reads it: our `sitecustomize`, or the wheel's
.pth file.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Mapping

PROGRAM = "_JAXCOMPAT_PROGRAM"
"""This environment variable holds what was decided about the program."""
RUN, INSTALL = "_JAXCOMPAT_RUN", "_JAXCOMPAT_INSTALL"
"""These variables hold the packages that `run` and `install()` serve, with their releases."""
_INTERPRETER = "_JAXCOMPAT_INTERPRETER"
START_UP = __file__.removesuffix("workers.py") + "startup"
"""This folder holds our `sitecustomize`."""


def environment(variable: str, served: Mapping[str, str | None]) -> dict[str, str]:
    """Returns the environment variables that make a child process serve the same packages."""
    earlier = os.environ.get("PYTHONPATH", "")
    later = [each for each in earlier.split(os.pathsep) if each != START_UP] if earlier else []
    return {
        "PYTHONPATH": os.pathsep.join([START_UP, *later]),
        variable: ",".join(f"{package}={as_of or ''}" for package, as_of in served.items()),
        _INTERPRETER: sys.executable,
    }


def inherited(variable: str) -> Iterator[tuple[str, str | None]]:
    for item in filter(None, os.environ.get(variable, "").split(",")):
        package, _, as_of = item.partition("=")
        yield package, as_of or None


def are_covered() -> bool:
    return _INTERPRETER in os.environ
