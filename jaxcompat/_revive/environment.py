"""The folder that holds a revived environment, with its lock and its record."""

from __future__ import annotations

import importlib.metadata
import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from jaxcompat._era.revived import RECORD
from jaxcompat._revive import RevivalError
from jaxcompat._revive.credentials import without_credentials

_RECORD_VERSION = 1
DEFAULT_FOLDER = ".venv-revived"
LOCK = "jaxcompat-lock.txt"
PYTHON_VERSION = re.compile(r"3\.[1-9][0-9]t?")


def site_folders_in(folder: Path) -> list[Path]:
    """Where an environment may keep its packages, found without running its Python."""
    return [*folder.glob("lib/*/site-packages"), folder / "Lib/site-packages"]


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
        self._project = project
        self.record: dict[str, Any] = self._read_record()

    @cached_property
    def site_packages(self) -> Path:
        code = "import json, sysconfig; print(json.dumps(sysconfig.get_path('purelib')))"
        done = subprocess.run([self.python, "-I", "-c", code], capture_output=True, text=True)
        if done.returncode:
            raise RevivalError(f"{self.python} does not run; delete {self.folder}")
        return Path(json.loads(done.stdout.splitlines()[-1]))

    def route_to(self, path: Path, start: Path) -> str:
        """From a folder of the environment. It is relative if the two will be moved together."""
        is_inside = self.folder.resolve().is_relative_to(self._project)
        return os.path.relpath(path.resolve(), start.resolve()) if is_inside else str(path)

    def may_have(self, python: str) -> bool:
        """It changes its Python unless that would lose what the user has installed."""
        return self.record.get("python", python) == python or not self.installed_by_hand()

    def installed_by_hand(self) -> list[str]:
        folders = site_folders_in(self.folder)
        return sorted(
            each.name
            for each in importlib.metadata.distributions(path=list(map(str, folders)))
            if canonicalize_name(each.name)
            not in (*self.record.get("names", ()), "jaxcompat-revived")
            and "/jaxcompat-" not in (each.read_text("direct_url.json") or "")
        )

    def refusal_to_change_python(self, reasons: Iterable[str] = ()) -> RevivalError:
        since = "".join(f"{reason}, but " for reason in reasons)
        return RevivalError(
            f"{since}{self.folder} has Python {self.record['python']}, with "
            f"{', '.join(self.installed_by_hand())} that you installed; delete it, or name "
            "another folder with --venv"
        )

    def remove_python(self) -> None:
        for folder in (self.scripts, self.folder / "lib", self.folder / "Lib"):
            shutil.rmtree(folder, ignore_errors=True)
        vars(self).pop("site_packages", None)
        self.save(names=[])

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
        if record.get("version") != _RECORD_VERSION:
            fault = f"was made for another version ({record.get('version')})"
        elif not _is_sound(record):
            fault = f"has a damaged {RECORD}"
        elif not self._may_take_over(Path(record["project"])):
            fault = f"was made for another project ({record['project']})"
        else:
            return record
        raise RevivalError(f"{self.folder} {fault}; delete it, or {way_out}")

    def _may_take_over(self, recorded: Path) -> bool:
        """The project may have been moved or copied since, with or without the environment."""
        folder = self.folder.resolve()
        is_copied = folder.is_relative_to(self._project) and not folder.is_relative_to(recorded)
        return recorded == self._project or is_copied or not recorded.exists()

    def save(self, **record: Any) -> None:
        identity = {"version": _RECORD_VERSION, "project": str(self._project)}
        self.record = {**self.record, **identity, **record}
        draft = self.folder / f"{RECORD}.new"
        draft.write_text(without_credentials(json.dumps(self.record, indent=1)), encoding="utf-8")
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


def _is_sound(record: dict[str, Any]) -> bool:
    """A record may come with a clone, and uv would run a path that stood for a Python."""
    options = record.get("options", {})
    if not isinstance(options, dict) or not isinstance(record.get("project"), str):
        return False
    pythons = filter(None, (record.get("python"), record.get("top"), options.get("python")))
    return all(PYTHON_VERSION.fullmatch(str(each)) for each in pythons)
