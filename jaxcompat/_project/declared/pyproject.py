"""pyproject.toml, and the same tables in a script's PEP 723 block."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from packaging.utils import canonicalize_name

from jaxcompat._project.declared.extras import as_extra
from jaxcompat._project.declared.markers import all_only_where
from jaxcompat._project.declared.model import (
    Cutoff,
    Declared,
    Extra,
    Found,
    Included,
    Index,
    Source,
    marked,
    unreadable,
)
from jaxcompat._project.declared.pixi import from_pixi
from jaxcompat._project.declared.spellings import from_pip, python_versions
from jaxcompat._project.declared.tables import from_poetry, url_in
from jaxcompat._project.files import is_regular, text_of
from jaxcompat._project.toml import parse_toml

_COMMENTS = re.compile(r"^# /// script[ \t]*\n((?:#(?: .*)?(?:\n|\Z))*)", re.MULTILINE)
_END = re.compile(r"^# ///[ \t]*$", re.MULTILINE)


def read_pyproject(source: Source) -> Found:
    document = parse_toml(source.text)
    tools = document.get("tool", {})
    yield from _with_uv(_lists(document, source), tools.get("uv", {}), source)
    if "project" not in document:
        yield from _whole_workspace(tools.get("uv", {}), source)
    yield from from_poetry(tools.get("poetry", {}), source)
    yield from from_pixi(tools.get("pixi", {}), source)


def read_script(source: Source) -> Found:
    blocks = []
    for comments in _COMMENTS.finditer(source.text):
        # The last closing line counts. A block with none is no block, nor is one in a string.
        ends = list(_END.finditer(comments[1]))
        if ends and not _is_in_a_string(source.text, comments.start()):
            lines_above = "\n" * source.text.count("\n", 0, comments.start(1))
            blocks.append(lines_above + re.sub(r"(?m)^# ?", "", comments[1][: ends[-1].start()]))
    if len(blocks) > 1:
        raise ValueError("it has more than one `# /// script` block")
    for text in blocks:
        block, document = Source(source.path, text), parse_toml(text)
        tools = document.get("tool", {})
        yield from python_versions(document.get("requires-python", ""), source.path)
        found = _strings(document.get("dependencies", ()), block)
        yield from _with_uv(found, tools.get("uv", {}), block)
        yield from from_pixi(tools.get("pixi", {}), block)


def _is_in_a_string(code: str, offset: int) -> bool:
    return any(code.count(quotes, 0, offset) % 2 for quotes in ('"""', "'''"))


def _lists(document: dict[str, Any], source: Source) -> Found:
    project, tools = document.get("project", {}), document.get("tool", {})
    flit = tools.get("flit", {}).get("metadata", {})
    for table, required, extras in (
        (project, "dependencies", "optional-dependencies"),
        (flit, "requires", "requires-extra"),
    ):
        yield from python_versions(table.get("requires-python", ""), source.path)
        yield from _strings(table.get(required, ()), source)
        for name, items in table.get(extras, {}).items():
            yield Extra(name)
            yield from as_extra(name, _strings(items, source))
    yield from _dynamic(tools.get("setuptools", {}).get("dynamic", {}), source)
    yield from _groups(document.get("dependency-groups", {}), source)
    yield from _groups(tools.get("pdm", {}).get("dev-dependencies", {}), source)
    yield from _groups({"dev": tools.get("uv", {}).get("dev-dependencies", ())}, source)
    for environment in tools.get("hatch", {}).get("envs", {}).values():
        items = [*environment.get("dependencies", ()), *environment.get("extra-dependencies", ())]
        yield from marked(_strings(items, source), is_optional=True)


def _dynamic(table: dict[str, Any], source: Source) -> Found:
    extras = table.get("optional-dependencies", {})
    yield from map(Extra, extras)
    for extra, value in [("", table.get("dependencies", {})), *extras.items()]:
        names = value.get("file", [])
        for name in [names] if isinstance(names, str) else names:
            yield Included(source.path.parent / name, is_optional=bool(extra))


def _groups(table: dict[str, Any], source: Source) -> Found:
    includers = defaultdict(set)
    for name, items in table.items():
        for item in (item for item in items if not isinstance(item, str)):
            includers[canonicalize_name(item["include-group"])].add(canonicalize_name(name))
    for name, items in table.items():
        groups = [canonicalize_name(name)]
        for group in groups:
            groups += includers[group].difference(groups)
        found = _strings([item for item in items if isinstance(item, str)], source)
        yield from marked(found, is_optional=True, groups=frozenset(groups))


def _strings(items: list[Any], source: Source) -> Found:
    if isinstance(items, str | dict):
        raise ValueError("requirements must be given as a list of strings")
    for item in items:
        line = source.line_of(f'"{item}"', f"'{item}'", item.partition(";")[0])
        # PDM's and Hatch's ways to name a folder of the project.
        folder = source.path.absolute().parent.as_uri()
        text = re.sub(r"file:///\$\{PROJECT_ROOT\}|\{root:uri\}", folder, item.removeprefix("-e "))
        yield from from_pip(text, source.path, line)


def _with_uv(found: Found, uv: dict[str, Any], source: Source) -> Found:
    """The requirements from where uv would take them, and what else its table declares."""
    indexes = {each.get("name"): each["url"] for each in uv.get("index", ())}
    sources = {canonicalize_name(name): value for name, value in uv.get("sources", {}).items()}
    for each in found:
        value = sources.get(canonicalize_name(each.name), []) if isinstance(each, Declared) else []
        choices = value if isinstance(value, list) else [value]
        for choice in choices:
            assert isinstance(each, Declared)
            located = _located(each, choice, indexes, uv, source)
            yield from all_only_where(located, choice.get("marker"))
        if all(choice.keys() & {"marker", "extra", "group"} for choice in choices):
            yield each
    for key in ("constraint-dependencies", "override-dependencies"):
        yield from marked(_strings(uv.get(key, ()), source), is_constraint=True)
    for each in (each for each in uv.get("index", ()) if not each.get("explicit")):
        yield Index(each["url"], bool(each.get("default")))
    yield from (Index(url, False) for url in uv.get("extra-index-url", ()))
    if "index-url" in uv:
        yield Index(uv["index-url"], True)
    # A span of time, such as "7 days", moves on with the calendar.
    if day := re.match(r"\d{4}-\d\d-\d\d", str(uv.get("exclude-newer"))):
        yield Cutoff(date.fromisoformat(day[0]), source.path, source.line_of("exclude-newer"))


def _located(
    declared: Declared,
    choice: dict[str, Any],
    indexes: dict[str, str],
    uv: dict[str, Any],
    source: Source,
) -> Found:
    declared = declared._replace(
        is_optional=declared.is_optional or bool(choice.keys() & {"extra", "group"})
    )
    if choice.get("workspace"):
        choice = {"path": _member(declared.name, uv, source)}
    if url := url_in(choice, source.path):
        for each in from_pip(f"{declared.name} @ {url}", declared.file, declared.line):
            if isinstance(each, Declared):
                each = declared._replace(
                    url=each.url, specifier=each.specifier or declared.specifier
                )
            yield each
    elif "index" in choice:
        # An index that only the user's own settings define is known here by its name.
        yield declared._replace(index_url=indexes.get(choice["index"], choice["index"]))
    else:
        yield unreadable(declared.name, "has a source of no known kind", source.path, declared.line)


def _member(name: str, uv: dict[str, Any], source: Source) -> str:
    """The folder of a workspace's member. Seen from another member, it is taken for a sibling."""
    members = _members([*uv.get("workspace", {}).get("members", ()), "..", "../*"], source)
    return next((folder for each, folder in members if each == name), f"../{name}")


def _members(patterns: Iterable[str], source: Source) -> Iterator[tuple[str, str]]:
    """The name and the folder of each."""
    top = source.path.parent
    for pattern in patterns:
        for file in filter(is_regular, sorted(top.glob(f"{pattern}/pyproject.toml"))):
            if named := re.search(r"""(?m)^name\s*=\s*["']([\w.-]+)""", text_of(file)):
                yield canonicalize_name(named[1]), str(file.parent.relative_to(top))


def _whole_workspace(uv: dict[str, Any], source: Source) -> Found:
    """uv installs every member of a workspace whose top is no project itself."""
    workspace = uv.get("workspace", {})
    excluded = set(_members(workspace.get("exclude", ()), source))
    for name, folder in _members(workspace.get("members", ()), source):
        if (name, folder) not in excluded:
            url = url_in({"path": folder}, source.path)
            yield from from_pip(f"{name} @ {url}", source.path, source.line_of("members"))
