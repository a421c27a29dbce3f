"""What has to be uninstalled before a plan is installed over an earlier one."""

from __future__ import annotations

from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

from packaging.utils import canonicalize_name

from jaxcompat._revive import accelerator, known
from jaxcompat._revive.lock import Library


def leftovers(site_packages: Path, earlier: Iterable[str], libraries: list[Library]) -> set[str]:
    """`earlier` names what the last plan installed."""
    planned = {each.name: each for each in libraries}
    names = set(earlier) - planned.keys()
    gone = set(map(_files_of, names))
    for installed in distributions(path=[str(site_packages)]):
        if library := planned.get(canonicalize_name(installed.name or "")):
            # uv takes `2.6.0+cpu` to be the `2.6.0` that is asked for.
            is_another_build = not library.url and installed.version.startswith(
                f"{library.version}+"
            )
            # Uninstalling one of a pair that has the same files leaves the other without them.
            if is_another_build or _files_of(library.name) in gone:
                names.add(library.name)
    return names


def _files_of(name: str) -> str:
    is_for_one_cuda = accelerator.is_cuda_library(name) and name[-2:].isdigit()
    return name[:-2] if is_for_one_cuda else known.same_package(name)
