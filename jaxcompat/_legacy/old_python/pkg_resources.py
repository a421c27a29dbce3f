"""`pkg_resources`: versions of installed packages, their entry points and their data files."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from typing import IO

from packaging.requirements import Requirement
from packaging.version import Version

parse_version = Version


class ResolutionError(Exception):
    pass


class DistributionNotFound(ResolutionError):
    pass


class VersionConflict(ResolutionError):
    pass


class Distribution:
    def __init__(self, installed: metadata.Distribution) -> None:
        self.project_name = installed.name.replace("_", "-")
        self.key = self.project_name.lower()
        self.version = installed.version
        self.parsed_version = Version(installed.version)
        self.location = str(installed.locate_file(""))

    def __str__(self) -> str:
        return f"{self.project_name} {self.version}"


def get_distribution(dist: str) -> Distribution:
    wanted = Requirement(dist)
    try:
        found = Distribution(metadata.distribution(wanted.name))
    except metadata.PackageNotFoundError:
        raise DistributionNotFound(f"{dist} is not installed") from None
    if not wanted.specifier.contains(found.version, prereleases=True):
        raise VersionConflict(f"{found} is installed, and {dist} is required")
    return found


def require(*requirements: str) -> list[Distribution]:
    return [get_distribution(each) for each in requirements]


def iter_entry_points(group: str, name: str | None = None) -> Iterator[metadata.EntryPoint]:
    return (each for each in metadata.entry_points(group=group) if name in (None, each.name))


def _resource(module: str, name: str) -> Path:
    return Path(str(import_module(module).__file__)).parent / name.lstrip("/")


def resource_filename(package_or_requirement: str, resource_name: str) -> str:
    return str(_resource(package_or_requirement, resource_name))


def resource_exists(package_or_requirement: str, resource_name: str) -> bool:
    return _resource(package_or_requirement, resource_name).exists()


def resource_listdir(package_or_requirement: str, resource_name: str) -> list[str]:
    return [path.name for path in _resource(package_or_requirement, resource_name).iterdir()]


def resource_stream(package_or_requirement: str, resource_name: str) -> IO[bytes]:
    return _resource(package_or_requirement, resource_name).open("rb")


def resource_string(package_or_requirement: str, resource_name: str) -> bytes:
    return _resource(package_or_requirement, resource_name).read_bytes()
