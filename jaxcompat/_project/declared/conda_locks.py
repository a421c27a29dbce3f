"""The lock files of pixi and conda-lock.

Tools write them, a key to a line. A YAML parser takes seconds over one, and the runtime has none.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from jaxcompat._project.declared.conda_platforms import nearest_platform
from jaxcompat._project.declared.extras import as_extra
from jaxcompat._project.declared.model import Found, Source, marked
from jaxcompat._project.declared.spellings import from_conda, from_pip

_LINE = re.compile(r"""( *)(- )?["']?([\w.-]+)["']?:(?: +["']?(.*?)["']?)? *""")


class _Line(NamedTuple):
    number: int
    above: tuple[str, ...]
    """The keys that it is below."""
    starts_an_item: bool
    key: str
    value: str


def read_conda_lock(source: Source) -> Found:
    lines = list(_lines(source))
    if not _has(lines, "package"):
        raise ValueError("it has no list of packages")
    packages = _items(lines, "package")
    platform = nearest_platform([each.get("platform", "") for _, each in packages])
    for number, each in packages:
        if each.get("platform") == platform:
            read = from_pip if each.get("manager") in ("pip", "pypi") else from_conda
            found = read(f"{each['name']}=={each['version']}", source.path, number)
            is_optional = each.get("category", "main") != "main" or each.get("optional") == "true"
            yield from marked(found, is_lock=True, is_optional=is_optional)


def read_pixi_lock(source: Source) -> Found:
    """Only the default environment is required."""
    lines = list(_lines(source))
    if not _has(lines, "environments"):
        yield from read_conda_lock(source)  # Up to its version 3, pixi wrote that format.
        return
    details = {each.get("pypi") or each.get("url"): each for _, each in _items(lines, "packages")}
    subdirs = {e["name"]: e["subdir"] for _, e in _items(lines, "platforms") if "subdir" in e}
    used: dict[str, dict[str, list[_Line]]] = {}
    for line in lines:
        match line.above:
            case ("environments", environment, "packages", platform) if line.starts_an_item:
                used.setdefault(environment, {}).setdefault(platform, []).append(line)
    for environment, platforms in used.items():
        offered = {subdirs.get(name, name): name for name in reversed(platforms)}
        for line in platforms[offered[str(nearest_platform([*reversed(offered)]))]]:
            package = details.get(line.value, {}) if line.key == "pypi" else {}
            is_fetched = "://" in line.value
            text = (
                f"{package['name']}=={package['version']}" if "version" in package else line.value
            )
            if is_fetched:
                found = marked(from_pip(text, source.path, line.number), is_lock=True)
                yield from found if environment == "default" else as_extra(environment, found)


def _lines(source: Source) -> Iterator[_Line]:
    keys: list[tuple[int, str]] = []
    for number, text in enumerate(source.text.split("\n"), 1):
        if text.startswith("<<<<<<<"):
            raise ValueError(f"line {number} starts a merge conflict")
        if found := _LINE.fullmatch(text):
            indent = found.start(3)
            while keys and keys[-1][0] >= indent:
                keys.pop()
            above = tuple(key for _, key in keys)
            yield _Line(number, above, bool(found[2]), found[3], found[4] or "")
            keys.append((indent, found[3]))


def _has(lines: list[_Line], key: str) -> bool:
    return any(line.key == key and not line.above for line in lines)


def _items(lines: list[_Line], key: str) -> list[tuple[int, dict[str, str]]]:
    """The tables in the list under a key at the top, each with its line."""
    items: list[tuple[int, dict[str, str]]] = []
    for line in (line for line in lines if line.above == (key,)):
        if line.starts_an_item:
            items.append((line.number, {}))
        items[-1][1][line.key] = line.value
    return items
