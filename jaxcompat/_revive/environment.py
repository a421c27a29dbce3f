"""The folder that holds a revived environment, with its lock and its record."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from jaxcompat._era.revived import RECORD
from jaxcompat._revive import RevivalError

_RECORD_VERSION = 1
LOCK = "jaxcompat-lock.txt"


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


@contextmanager
def one_at_a_time(project: Path) -> Iterator[None]:
    """Jobs that start together wait for the first, and then find the environment ready."""
    with ExitStack() as held:
        # Windows and some network file systems cannot lock a folder.
        with suppress(ImportError, OSError):
            import fcntl

            descriptor = os.open(project, os.O_RDONLY)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


class Environment:
    def __init__(self, folder: Path, project: Path) -> None:
        """Refuses a folder that holds anything else."""
        self.folder = folder
        self.python = python_in(folder)
        self.scripts = self.python.parent
        self._identity = {"version": _RECORD_VERSION, "project": str(project)}
        self.record: dict[str, Any] = self._read_record()

    @property
    def site_packages(self) -> Path:
        below = "Lib" if os.name == "nt" else f"lib/python{self.record['python']}"
        return self.folder / below / "site-packages"

    def _read_record(self) -> dict[str, Any]:
        if not os.path.lexists(self.folder):
            return {}
        if self.folder.is_dir() and not any(self.folder.iterdir()):
            return {}
        way_out = "name another folder with --venv"
        try:
            record = dict(json.loads((self.folder / RECORD).read_bytes()))
        except (OSError, ValueError, TypeError):
            raise RevivalError(
                f"{self.folder} exists and was not made by `jaxcompat revive`; {way_out}"
            ) from None
        for key, value in self._identity.items():
            if record.get(key) != value:
                raise RevivalError(
                    f"{self.folder} was made for another {key} ({record.get(key)}); "
                    f"delete it, or {way_out}"
                )
        return record

    def save(self, **record: Any) -> None:
        self.record = {**self.record, **self._identity, **record}
        draft = self.folder / f"{RECORD}.new"
        draft.write_text(json.dumps(self.record, indent=1), encoding="utf-8")
        draft.replace(self.folder / RECORD)

    @contextmanager
    def removed_on_failure(self) -> Iterator[None]:
        """Only what this run made is removed."""
        is_new = not self.record
        absent = [path for path in (self.folder, *self.folder.parents) if not path.exists()]
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            # A run that is killed leaves a folder that the next one knows for its own.
            self.save(stamp=None, inputs=None)
            yield
        except BaseException:
            if is_new:
                shutil.rmtree(self.folder.resolve(), ignore_errors=True)
                with suppress(OSError):
                    for parent in absent[1:]:
                        parent.rmdir()
                    if not absent:
                        self.folder.resolve().mkdir()
            raise

    def variables(self) -> dict[str, str]:
        """The process's, as they are once the environment is activated."""
        path = os.pathsep.join([str(self.scripts), os.environ.get("PATH", os.defpath)])
        kept = {name: value for name, value in os.environ.items() if name != "PYTHONHOME"}
        return {**kept, "VIRTUAL_ENV": str(self.folder), "PATH": path}
