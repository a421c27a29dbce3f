"""Which Python an environment gets."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from packaging.tags import Tag, compatible_tags, cpython_tags

from jaxcompat._revive import RevivalError
from jaxcompat._revive.environment import python_in
from jaxcompat._revive.installer import Uv, UvError

# Python 3.14 keeps annotations out of a class's `__dict__`, where old flax looks for its fields.
_TOO_NEW = (3, 14)
_OLD_ENOUGH = ">=3.12,<3.14"


class Python(NamedTuple):
    executable: Path
    version: tuple[int, ...]

    def __str__(self) -> str:
        return ".".join(map(str, self.version))

    @property
    def tags(self) -> frozenset[Tag]:
        """Those of the wheels that it can install."""
        name = "cp" + "".join(map(str, self.version))
        return frozenset(
            [*cpython_tags(self.version, [name]), *compatible_tags(self.version, name)]
        )

    @property
    def first_supported(self) -> date:
        """Each Python comes out in October, and most libraries work on it by the year's end."""
        return date(2011 + self.version[1], 12, 31)


RUNNING = Python(Path(sys.executable), sys.version_info[:2])


def python_for(uv: Uv, asked: str | None, is_old: bool, say: Callable[[str], None]) -> Python:
    """The running one, unless another is asked for or the project is too old for it."""
    if asked and asked != str(RUNNING):
        return _found(uv, asked)
    if not asked and is_old and RUNNING.version >= _TOO_NEW:
        with suppress(RevivalError):
            return _found(uv, _OLD_ENOUGH)
        say(f"many old libraries fail on Python {RUNNING}; install 3.13 and pass `--python 3.13`")
    return RUNNING


def _found(uv: Uv, request: str) -> Python:
    folder = uv.scratch / "python"
    try:
        uv.create(folder, request)
    except UvError as error:
        raise RevivalError(f"cannot get Python {request}:\n{error}") from None
    settings = (folder / "pyvenv.cfg").read_text(encoding="utf-8")
    version = tuple(map(int, re.findall(r"^version_info = (\d+)\.(\d+)", settings, re.M)[0]))
    return Python(python_in(folder), version)
