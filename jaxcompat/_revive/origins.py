"""Where each requirement has to come from. On the public index, its name may belong to anyone."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from packaging.specifiers import SpecifierSet

from jaxcompat._project.declared import Declared, in_force, requirements_of
from jaxcompat._project.files import OnError
from jaxcompat._project.root import is_shared
from jaxcompat._revive import known
from jaxcompat._revive.credentials import without_credentials


class Tie(NamedTuple):
    """To indexes of the project's own, or else to a path that does not exist."""

    indexes: tuple[str, ...] = ()
    path: Path | None = None

    def fault(self, name: str, configured: Callable[[], list[str]]) -> str | None:
        """None if uv already has those indexes."""
        other_way = f"`--with {name}` takes it from your own index"
        if self.path:
            return f"it comes from {self.path}, which is missing or empty. Fetch that; {other_way}"
        lacking = [url for url in self.indexes if _plain(url) not in map(_plain, configured())]
        if not lacking:
            return None
        return (
            f"the project takes it from {lacking[0]}, which uv is not set to use. If you trust "
            f"that index, put its URL in UV_INDEX; {other_way}"
        )


def _plain(url: str) -> str:
    return without_credentials(url).rstrip("/")


def with_their_parts(declared: list[Declared], root: Path, on_error: OnError) -> list[Declared]:
    """Also what the libraries in the project's folders declare."""
    found, seen = list(declared), {root}
    while waiting := set(parts_of(found, root).values()) - seen:
        seen |= waiting
        for folder in sorted(waiting):
            found += in_force(requirements_of(folder, on_error))
    return found


def parts_of(declared: list[Declared], root: Path) -> dict[str, Path]:
    """The libraries that the project takes from a folder. JAX is never one."""
    return {
        each.name: each.path
        for each in reversed(declared)
        if each.path and each.path != root and each.name not in known.STACK
        if each.path.is_dir() and any(each.path.iterdir()) and not each.is_optional
    }


def ties_of(declared: list[Declared], root: Path) -> dict[str, Tie]:
    indexes = defaultdict(set)
    for each in declared:
        indexes[each.file].add(each.index_url)
    # These locks name the source of every package that the public index did not give.
    locked_publicly = {
        each.name
        for each in declared
        if each.file.name in ("poetry.lock", "uv.lock")
        if not (each.index_url or each.more_indexes or each.url or each.path)
    }
    ties = {}
    for each in declared:
        is_public = known.RENAMED.get(each.name, each.name) in known.DISTRIBUTIONS
        if each.path and not each.path.is_file() and (not is_public or _is_near(each.path, root)):
            ties[each.name] = Tie(path=each.path)
        elif each.name in locked_publicly and not each.index_url:
            continue
        # An index that serves a whole file has the well-known names only as a mirror does.
        elif not is_public or (each.index_url and len(indexes[each.file]) > 1):
            named = filter(None, (each.index_url, *each.more_indexes))
            if private := tuple(url for url in named if not known.PUBLIC_INDEX.search(url)):
                ties[each.name] = Tie(private)
    return {name: tie for name, tie in ties.items() if name not in known.STACK}


def _is_near(path: Path, root: Path) -> bool:
    """As opposed to a folder of the author's machine, as `pip freeze` writes for conda's builds."""
    return path.is_relative_to(root if is_shared(root.parent) else root.parent)


def on_the_index(declared: list[Declared], root: Path) -> Iterator[Declared]:
    """Each under the name and the URL by which it can be had today."""
    for each in declared:
        is_public = known.RENAMED.get(each.name, each.name) in known.DISTRIBUTIONS
        is_lost = each.path and not each.path.exists() and not _is_near(each.path, root)
        if each.path != root and (is_public or not (each.is_conda or is_lost)):
            yield _as_of_today(each)


def _as_of_today(declared: Declared) -> Declared:
    if name := known.RENAMED.get(declared.name):
        is_versioned_apart = declared.name == "sklearn" or declared.name.endswith("-nightly")
        versions = SpecifierSet() if is_versioned_apart else declared.specifier
        return declared._replace(name=name, specifier=versions)
    if declared.url is None:
        is_misnamed = declared.name in known.MISNAMED and not declared.index_url
        return declared._replace(name=known.MISNAMED[declared.name]) if is_misnamed else declared
    parts = urlsplit(declared.url)
    owner, _, repository = parts.path.lstrip("/").partition("/")
    # A branch has moved on since; the release of the day is what it held.
    is_commit = re.search(r"[@/][0-9a-f]{7,40}\b", repository)
    url = re.sub(r"^(git\+)?git://", "git+https://", declared.url)
    is_on_github = parts.hostname in ("github.com", "www.github.com")
    is_upstream = is_on_github and owner in known.UPSTREAM_OWNERS
    if is_upstream:
        declared = declared._replace(name=known.MISNAMED.get(declared.name, declared.name))
    is_released = is_upstream and declared.name in known.DISTRIBUTIONS
    is_no_archive = declared.path and not declared.path.is_file()
    if is_no_archive or declared.name in known.STACK or (is_released and not is_commit):
        return declared._replace(url=None)
    return declared._replace(url=url)
