"""Asks git for the last commit that changed what some files do."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterator
from datetime import date, datetime, timezone
from pathlib import Path
from typing import NamedTuple

from jaxcompat._era.model import Evidence
from jaxcompat._era.ranges import first_after, jax_of
from jaxcompat._era.syntax import essence

_MOST_COMMITS = 200


class _Change(NamedTuple):
    old_blob: str
    new_blob: str
    old_path: str
    path: str


def _git(top: Path, *words: str, stdin: str = "") -> bytes:
    """Only plumbing, which runs no program that a repository names, and with no way to fetch."""
    environment = {name: value for name, value in os.environ.items() if name[:4] != "GIT_"}
    environment.update(GIT_ALLOW_PROTOCOL="", GIT_LITERAL_PATHSPECS="1", LC_ALL="C")
    return subprocess.run(
        ["git", "-c", "core.fsmonitor=false", "-C", str(top), *words],
        input=os.fsencode(stdin),
        env=environment,
        capture_output=True,
        check=True,
    ).stdout


def is_committed(top: Path, file: Path) -> bool:
    try:
        return bool(_git(top, "ls-tree", "HEAD", "--", file.relative_to(top).as_posix()))
    except (OSError, ValueError, subprocess.CalledProcessError):
        return False


def last_edit(top: Path, files: list[str], before: date | None) -> Evidence | None:
    """Raises OSError if git is missing, or refuses."""
    paths = {Path(file).relative_to(top).as_posix() for file in files if "\n" not in file}
    try:
        return _last_edit(top, "HEAD", paths, before) if paths else None
    except subprocess.CalledProcessError as error:
        cause = os.fsdecode(error.stderr).strip().partition("\n")[0]
        if "bad revision" in cause:  # There is no commit yet.
            return None
        raise OSError(cause) from None


def _last_edit(top: Path, start: str, paths: set[str], before: date | None) -> Evidence | None:
    options = ["--no-merges", "--author-date-order", f"--max-count={_MOST_COMMITS}"]
    wanted = "".join(f"{line}\n" for line in (start, "--", *paths))
    listed = _git(top, "rev-list", *options, "--format=%at %P", "--stdin", stdin=wanted)
    for record in listed.decode().split("commit ")[1:]:
        commit, seconds, *parents = record.split()
        day = datetime.fromtimestamp(int(seconds), timezone.utc).date()
        changes = [change for change in _changes(top, commit) if change.path in paths]
        edited = None if before and day >= before else _first_edited(top, changes)
        if edited:
            is_cut_off = not parents and b"\nparent " in _git(top, "cat-file", "commit", commit)
            return _evidence(str(top / edited), day, is_first=not parents, is_cut_off=is_cut_off)
        if renamed := {each.old_path for each in changes if each.old_path != each.path}:
            return _last_edit(top, parents[0], paths | renamed, before)
    return None


def _changes(top: Path, commit: str) -> Iterator[_Change]:
    listed = _git(top, "diff-tree", "-r", "-z", "-M", "--root", "--no-commit-id", commit)
    fields = iter(os.fsdecode(listed).split("\0")[:-1])
    for field in fields:
        _, _, old_blob, new_blob, status = field.split()
        old_path = next(fields)
        path = next(fields) if status[0] == "R" else old_path
        if status != "D":
            yield _Change(old_blob if status != "A" else "", new_blob, old_path, path)


def _first_edited(top: Path, changes: list[_Change]) -> str | None:
    for change in (each for each in changes if each.old_blob != each.new_blob):
        if not change.old_blob:
            return change.path
        old, new = (
            essence(_git(top, "cat-file", "blob", blob), change.path) for blob in change[:2]
        )
        if old != new:
            return change.path
    return None


def _evidence(file: str, day: date, is_first: bool, is_cut_off: bool) -> Evidence:
    if is_cut_off:
        text = f"the code is no newer than {day}, where this shallow clone begins"
        return Evidence("commit", text, file, until=first_after(day), is_weak=True, day=str(day))
    text = f"the code was {'first committed' if is_first else 'last changed'} on {day}"
    return Evidence("commit", text, file, points_to=jax_of(day), is_weak=is_first, day=str(day))
