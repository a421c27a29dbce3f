"""Finds a migrated project's earlier code in its git history."""

from __future__ import annotations

import hashlib
import os
import shutil
from pathlib import Path
from typing import NamedTuple

from jaxcompat._catalog.releases import release
from jaxcompat._era import migration
from jaxcompat._matrix.kept import kept_folder
from jaxcompat._revive.git import GitError, git
from jaxcompat._verify import Undecided


class Earlier(NamedTuple):
    code: Path
    """The project's folder in a checkout of ours."""
    commit: str
    as_of: str | None


def earlier_code(root: Path, revision: str | None) -> Earlier | None:
    """None for a project that was not migrated, unless the user names a revision."""
    home = migration.home_of(root)
    try:
        record = migration.read(home) or {}
    except ValueError as error:
        raise Undecided(str(error)) from None
    eras = [release(each.written_for) for each in record.values() if each.written_for]
    is_edited = any(each.added or each.removed or each.migrated_to for each in record.values())
    if not (revision or is_edited):
        return None
    top = Path(_git(root, "rev-parse", "--show-toplevel"))
    if revision is None:
        file = str(home / migration.FILE_NAME)
        added = _git(root, "log", "--format=%H", "--diff-filter=A", "--", file).split()
        revision = f"{added[0]}^" if added else "HEAD"
    commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    name = hashlib.sha256(os.fsencode(top) + commit.encode()).hexdigest()[:16]
    checkout = kept_folder("earlier") / name / top.name
    if not (checkout.parent / "ready").exists():
        shutil.rmtree(checkout, ignore_errors=True)
        _git(root, "clone", "--quiet", "--shared", "--no-checkout", "--", str(top), str(checkout))
        _git(checkout, "checkout", "--quiet", "--detach", commit)
        (checkout.parent / "ready").touch()
    code = checkout / root.relative_to(top)
    if not code.is_dir():
        raise Undecided(f"commit {commit[:8]} does not have {root}; name another with --before")
    return Earlier(code, commit, str(min(eras)) if eras else None)


def _git(folder: Path, *words: str) -> str:
    try:
        return git("-C", folder, *words)
    except GitError as error:
        cause = error.cause.partition("\n")[0]
        raise Undecided(
            f"git does not give the code as it was before the migration ({cause}). "
            "Name the commit that has it with --before"
        ) from None
