"""Takes a dependency on a git branch at the commit that the branch had on the project's day."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import urlsplit

from jaxcompat._revive.git import GitError, git
from jaxcompat._revive.needs import Needs


def date_branches(needs: Needs, day: date, scratch: Path) -> None:
    for need in needs.wanted.values():
        if need.url and need.origin != "--with":
            need.url = as_of_the_day(need.url, day, scratch)


def as_of_the_day(url: str, day: date, scratch: Path) -> str:
    """A tag, a commit and whatever git cannot date stay as they are."""
    if not url.startswith("git+"):
        return url
    address, hash_sign, fragment = url.removeprefix("git+").partition("#")
    _, at, branch = urlsplit(address).path.partition("@")
    address = address.removesuffix(at + branch)
    if urlsplit(address).scheme not in ("https", "http", "ssh", "file"):
        return url
    folder = mkdtemp(dir=scratch)
    tip = f"refs/heads/{branch}" if branch else "HEAD"
    try:
        git("clone", "--quiet", "--bare", "--filter=tree:0", "--", address, folder)
        commit = git(
            "-C", folder, "rev-list", "-1", "--first-parent", f"--before={day}T23:59:59Z", tip
        )
    except GitError:
        return url
    return f"git+{address}@{commit}{hash_sign}{fragment}" if commit else url
