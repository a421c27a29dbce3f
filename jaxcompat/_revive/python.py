"""An interpreter, and the wheels that it can install."""

from __future__ import annotations

import sys
import sysconfig
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from packaging.tags import Tag, compatible_tags, cpython_tags

from jaxcompat._revive import RevivalError
from jaxcompat._revive.environment import python_in
from jaxcompat._revive.installer import Uv, UvError


class Python(NamedTuple):
    version: tuple[int, ...]
    is_free_threaded: bool = False

    @classmethod
    def named(cls, text: str) -> Python:
        return cls(tuple(map(int, text.removesuffix("t").split("."))), text.endswith("t"))

    def __str__(self) -> str:
        return ".".join(map(str, self.version)) + "t" * self.is_free_threaded

    @property
    def tags(self) -> frozenset[Tag]:
        """Those of the wheels that it can install."""
        return _tags(self)

    @property
    def first_supported(self) -> date:
        """Each Python comes out in October, and most libraries work on it by the year's end."""
        return date(2011 + self.version[1], 12, 31)


RUNNING = Python(sys.version_info[:2], bool(sysconfig.get_config_var("Py_GIL_DISABLED")))


@cache
def _tags(python: Python) -> frozenset[Tag]:
    name = "cp" + "".join(map(str, python.version))
    abi = name + "t" * python.is_free_threaded
    return frozenset([*cpython_tags(python.version, [abi]), *compatible_tags(python.version, name)])


def executable_of(uv: Uv, python: Python) -> Path:
    """uv finds it or downloads it. Raises if it cannot."""
    if python == RUNNING:
        return Path(sys.executable)
    folder = uv.scratch / f"python{python}"
    if not python_in(folder).exists():
        try:
            uv.create(folder, str(python))
        except UvError as error:
            raise RevivalError(f"cannot get Python {python}:\n{error}") from None
    return python_in(folder)
