"""pylock.toml, and the lock files of Pipenv, Poetry, PDM and uv."""

from __future__ import annotations

import json
import re
from collections.abc import Collection
from typing import Any

from jaxcompat._project.declared.markers import all_only_where
from jaxcompat._project.declared.model import Declared, Found, Source, marked
from jaxcompat._project.declared.spellings import from_pip, python_versions
from jaxcompat._project.declared.tables import from_pipenv, url_in
from jaxcompat._project.toml import parse_toml

# Most of a lock is its lists of files, which would take the parser long.
_FILE = re.compile(
    r"^[ \t]+\{ ?(?:file|url|name) = [^\n]*\bhash(?:es)? = [^\n]*\},?$", re.MULTILINE
)
_CHOICE = re.compile(
    r"""\bextra *([=!])= *["']([^"']*)["']"""
    r"""|["']([^"']*)["'] +(not +)?in +(?:extras|dependency_groups)\b"""
)
_REQUIRED_GROUPS = {"main", "default"}


def read_toml_lock(source: Source) -> Found:
    """Poetry's, PDM's or uv's."""
    document = parse_toml(_FILE.sub("", source.text))
    metadata = document.get("metadata", {})
    pythons = document.get("requires-python") or metadata.get("python-versions", "")
    yield from python_versions(pythons, source.path)
    for package in document.get("package") or document.get("distribution", ()):
        marker = package.get("markers") or package.get("marker")
        marker = marker.get("main") if isinstance(marker, dict) else marker
        forks = " or ".join(f"({each})" for each in package.get("resolution-markers", ()))
        groups = package.get("groups") or [package.get("category", "main")]
        is_for_users = not _REQUIRED_GROUPS.isdisjoint(groups)
        is_extra = is_for_users and bool(package.get("optional"))
        found = _locked(package, _origin(package), marker or forks, source)
        yield from marked(found, is_optional=is_extra or not is_for_users, is_extra=is_extra)


def read_pylock(source: Source) -> Found:
    document = parse_toml(_FILE.sub("", source.text))
    if not str(document.get("lock-version")).startswith("1."):
        raise ValueError(f"its lock-version is {document.get('lock-version')}, and only 1 is known")
    yield from python_versions(document.get("requires-python", ""), source.path)
    for package in document.get("packages", ()):
        origin = {**package.get("directory", {}), **package.get("archive", {})}
        if (vcs := package.get("vcs", {})).get("type") == "git" and "url" in vcs:
            origin = {**vcs, "git": vcs["url"], "rev": vcs["commit-id"]}
        marker = package.get("marker", "")
        found = _locked(package, {**origin, "index": package.get("index")}, marker, source)
        is_optional = _is_a_choice(marker, document.get("default-groups", ()))
        yield from marked(found, is_optional=is_optional)


def read_pipfile_lock(source: Source) -> Found:
    document = json.loads(source.text)
    sources = document.get("_meta", {}).get("sources", [])
    yield from marked(from_pipenv(document, sources, "default", source), is_lock=True)


def _origin(package: dict[str, Any]) -> dict[str, Any]:
    """Where the package comes from, under the keys that the manifests use."""
    match package.get("source"):
        case {"type": "git", "url": url, **rest}:
            commit = rest.get("resolved_reference") or rest["reference"]
            return {"git": url, "rev": commit, "subdirectory": rest.get("subdirectory")}
        case {"registry": url} | {"type": "legacy", "url": url}:
            return {"index": url}
        case {"git": url}:
            url, _, commit = url.partition("#")
            url, _, query = url.partition("?")
            below = re.search(r"subdirectory=([^&]+)", query)
            return {
                "git": url,
                "rev": commit,
                "subdirectory": below and below[1].replace("%2F", "/"),
            }
        case {"editable": path} | {"directory": path} | {"virtual": path}:
            return {"path": path}
        case dict(origin):
            return origin
    return {**package, "rev": package.get("revision")}  # PDM's keys stand in the package itself.


def _locked(package: dict[str, Any], origin: dict[str, Any], marker: str, source: Source) -> Found:
    name, version = package["name"], package.get("version")
    line = source.line_of(f'\nname = "{name}"', f"\nname = '{name}'", name)
    url = url_in(origin, source.path)
    if url == source.path.absolute().parent.as_uri():
        return
    # Whatever extras and groups are chosen, this is the version that they get.
    marker = _CHOICE.sub("os_name != ''", marker)
    found = from_pip(f"{name}=={version}" if version else name, source.path, line)
    for each in all_only_where(found, marker):
        if isinstance(each, Declared):
            each = each._replace(is_lock=True, url=url, index_url=origin.get("index"))
        yield each


def _is_a_choice(marker: str, default_groups: Collection[str]) -> bool:
    """Whether only an extra, or a group that is not installed by default, brings the package."""
    asked = [
        extra or group
        for sign, extra, group, negation in _CHOICE.findall(marker)
        if sign != "!" and not negation
    ]
    return bool(asked) and set(asked).isdisjoint(default_groups)
