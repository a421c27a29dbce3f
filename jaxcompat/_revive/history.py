"""Takes a dependency on a git branch at the commit that the branch had on the project's day."""

from __future__ import annotations

import os
import subprocess
from datetime import date
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import urlsplit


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
        _git("clone", "--quiet", "--bare", "--filter=tree:0", "--", address, folder)
        commit = _git(
            "-C", folder, "rev-list", "-1", "--first-parent", f"--before={day}T23:59:59Z", tip
        )
    except (OSError, subprocess.SubprocessError):
        return url
    return f"git+{address}@{commit}{hash_sign}{fragment}" if commit else url


def _git(*words: str) -> str:
    variables = {"GIT_TERMINAL_PROMPT": "0", **os.environ}
    done = subprocess.run(
        ["git", *words], env=variables, stdin=subprocess.DEVNULL, capture_output=True, check=True
    )
    return done.stdout.decode().strip()
