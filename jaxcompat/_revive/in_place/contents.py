"""What a conda environment or a virtual one holds. Reading it changes nothing there."""

from __future__ import annotations

import csv
import json
import os
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from importlib.metadata import PathDistribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from jaxcompat._era.distributions import installed_in
from jaxcompat._revive import RevivalError
from jaxcompat._revive.environment import python_in
from jaxcompat._revive.metadata import requirements_in

# It runs on any Python 3, so that one which is too old can be named.
_DESCRIBE = """
import json, platform, sys, sysconfig
print(json.dumps([platform.python_version(), sysconfig.get_path("purelib"), sys.path]))
"""


class Package:
    """An installed distribution."""

    def __init__(self, info: Path) -> None:
        self.info = info
        self._distribution = PathDistribution(info)
        name, _, rest = info.stem.partition("-")
        self.name: str = canonicalize_name(name)
        self.version = self._distribution.metadata.get("Version") or rest.partition("-")[0]  # type: ignore[attr-defined]

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def release(self) -> Version:
        """Without the marks of a build, such as conda's `.dev20240627` or `+cuda12.cudnn89`."""
        try:
            return Version(Version(self.version).base_version)
        except InvalidVersion:
            raise RevivalError(f"cannot read the version in {self.info}") from None

    @cached_property
    def requirements(self) -> list[Requirement]:
        return requirements_in(self._distribution)

    @cached_property
    def listed(self) -> list[str]:
        """Its files as whole paths. `importlib.metadata` leaves out those that are missing."""
        rows = csv.reader((self._distribution.read_text("RECORD") or "").splitlines())
        return [os.path.normpath(self.info.parent / row[0]) for row in rows if row]


def packages_in(folder: Path) -> list[Package]:
    names = [each.name for each in folder.iterdir()] if folder.is_dir() else []
    return [Package(each.info) for each in installed_in(folder, names)]


class Contents:
    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix
        self.python = python_in(prefix) if python_in(prefix).exists() else prefix / "python.exe"
        self.variables = {
            **{n: v for n, v in os.environ.items() if n not in ("PYTHONHOME", "PYTHONPATH")},
            "PYTHONDONTWRITEBYTECODE": "1",
        }
        self.python_version, site, path = self._describe()
        self.site = Path(site).resolve()
        if not self.site.is_relative_to(prefix):
            raise RevivalError(f"{self.python} keeps its packages elsewhere, in {self.site}")
        folders = dict.fromkeys(Path(each).resolve() for each in path if each)
        self.all = [package for folder in folders for package in packages_in(folder)]
        """In the order in which Python finds them."""
        self.packages = {each.name: each for each in reversed(self.all)}

    def _describe(self) -> tuple[str, str, list[str]]:
        if not self.python.exists():
            raise RevivalError(f"{self.prefix} has no Python that runs")
        done = subprocess.run(
            [self.python, "-c", _DESCRIBE],
            cwd=self.python.parent,
            env=self.variables,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            raise RevivalError(f"{self.python} does not run:\n{done.stderr.strip()}")
        version, site, path = json.loads(done.stdout.splitlines()[-1])
        return version, site, path

    def needs_of(self, package: Package) -> list[Requirement]:
        """Those that hold on the environment's Python with no extra."""
        markers = {
            "python_version": self.python_version.rpartition(".")[0],
            "python_full_version": self.python_version,
            "extra": "",
        }
        return [e for e in package.requirements if not e.marker or e.marker.evaluate(markers)]

    def is_hidden(self, name: str) -> bool:
        """Whether Python would find another of that name before the environment's own."""
        found = self.packages.get(name)
        own = next((each for each in self.all if each.info.parent == self.site), None)
        return bool(found and own and self.all.index(found) < self.all.index(own))

    def own(self, names: Iterable[str] | None = None) -> list[Package]:
        """Those that lie in the environment itself. A name may have been installed twice."""
        wanted = self.packages.keys() if names is None else set(names)
        return [each for each in self.all if each.name in wanted and each.info.parent == self.site]

    def files_of(self, package: Package) -> list[str]:
        """Where pip has not installed over it, conda may have the only list."""
        return package.listed or self._of_conda.get(package.info.name, [])

    @cached_property
    def _of_conda(self) -> dict[str, list[str]]:
        """The files of each conda package, by the name of each folder of metadata among them."""
        found: dict[str, list[str]] = {}
        for record in self.prefix.glob("conda-meta/*.json"):
            with suppress(ValueError):
                files = json.loads(record.read_bytes()).get("files", [])
                paths = [os.path.normpath(self.prefix / file) for file in files]
                parts = (part for file in files if "-info" in file for part in Path(file).parts)
                found |= {part: paths for part in parts if part.endswith("-info")}
        return found

    def has_conda_build_for_cuda(self) -> bool:
        return any(self.prefix.glob("conda-meta/jaxlib-*-cuda*.json"))
