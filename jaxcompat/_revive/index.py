"""When each release was uploaded, and whether it has a wheel for this Python (PEPs 691 and 700)."""

from __future__ import annotations

import gzip
import json
import urllib.request
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit

from packaging.tags import Tag
from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from jaxcompat._revive import RevivalError


class Upload(NamedTuple):
    version: Version
    day: date
    has_wheel: bool
    """One that this Python can install."""
    is_compiled: bool
    is_yanked: bool

    @property
    def is_installable(self) -> bool:
        """Without a compiler."""
        return self.has_wheel or not self.is_compiled


class Index:
    def __init__(self, urls: list[str], tags: frozenset[Tag]) -> None:
        """The URLs are in uv's order, with the default index last."""
        self._urls, self._tags = urls, tags
        self._uploads: dict[str, list[Upload]] = {}

    def load(self, names: Iterable[str]) -> None:
        missing = [name for name in names if name not in self._uploads]
        with ThreadPoolExecutor(8) as pool:
            self._uploads.update(zip(missing, pool.map(self._fetch, missing), strict=True))

    def uploads(self, name: str) -> list[Upload]:
        """Oldest first. Empty if no index has the name, or only a private one without dates."""
        self.load([name])
        return self._uploads[name]

    def upload(self, name: str, version: Version | None) -> Upload | None:
        return next((each for each in self.uploads(name) if each.version == version), None)

    def _fetch(self, name: str) -> list[Upload]:
        for url in self._urls:
            if (files := _files(url, name)) is None:
                continue
            uploads = _uploads([file for file in files if file.get("upload-time")], self._tags)
            if not uploads and files and url == self._urls[-1]:
                raise RevivalError(
                    f"the index at {urlsplit(url).hostname or url} does not say when {name} was "
                    "uploaded. Set UV_DEFAULT_INDEX to an index that gives upload times."
                )
            return uploads
        return []


def _files(index: str, name: str) -> list[dict[str, Any]] | None:
    """None if the index lacks the name. An index that has no JSON gives one undated file."""
    parts = urlsplit(index)
    if not parts.scheme.startswith("http"):
        return None
    host = parts.netloc.rpartition("@")[2]
    request = urllib.request.Request(
        f"{parts.scheme}://{host}{parts.path.rstrip('/')}/{name}/",
        headers={"Accept": "application/vnd.pypi.simple.v1+json, */*;q=0.1"},
    )
    request.add_header("Accept-Encoding", "gzip")
    if parts.username:
        secret = f"{unquote(parts.username)}:{unquote(parts.password or '')}".encode()
        request.add_unredirected_header("Authorization", f"Basic {b64encode(secret).decode()}")
    try:
        with urllib.request.urlopen(request, timeout=60) as response:
            if "json" not in response.headers.get_content_type():
                return [{}]
            is_packed = response.headers["Content-Encoding"] == "gzip"
            return list(json.load(gzip.open(response) if is_packed else response)["files"])
    except (OSError, HTTPException, ValueError, KeyError) as error:
        if isinstance(error, HTTPError) and error.code in (401, 403, 404):
            return None if error.code == 404 else [{}]
        raise RevivalError(f"cannot ask the index at {host} about {name}: {error}") from None


def _uploads(files: list[dict[str, Any]], usable: frozenset[Tag]) -> list[Upload]:
    by_version: dict[Version, list[tuple[dict[str, Any], frozenset[Tag]]]] = defaultdict(list)
    for file in files:
        try:
            if file["filename"].endswith(".whl"):
                _, version, _, tags = parse_wheel_filename(file["filename"])
            else:
                version, tags = parse_sdist_filename(file["filename"])[1], frozenset()
        except ValueError:
            continue
        by_version[version].append((file, tags))
    uploads, is_compiled = [], False
    for version in sorted(by_version, reverse=True):
        release = by_version[version]
        tags = frozenset().union(*(tags for _, tags in release))
        # A release with no wheel at all is taken to be like the next one.
        is_compiled = any(tag.platform != "any" for tag in tags) if tags else is_compiled
        day = date.fromisoformat(min(file["upload-time"] for file, _ in release)[:10])
        is_yanked = all(file.get("yanked") for file, _ in release)
        uploads.append(Upload(version, day, bool(tags & usable), is_compiled, is_yanked))
    return uploads[::-1]
