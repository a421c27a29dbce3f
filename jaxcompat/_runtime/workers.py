"""Hands what was asked of jaxcompat to the Python processes that this one starts.

It travels in the environment, and their start-up reads it: our `sitecustomize`, or the wheel's
.pth file.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Mapping

PROGRAM = "_JAXCOMPAT_PROGRAM"
"""The variable that holds what was decided about the program."""
RUN, INSTALL = "_JAXCOMPAT_RUN", "_JAXCOMPAT_INSTALL"
"""The variables that hold the packages which `run` and `install()` serve, with their releases."""
_INTERPRETER = "_JAXCOMPAT_INTERPRETER"


def environment(variable: str, served: Mapping[str, str | None]) -> dict[str, str]:
    """The variables to set."""
    from jaxcompat._runtime import startup

    ours, earlier = startup.__path__[0], os.environ.get("PYTHONPATH", "")
    is_listed = earlier.split(os.pathsep)[0] == ours
    return {
        "PYTHONPATH": earlier if is_listed else os.pathsep.join(filter(None, [ours, earlier])),
        variable: ",".join(f"{package}={as_of or ''}" for package, as_of in served.items()),
        _INTERPRETER: sys.executable,
    }


def inherited(variable: str) -> Iterator[tuple[str, str | None]]:
    for item in filter(None, os.environ.get(variable, "").split(",")):
        package, _, as_of = item.partition("=")
        yield package, as_of or None


def are_covered() -> bool:
    return _INTERPRETER in os.environ
