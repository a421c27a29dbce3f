"""Which requirements hold on this platform, and on the Python that their project was for."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from jaxcompat._project.declared.files import is_manifest
from jaxcompat._project.declared.model import Declared, Found, Pythons, unreadable

LINUX = {
    "os_name": "posix",
    "sys_platform": "linux",
    "platform_system": "Linux",
    "platform_machine": "x86_64",
}
_PYTHONS = [(3, minor, 99) for minor in range(6, max(15, sys.version_info.minor) + 1)]


def only_where(declared: Declared, marker: str) -> Declared:
    """Raises ValueError for a marker that is not valid."""
    from packaging.markers import Marker

    both = f"({declared.marker}) and ({marker})" if declared.marker else marker
    return declared._replace(marker=Marker(both))


def all_only_where(found: Found, marker: str | None) -> Found:
    for each in found:
        if marker and isinstance(each, Declared):
            try:
                each = only_where(each, marker)
            except ValueError:
                text = f"{each.name}{each.specifier}; {marker}"
                each = unreadable(text, "has a marker that is not valid", each.file, each.line)
        yield each


def in_force(
    declared: Sequence[Declared],
    pythons: Sequence[Pythons] = (),
    platform: Mapping[str, str] | None = None,
) -> list[Declared]:
    """The requirements whose markers hold, on this platform unless another is given.

    The running Python plays no part, since an old project may have no line for it. Each file is
    read for the newest Python that the project allows and that half of the file's names serve.
    """

    @cache
    def holds(marker: str, python: tuple[int, ...]) -> bool:
        full = ".".join(map(str, python))
        versions = {"python_version": full.rpartition(".")[0], "python_full_version": full}
        try:
            return markers[marker].evaluate({"extra": "", **versions, **(platform or {})})
        except (ValueError, KeyError):
            return True  # Such as `platform_release >= "20"`, on a kernel whose name is no version.

    def holding(lines: list[Declared], python: tuple[int, ...]) -> list[Declared]:
        return [each for each in lines if not each.marker or holds(str(each.marker), python)]

    markers = {str(each.marker): each.marker for each in declared if each.marker}
    by_file: dict[Path, list[Declared]] = defaultdict(list)
    for each in declared:
        by_file[each.file].append(each)
    found = []
    for file, lines in by_file.items():
        limits = [each for each in pythons if each.file == file or is_manifest(each.file)]
        choices = [holding(lines, python) for python in _candidates(limits, markers)]
        counts = [len({each.name for each in choice}) for choice in choices]
        found += next(c for c, n in zip(choices, counts, strict=True) if 2 * n >= max(counts))
    return found


def _candidates(limits: list[Pythons], markers: Iterable[str]) -> list[tuple[int, ...]]:
    """The newest first. A version that is named in full may be the only one that fits."""
    text = " ".join([*markers, *(str(each.specifier) for each in limits)])
    named = (tuple(map(int, parts)) for parts in re.findall(r"\b(3)\.(\d+)\.(\d+)\b", text))
    every = sorted({*_PYTHONS, *named}, reverse=True)
    allowed = [
        python
        for python in every
        if all(".".join(map(str, python)) in each.specifier for each in limits)
    ]
    return allowed or every
