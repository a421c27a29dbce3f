"""Tables from a name to its versions or details, as Poetry and Pipenv write them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from jaxcompat._project.declared.markers import all_only_where
from jaxcompat._project.declared.model import Extra, Found, Index, Source, marked
from jaxcompat._project.declared.spellings import from_pip, in_pep_440, python_versions, versioned
from jaxcompat._project.toml import parse_toml

_VARIABLES = re.compile(
    r"os_name|sys_platform|platform_\w+|python_(full_)?version|implementation_\w+"
)
_NOT_PACKAGES = ("source", "requires", "scripts", "pipenv", "pipfile", "_meta")


def from_poetry(poetry: dict[str, Any], source: Source) -> Found:
    indexes = {each["name"]: each["url"] for each in poetry.get("source", ()) if "url" in each}
    for each in poetry.get("source", ()):
        if "url" in each and each.get("priority") != "explicit":
            is_later = each.get("secondary") or each.get("priority") in (
                "supplemental",
                "secondary",
            )
            yield Index(each["url"], not is_later)
    required = poetry.get("dependencies", {})
    if isinstance(required.get("python"), str):
        yield from python_versions(required["python"], source.path)
    yield from by_name(required, source, indexes)
    yield from map(Extra, poetry.get("extras", ()))
    groups = [
        (name, each.get("dependencies", {})) for name, each in poetry.get("group", {}).items()
    ]
    for name, table in [("dev", poetry.get("dev-dependencies", {})), *groups]:
        found = by_name(table, source, indexes)
        yield from (
            found if name == "main" else marked(found, is_optional=True, groups=frozenset([name]))
        )


def read_pipfile(source: Source) -> Found:
    document = parse_toml(source.text)
    yield from from_pipenv(document, document.get("source", []), "packages", source)
    if python := document.get("requires", {}).get("python_version"):
        yield from python_versions(f"{python}.*", source.path)


def from_pipenv(
    document: dict[str, Any], sources: list[dict[str, Any]], required: str, source: Source
) -> Found:
    """Every other table is a category of packages. Only the first index is searched unasked."""
    yield from (Index(each["url"], True) for each in sources[:1])
    indexes = {each.get("name", ""): each["url"] for each in sources}
    for name, table in document.items():
        if name not in _NOT_PACKAGES:
            found = by_name(table, source, indexes)
            yield from found if name == required else marked(found, is_optional=True)


def by_name(table: dict[str, Any], source: Source, indexes: Mapping[str, str]) -> Found:
    for name, value in table.items():
        line = source.line_of(f"\n{name} ", f"\n{name}=", f'"{name}":', f'\n"{name}"', name)
        for choice in [] if name == "python" else value if isinstance(value, list) else [value]:
            details = choice if isinstance(choice, dict) else {"version": choice}
            asked = f"{name}[{','.join(details.get('extras', ()))}]"
            if (url := url_in(details, source.path)) == source.path.absolute().parent.as_uri():
                continue
            found = (
                from_pip(f"{asked} @ {url}", source.path, line)
                if url
                else versioned(asked, str(details.get("version", "")), source.path, line)
            )
            index = details.get("source") or details.get("index")
            found = marked(
                found,
                is_optional=bool(details.get("optional")),
                is_extra=bool(details.get("optional")),
                index_url=index and indexes.get(index, index),
            )
            conditions = " and ".join(f"({each})" for each in _conditions(details))
            yield from all_only_where(found, conditions)


def url_in(details: Mapping[str, Any], file: Path) -> str | None:
    """Where the details say to get a package, as pip spells it. A path starts at the file."""
    below = f"#subdirectory={details['subdirectory']}" if details.get("subdirectory") else ""
    if "git" in details:
        refs = [details[key] for key in ("rev", "tag", "ref", "branch") if details.get(key)]
        return "@".join([f"git+{details['git'].removeprefix('git+')}", *refs[:1]]) + below
    place = details.get("url") or details.get("file") or details.get("path")
    if place and "://" not in place:
        return Path(os.path.normpath(file.absolute().parent / place)).as_uri()
    return place and place + below


def _conditions(details: dict[str, Any]) -> Iterator[str]:
    if details.get("markers"):
        yield details["markers"]
    yield from (f"{key} {value}" for key, value in details.items() if _VARIABLES.fullmatch(key))
    if platform := details.get("platform"):
        yield " or ".join(
            f"sys_platform {'!=' if '!' in each else '=='} '{each.strip('!= ')}'"
            for each in re.split(r"\|+", platform)
        )
    if details.get("python", "*") != "*":
        yield " or ".join(map(_python_marker, re.split(r"\|+", details["python"])))


def _python_marker(versions: str) -> str:
    clauses = re.findall(r"([<>=!~]+)([^,]+)", in_pep_440(versions))
    return " and ".join(
        f"python_{'full_' * (version.count('.') > 1 or '*' in version)}version {sign} '{version}'"
        for sign, version in clauses
    )
