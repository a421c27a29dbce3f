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
from jaxcompat._era.distributions import Distribution, distribution_of
from jaxcompat._era.lookup import era_of
from jaxcompat._era.model import Era
from jaxcompat._era.sharing import era_beside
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
    is_shared: bool = True
    """Whether its libraries have its era too. A script without JAX has none to share."""

    @classmethod
    def as_stated(cls, as_of: str) -> Program:
        jax = parse_as_of(as_of)
        return cls(jax if isinstance(jax, Release) else None, str(jax))

    @classmethod
    def of(cls, subject: Subject, era: Era) -> Program:
        if era.is_stated:
            return cls.as_stated(str(era.evidence[0].points_to))
        is_decided = era.release is not None or era.uses_jax
        home = root.home_of(subject.path) if is_decided else None
        return cls(era.release, None, home, is_decided)

    def in_child(self, subject: Subject) -> Program:
        """A child process is this program too, unless its script has an era of its own."""
        file = Path(os.path.realpath(subject.path))
        if self.stated or not file.is_file() or self._holds(file) or _is_a_tool(file):
            return self
        era = _era_of(file, None, _installed())
        is_own = era.release or not self.is_shared or not _can_run_on(era, self.release)
        return Program.of(subject, era) if is_own else self

    def to_text(self) -> str:
        return json.dumps([*(each and str(each) for each in self[:3]), self.is_shared])

    @classmethod
    def from_text(cls, text: str) -> Program:
        jax, stated, home, is_shared = json.loads(text)
        return cls(jax and release(jax), stated, home and Path(home), is_shared)

    def release_of(self, name: str | None) -> Release | None:
        """The era of a file, or of code that has no file. This raises what `era_of` raises."""
        if name is None or self.stated == INSTALLED:
            return self.release
        # Some installers link each file to a store, so only the link's place shows its owner.
        link = Path(name).absolute()
        if distribution := distribution_of(link):
            if uses_jax(distribution, link):
                return self.era_of_library(distribution, link).release
            # An old era gives such a package the NumPy 1 that it was written for.
            builder = self.release and distribution.builder
            return self.release if builder and builder[1].start < _NUMPY_2 else None
        file = Path(os.path.realpath(link))
        if file.is_relative_to(_OURS):
            return None
        # The standard library compares and prints arrays only on the program's behalf.
        if self.stated or root.is_standard(file) or self._holds(file):
            return self.release
        own = _era_of(root.package_of(file), None, _installed())
        return self.release if self.is_shared and _can_run_on(own, self.release) else own.release

    def era_of_library(self, library: Distribution, file: Path | None = None) -> Era:
        if self.stated == INSTALLED or not (self.stated or self.is_shared):
            return _era_of_dependency(library, self.stated, _installed())
        return era_beside(library, self.release, _installed(), file)

    def _holds(self, file: Path) -> bool:
        if self.home is None or not file.is_relative_to(self.home):
            return False
        if root.is_shared(self.home):
            return root.package_of(file).parent == self.home
        return not any(map(root.is_marked, file.parents[: file.parents.index(self.home)]))


def _is_a_tool(file: Path) -> bool:
    return file.is_relative_to(_OURS) or root.is_standard(file) or bool(distribution_of(file))


def _can_run_on(project: Era, jax: Release | None) -> bool:
    """A date does not keep another project off the program's JAX. Its names and pins do."""
    if project.is_stated or any(each.kind in ("pin", "lock") for each in project.evidence[:1]):
        return project.release == jax
    limits = (each for each in project.evidence if each.kind in ("name", "bound"))
    return all(each.is_weak or each.allows(jax or _installed()) for each in limits)
