"""The era of each file that a running program imports."""

from __future__ import annotations

import json
import os
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jaxcompat._catalog.releases import Release, release
from jaxcompat._era.as_of import INSTALLED, installed_jax, parse_as_of
from jaxcompat._era.commands import Subject
from jaxcompat._era.dependencies import era_of_dependency, uses_jax
from jaxcompat._era.distributions import distribution_of
from jaxcompat._era.lookup import era_of
from jaxcompat._era.model import Era
from jaxcompat._project import root

_NUMPY_2 = date(2024, 6, 16)
_OURS = Path(os.path.realpath(__file__)).parents[1]
_installed = cache(installed_jax)
_era_of, _era_of_dependency = cache(era_of), cache(era_of_dependency)


class Program(NamedTuple):
    """What was decided about the code that the user started. Child processes inherit it."""

    release: Release | None = None
    stated: str | None = None
    """The flag or the setting, which counts for other code too."""
    home: Path | None = None
    """The project that `release` speaks for."""

    @classmethod
    def as_stated(cls, as_of: str) -> Program:
        jax = parse_as_of(as_of)
        return cls(jax if isinstance(jax, Release) else None, str(jax))

    @classmethod
    def of(cls, subject: Subject, era: Era) -> Program:
        if era.is_stated:
            return cls.as_stated(str(era.evidence[0].points_to))
        is_decided = era.release is not None or era.uses_jax
        return cls(era.release, None, root.home_of(subject.path) if is_decided else None)

    def to_text(self) -> str:
        return json.dumps([each and str(each) for each in self])

    @classmethod
    def from_text(cls, text: str) -> Program:
        jax, stated, home = json.loads(text)
        return cls(jax and release(jax), stated, home and Path(home))

    def release_of(self, name: str | None) -> Release | None:
        """For a file, or for code that has none. Raises as `era_of` does."""
        if name is None or self.stated == INSTALLED:
            return self.release
        # Some installers link each file to a store, so only the link's place shows its owner.
        link = Path(name).absolute()
        if distribution := distribution_of(link):
            if uses_jax(distribution, link):
                return _era_of_dependency(distribution, self.stated, _installed()).release
            # All that an old era gives such a package is the NumPy 1 that it was written for.
            builder = self.release and distribution.builder
            return self.release if builder and builder[1].start < _NUMPY_2 else None
        file = Path(os.path.realpath(link))
        if file.is_relative_to(_OURS):
            return None
        # The standard library compares and prints arrays only on the program's behalf.
        if self.stated or root.is_standard(file) or self._holds(file):
            return self.release
        return _era_of(root.package_of(file), None, _installed()).release

    def _holds(self, file: Path) -> bool:
        if self.home is None or not file.is_relative_to(self.home):
            return False
        if root.is_shared(self.home):
            return root.package_of(file).parent == self.home
        return not any(map(root.is_marked, file.parents[: file.parents.index(self.home)]))
