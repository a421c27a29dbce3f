"""Git's submodules, which a plain clone leaves as empty folders."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from jaxcompat._revive.git import GitError, git

_FETCH = ("submodule", "update", "--init", "--recursive")


def fetch(checkout: Path) -> None:
    """The command may do without one that cannot be had, so that is only noted, later."""
    with suppress(GitError):
        git("-C", checkout, *_FETCH)


def notes_on_missing(root: Path) -> list[str]:
    if not (file := root / ".gitmodules").is_file():
        return []
    try:
        listed = git("config", "--file", file, "--null", "--get-regexp", r"^submodule\..*\.path$")
    except GitError:
        return []
    paths = [entry.partition("\n")[2] for entry in listed.split("\0") if entry]
    return [
        f"{path} is an empty submodule; `git {' '.join(_FETCH)}` fetches it"
        for path in paths
        if (root / path).is_dir() and not any((root / path).iterdir())
    ]
