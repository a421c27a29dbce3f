"""Follows some files back through history, across renames and copies, and measures each commit."""

from __future__ import annotations

import posixpath
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from heapq import nsmallest
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from jaxcompat._era.git import Change, Commit, Repository
from jaxcompat._era.substance import Substance, likeness, substance_of
from jaxcompat._era.weights import ALIKE, SUBSTANTIAL
from jaxcompat._project.once import remembered

UNCOMMITTED = ""
"""Names the commit that would add the files which git does not have yet."""

_MOST_CANDIDATES = 40


class Step(NamedTuple):
    """A commit that changed what the code does. Sizes count the operations that are still there."""

    commit: Commit
    path: str
    paths: list[str]
    """Those that the code had once the commit was made."""
    edited: int
    """Written into files that were there already."""
    added: int
    """Written as new files."""
    is_origin: bool
    """None of the code is older."""


@remembered
def _substances_in(repository: Path) -> dict[str, Substance]:
    """The substance of each blob, which the parts of a large repository share."""
    return {}


class Lineage:
    def __init__(self, repository: Repository, paths: list[str]) -> None:
        self._repository, self._paths = repository, set(paths)
        self._committed = repository.files_in("HEAD", paths)
        self._uncommitted = sorted(self._paths - self._committed.keys())
        self._known = _substances_in(repository.top)
        self._replaced: Substance = Counter()
        self._repeated = 0

    @property
    def size(self) -> int:
        """The size of the committed code, in which a file and its copies count once."""
        return self._whole_size - self._repeated

    @cached_property
    def _whole_size(self) -> int:
        files = [*self._committed.items(), *((path, path) for path in self._uncommitted)]
        return sum(self._substance(*file).total() for file in files)

    def steps(self) -> Iterator[Step]:
        """The newest first."""
        added = [Change(path, None, path) for path in self._uncommitted]
        commits = iter([Commit(UNCOMMITTED, date.today(), "HEAD", added)])
        while self._paths and (commit := next(commits, None)):
            changes = [each for each in commit.changes if each.path in self._paths]
            paths = sorted(self._paths)
            originals = self._originals(commit, [each for each in changes if not each.old_blob])
            self._paths -= {each.path for each in changes if not each.old_blob}
            self._repeated += sum(
                self._substance(each.path, each.new_blob).total()
                for each in changes
                if each.path in originals and originals[each.path].path in self._paths
            )
            self._paths |= {each.path for each in originals.values()}
            if step := self._step(commit, paths, changes, originals):
                yield step
            if self._paths and (originals or commit.name == UNCOMMITTED):
                commits = self._repository.commits(str(commit.parent), self._paths)

    def _step(
        self, commit: Commit, paths: list[str], changes: list[Change], originals: dict[str, Change]
    ) -> Step | None:
        if changes and not self._paths:
            return Step(commit, changes[0].path, paths, 0, 0, is_origin=True)
        before, edited, added = (Counter[tuple[str, str]]() for _ in range(3))
        for each in changes:
            old = originals.get(each.path, each)
            before.update(self._substance(old.path, old.old_blob))
            (edited if old.old_blob else added).update(self._substance(each.path, each.new_blob))
        gained = edited + added - before
        lasting = gained - self._replaced
        self._replaced -= gained
        self._replaced += before - (edited + added)
        in_new_files = (lasting & added).total()
        size = lasting.total() - in_new_files
        return Step(commit, changes[0].path, paths, size, in_new_files, False) if gained else None

    def _originals(self, commit: Commit, added: list[Change]) -> dict[str, Change]:
        """The file that each was renamed or copied from, if any."""
        if not added or commit.parent is None:
            return {}
        suffixes = tuple({posixpath.splitext(each.path)[1] for each in added})
        earlier = self._repository.files_in(commit.parent)
        earlier = {path: blob for path, blob in earlier.items() if path.endswith(suffixes)}
        remaining = self._repository.files_in(commit.name) if commit.name else earlier
        gone = earlier.keys() - remaining.keys()
        found = {each.path: self._original(each, earlier, gone) for each in added}
        sizes = Counter[bool]()
        for each in added:
            if found[each.path] not in gone:
                size = self._substance(each.path, each.new_blob).total()
                sizes[found[each.path] is None] += size
        # Files that are copied into a new piece of work become part of it.
        is_new_work = sizes[True] >= max(SUBSTANTIAL, sizes[False] / 2)
        return {
            path: Change(original, earlier[original], None)
            for path, original in found.items()
            if original and (original in gone or not is_new_work)
        }

    def _original(self, added: Change, earlier: dict[str, str], gone: set[str]) -> str | None:
        name = posixpath.basename(added.path)
        starts = [*accumulate(f"{part}/" for part in added.path.split("/"))][::-1]

        def distance(path: str) -> tuple[bool, bool, bool, int, int]:
            is_same, is_namesake = earlier[path] == added.new_blob, path.rpartition("/")[2] == name
            shared = next((len(e) - 1 for e in starts if f"{path}/".startswith(e)), 0)
            return not is_same, not is_namesake, path not in gone, -shared, path.count("/")

        new = self._substance(added.path, added.new_blob)
        best, most = None, ALIKE
        for path in nsmallest(_MOST_CANDIDATES, earlier, key=distance):
            if most < 1 and (found := likeness(new, self._substance(path, earlier[path]))) > most:
                best, most = path, found
        return best

    def _substance(self, path: str, blob: str | None) -> Substance:
        """A file that is not committed has its path for a blob."""
        if blob is None:
            return Counter()
        if blob not in self._known:
            top = self._repository.top
            data = (top / path).read_bytes() if blob == path else self._repository.object(blob)
            if data is None:
                raise OSError("this clone lacks the earlier versions of its files")
            self._known[blob] = substance_of(data, path)
        return self._known[blob]
