"""Lets a package that is imported from the project's folder find the modules that its build made.

An install of its day wrote those, such as `_version.py` or an extension, beside the sources.
This file is copied into the environment, which may have Python 3.8 and no jaxcompat.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder


class _InTheInstalledCopy:
    def __init__(self, packages: Sequence[str]) -> None:
        self._packages = packages

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        parents = name.split(".")[:-1]
        if not parents or parents[0] not in self._packages:
            return None
        folder = os.path.join(os.path.dirname(__file__), *parents)  # noqa: PTH118, PTH120
        return PathFinder.find_spec(name, [folder])


def serve(*packages: str) -> None:
    sys.meta_path.append(_InTheInstalledCopy(packages))
