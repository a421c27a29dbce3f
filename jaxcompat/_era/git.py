"""Reads a repository with git's plumbing, which runs no program that the repository names."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date, datetime, timezone
from pathlib import Path
from typing import IO, NamedTuple

_MOST_COMMITS = 2000


class Change(NamedTuple):
    path: str
    old_blob: str | None
    new_blob: str | None


class Commit(NamedTuple):
    name: str
    day: date
    parent: str | None
    changes: list[Change]


class Repository:
    """Its methods raise OSError if git is missing, or refuses."""

    def __init__(self, top: Path, stack: ExitStack) -> None:
        self.top, self._stack = top, stack
        self._reader: subprocess.Popen[bytes] | None = None

    def object(self, name: str) -> bytes | None:
        """The contents of a blob or a commit. None if there is none, as in a partial clone."""
        if self._reader is None or self._reader.poll() is not None:
            self._reader = self._start("cat-file", "--batch", stdin=subprocess.PIPE)
        requests, answers = self._reader.stdin, self._reader.stdout
        assert requests
        assert answers
        requests.write(os.fsencode(name) + b"\n")
        requests.flush()
        size = answers.readline().rpartition(b" ")[2].strip()
        if not size:
            self._reader.wait()
        return answers.read(int(size) + 1)[:-1] if size.isdigit() else None

    def files_in(self, commit: str, paths: Iterable[str] = ()) -> dict[str, str]:
        """The blob of each path, or of every file if none is given. An empty history has none."""
        listed = os.fsdecode(self._output("ls-tree", "-r", "-z", commit, "--", *paths))
        rows = (row.partition("\t") for row in listed.split("\0")[:-1])
        return {path: fields.rpartition(" ")[2] for fields, _, path in rows}

    def days_since(self, day: date, paths: Iterable[str]) -> list[date]:
        """The days of the commits that touched the paths."""
        listed = self._output("rev-list", "--timestamp", f"--since={day}", "HEAD", "--", *paths)
        return [_day(line.split()[0]) for line in listed.splitlines()]

    def commits(self, start: str, paths: Iterable[str]) -> Iterator[Commit]:
        """The commits that touched the paths, the newest first. Git reads only as far as we do."""
        wanted = ["--", *paths]
        walk = self._start("rev-list", "--no-merges", f"-{_MOST_COMMITS}", start, *wanted)
        options = ["--stdin", "-r", "-z", "--root", "--no-renames", "--format=%H %at %P"]
        fields = _fields(self._start("diff-tree", *options, *wanted, stdin=walk.stdout).stdout)
        commit = None
        for field in fields:
            if commit and field.startswith(":"):
                blobs = [blob if blob.strip("0") else None for blob in field.split()[2:4]]
                commit.changes.append(Change(next(fields), *blobs))
                continue
            if commit:
                yield commit
            name, seconds, *parents = field.split()
            commit = Commit(name, _day(seconds), next(iter(parents), None), [])
        if commit:
            yield commit

    def is_cut_off(self, commit: Commit) -> bool:
        """Whether a shallow clone begins there."""
        headers = (self.object(commit.name) or b"").partition(b"\n\n")[0]
        return commit.parent is None and b"\nparent " in headers

    def _output(self, *words: str) -> bytes:
        process = self._start(*words, stderr=subprocess.PIPE)
        output, error = process.communicate()
        cause = os.fsdecode(error).strip().partition("\n")[0]
        # Without a first commit, HEAD names nothing.
        if process.returncode and "Not a valid object name" not in cause:
            raise OSError(cause)
        return output

    def _start(
        self, *words: str, stdin: int | IO[bytes] | None = None, stderr: int = subprocess.DEVNULL
    ) -> subprocess.Popen[bytes]:
        environment = {name: value for name, value in os.environ.items() if name[:4] != "GIT_"}
        # With no protocol allowed, a partial clone cannot fetch.
        environment.update(GIT_ALLOW_PROTOCOL="", GIT_LITERAL_PATHSPECS="1", LC_ALL="C")
        # Git refuses another user's repository, as in a container, lest it name a program to run.
        # These commands run none.
        settings = ["-c", "core.fsmonitor=false", "-c", f"safe.directory={self.top.as_posix()}"]
        process = subprocess.Popen(
            ["git", *settings, "-C", str(self.top), *words],
            stdin=stdin or subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr,
            env=environment,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


@contextmanager
def opened(top: Path) -> Iterator[Repository]:
    with ExitStack() as stack:
        yield Repository(top, stack)


def _fields(stream: IO[bytes] | None) -> Iterator[str]:
    assert stream
    rest = b""
    while chunk := os.read(stream.fileno(), 1 << 16):
        *fields, rest = (rest + chunk).split(b"\0")
        yield from (os.fsdecode(field).removeprefix("\n") for field in fields)


def _day(seconds: str | bytes) -> date:
    return datetime.fromtimestamp(int(seconds), timezone.utc).date()
