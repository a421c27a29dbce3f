"""The era of any path, whether it is in a project or in an installed distribution."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jaxcompat._catalog.releases import Release
from jaxcompat._era.as_of import installed_jax
from jaxcompat._era.dependencies import era_of_dependency
from jaxcompat._era.distributions import Distribution, distribution_of
from jaxcompat._era.model import AsOf, Era
from jaxcompat._project import root


def era_of(
    path: Path, as_of: AsOf = None, installed: Release | None = None, code: str | None = None
) -> Era:
    """The era of a file or folder, with the project's own modules that it imports.

    Args:
        as_of: What the user gave as `--as-of`.
        installed: Code for this release or a later one is not old. By default, the installed JAX.
        code: A program to read instead of the folder's files, as `python -c` would run it there.

    Raises:
        Contradiction: The user has to choose.
        ValueError: `as_of` or the setting is not valid.
    """
    path, installed = Path(os.path.realpath(path)), installed or installed_jax()
    if distribution := distribution_of(path / "__init__.py" if path.is_dir() else path):
        return era_of_dependency(distribution, as_of, installed)
    # A program whose era is settled already never loads the code that weighs evidence.
    from jaxcompat._era.project import era_of_project

    return era_of_project(path, as_of, installed, code)


class Eras:
    """For the files and folders that a user named. Each era is worked out once."""

    def __init__(
        self, paths: Iterable[Path], as_of: AsOf = None, installed: Release | None = None
    ) -> None:
        self._named = {Path(os.path.realpath(path)) for path in paths}
        self._as_of, self._installed = as_of, installed or installed_jax()
        self._eras: dict[Path | Distribution, Era] = {}
        self._nearest_named = cache(self._find_nearest_named)

    def of(self, file: Path) -> Era:
        """The era of the file. This raises what `era_of` raises."""
        subject = self.subject_of(file)
        if subject not in self._eras:
            self._eras[subject] = (
                era_of(subject, self._as_of, self._installed)
                if isinstance(subject, Path)
                else era_of_dependency(subject, self._as_of, self._installed)
            )
        return self._eras[subject]

    def subject_of(self, file: Path) -> Path | Distribution:
        """What dates the file: its distribution, the nearest named project, or its package."""
        file = root.real_path(file)
        if distribution := distribution_of(file):
            return distribution
        from jaxcompat._era.pins import declares_its_own

        if file in self._named or declares_its_own(file):
            return file
        return self._nearest_named(root.folder_of(file)) or root.package_of(file)

    def _find_nearest_named(self, folder: Path) -> Path | None:
        """A project within a named folder counts as named too."""
        chain = (folder, *folder.parents)
        if self._named.isdisjoint(chain):
            return None
        return next(each for each in chain if each in self._named or root.is_marked(each))
