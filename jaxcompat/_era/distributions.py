"""Finds installed distributions by their files. `importlib.metadata` takes too long to import."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import release
from jaxcompat._project.cache import stamp_of
from jaxcompat._project.once import remembered
from jaxcompat._project.root import SITE_FOLDERS, folder_of

_BUILDERS = {"bdist_wheel": "wheel", "flit": "flit-core", "poetry": "poetry-core"}
_IMPORTS_JAX = re.compile(rb"(import|from) +jax(lib)?\b")


def imports_jax(file: Path) -> bool:
    try:
        data = file.read_bytes()
    except OSError:
        return False
    # Looking for the word first is many times quicker than the pattern.
    return b" jax" in data and bool(_IMPORTS_JAX.search(data))


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


class Distribution:
    def __init__(self, info: Path) -> None:
        self.info = info
        name, _, rest = info.stem.partition("-")
        self.name, self.version = canonical(name), rest.partition("-")[0]

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def stamp(self) -> str:
        """Changes when it is installed again."""
        return stamp_of([self.info, self.info / "RECORD"])

    def text(self, name: str) -> str:
        try:
            return (self.info / name).read_text("utf-8", "replace")
        except OSError:
            return ""

    @cached_property
    def headers(self) -> str:
        """The distribution's metadata, without the description."""
        return (self.text("METADATA") or self.text("PKG-INFO")).partition("\n\n")[0]

    @cached_property
    def builder(self) -> tuple[str, dates.Tenure] | None:
        """The tool that built its wheel, and when that version of the tool was the newest."""
        found = re.search(r"^Generator: ([\w-]+) \(?(\d[\d.]*)", self.text("WHEEL"), re.M)
        tenure = found and dates.tenure(_BUILDERS.get(found[1], found[1]), release(found[2]))
        return (f"{found[1]} {found[2]}", tenure) if found and tenure else None

    @property
    def checkout(self) -> Path | None:
        """The folder that it was installed from, if that is still there."""
        origin = json.loads(self.text("direct_url.json") or "{}")
        if "dir_info" not in origin:
            return None
        from urllib.request import url2pathname  # Slow to import, and seldom needed.

        folder = Path(url2pathname(origin["url"].removeprefix("file://")))
        return folder.resolve() if folder.is_dir() else None

    @cached_property
    def _listing(self) -> str:
        """An egg lists no files, and so all that is below its top-level names counts."""
        return "\n" + (
            self.text("RECORD") or "/\n".join(self.text("top_level.txt").split()) + "/\n"
        )

    @cached_property
    def top_level(self) -> set[str]:
        return set(re.findall(r"^[^/,\n]+", self._listing, re.MULTILINE))

    @property
    def files(self) -> list[Path]:
        site = self.info.parent
        modules = re.findall(r"^([^.\n].*\.py),", self._listing, re.MULTILINE)
        folders = re.findall(r"^(.+)/$", self._listing, re.MULTILINE)
        below = (file for folder in folders for file in sorted((site / folder).rglob("*.py")))
        return [*(site / module for module in modules), *below]

    def module_of(self, file: Path) -> str:
        parts = file.relative_to(self.info.parent).with_suffix("").parts
        return ".".join(parts).removesuffix(".__init__")

    def holds(self, path: str) -> bool:
        """Whether the distribution has this file. The path starts at the site folder."""
        return f"\n{path}," in self._listing or f"\n{path.partition('/')[0]}/\n" in self._listing


_at = cache(Distribution)


def installed_in(folder: Path, names: Iterable[str]) -> list[Distribution]:
    """An unpacked wheel or sdist has metadata too, but no installer wrote it: it is a project."""
    infos = [folder / name for name in names if name.endswith((".dist-info", ".egg-info"))]
    is_site = folder.name in SITE_FOLDERS
    return [_at(info) for info in sorted(infos) if is_site or (info / "INSTALLER").exists()]


@cache
def _installed_when(folder: Path, modified: int) -> list[Distribution]:
    return installed_in(folder, os.listdir(folder))  # noqa: PTH208


def distributions_in(folder: Path) -> list[Distribution]:
    try:
        return _installed_when(folder, folder.stat().st_mtime_ns)
    except OSError:
        return []


def distribution_of(file: Path) -> Distribution | None:
    """The distribution that holds the file. The files of an editable install have none."""
    for site, candidates in _sites_from(folder_of(file)):
        below = os.fspath(file)[len(site) :].replace(os.sep, "/")
        package = canonical(os.path.splitext(below.partition("/")[0])[0]).strip("-")  # noqa: PTH122
        likeliest_first = sorted(candidates, key=lambda each: package not in each.name)
        if found := next((each for each in likeliest_first if each.holds(below)), None):
            return found
    return None


@remembered
def _sites_from(folder: Path) -> list[tuple[str, list[Distribution]]]:
    """The folders from this one up that have distributions, each with a separator at its end."""
    above = _sites_from(folder.parent) if folder.parent != folder else []
    site = os.path.join(folder, "").removeprefix(f".{os.sep}")  # noqa: PTH118
    return [(site, found), *above] if (found := distributions_in(folder)) else above
