"""Finds releases, with their days and their wheels.

Only uv is asked, so its indexes, credentials, retries, cache and offline mode all hold.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from jaxcompat._revive.installer import Uv, UvError
from jaxcompat._revive.python import Python

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

# For a range of Pythons and every platform, uv also tells of releases that this one cannot use.
_EVERY_WHEEL = ("--universal", "--python-version", "3.6")


class Upload(NamedTuple):
    version: Version
    day: date | None
    """None if the index does not say."""
    tags: frozenset[Tag]
    has_source: bool

    @property
    def is_compiled(self) -> bool:
        return any(tag.platform != "any" for tag in self.tags)

    def has_wheel_for(self, python: Python) -> bool:
        return not self.tags.isdisjoint(python.tags)


class Query(NamedTuple):
    name: str
    versions: str = ""
    day: date | None = None
    """Only what was uploaded by then."""
    is_lowest: bool = False
    needs_wheel: bool = False


class Index:
    def __init__(self, uv: Uv, python: Python) -> None:
        self._uv, self.python = uv, python
        self._answers: dict[Query, Upload | None] = {}
        self._fetched: set[str] = set()

    def find(self, query: Query) -> Upload | None:
        """The newest release that fits, or the oldest. A yanked one fits only its own pin."""
        self.load([query])
        return self._answers[query]

    def upload(self, name: str, version: Version | None) -> Upload | None:
        return self.find(Query(name, f"=={version}")) if version else None

    def load(self, queries: Iterable[Query]) -> None:
        """In few runs of uv. No two queries may be about one name."""
        waiting = [query for query in queries if query not in self._answers]
        for kind in {(query.is_lowest, query.needs_wheel) for query in waiting}:
            self._ask([q for q in waiting if (q.is_lowest, q.needs_wheel) == kind])

    def _ask(self, queries: Sequence[Query]) -> None:
        options = ["--resolution", "lowest" if queries[0].is_lowest else "highest"]
        options += ["--only-binary", ":all:"] if queries[0].needs_wheel else _EVERY_WHEEL
        options += [f"--exclude-newer-package={q.name}={q.day}T23:59:59Z" for q in queries if q.day]
        marker = "; python_version == '{}.{}'".format(*self.python.version)
        try:
            listed = self._describe(
                queries, [q.name + q.versions + marker for q in queries], options
            )
        except UvError as error:
            if not error.is_unsatisfiable:
                raise
            if len(queries) == 1:
                self._answers[queries[0]] = None
                return
            named = [query for query in queries if query.name == error.name]
            some = named or queries[: len(queries) // 2]
            self._ask(some)
            self._ask([query for query in queries if query not in some])
            return
        found = {each["name"]: _upload(each) for each in tomllib.loads(listed)["packages"]}
        for query in queries:
            upload = self._answers[query] = found.get(query.name)
            # A day hides wheels that came later, and `needs_wheel` those of other Pythons.
            is_whole = not (query.day or query.needs_wheel)
            if upload and (is_whole or upload.has_wheel_for(self.python)):
                self._answers.setdefault(Query(query.name, f"=={upload.version}"), upload)

    def _describe(self, queries: Sequence[Query], lines: list[str], options: list[str]) -> str:
        """A list that was fetched in this run is not fetched again, where uv has kept it."""
        names = {query.name for query in queries}
        if names <= self._fetched:
            try:
                return self._uv.describe(lines, *options, "--offline")
            except UvError as error:
                if error.is_unsatisfiable and not re.search("cache|network", error.output):
                    raise
        listed = self._uv.describe(lines, *options)
        self._fetched |= names
        return listed


def _upload(package: dict[str, Any]) -> Upload:
    """From an entry of a `pylock.toml`, as PEP 751 defines it."""
    wheels = package.get("wheels", [])
    tags: set[Tag] = set()
    for wheel in wheels:
        path = wheel.get("name") or wheel.get("path") or unquote(urlsplit(wheel["url"]).path)
        with suppress(InvalidWheelFilename):
            tags |= parse_wheel_filename(path.rpartition("/")[2])[3]
    files = [*wheels, package.get("sdist", {})]
    days = [file["upload-time"].date() for file in files if "upload-time" in file]
    version = Version(package["version"])
    return Upload(version, min(days, default=None), frozenset(tags), "sdist" in package)
