"""Keeps a file clean under its project's own ruff, isort or black, if it was clean before."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache
from itertools import accumulate
from pathlib import Path

from jaxcompat._project.magics import LINE
from jaxcompat._project.python.source import Edit
from jaxcompat._project.root import project_of

_SETTINGS = ("pyproject.toml", "setup.cfg", "tox.ini", ".pre-commit-config.yaml")
_OWN_FILES = {"ruff": ("ruff.toml", ".ruff.toml"), "isort": (".isort.cfg",), "black": ()}
_SECONDS = 60


@cache
def tools_of(project: Path) -> dict[str, str | None]:
    """The tools that the project has settings or a hook for, each with its program if installed."""
    files = (project / name for name in _SETTINGS)
    text = "\n".join(file.read_text("utf-8", "replace") for file in files if file.is_file())
    folders = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    return {
        tool: shutil.which(tool, path=folders)
        for tool, own_files in _OWN_FILES.items()
        if re.search(rf"\[(tool[.:])?{tool}[].]|id: *{tool}\b", text)
        or any((project / name).is_file() for name in own_files)
    }


def tidied(path: Path, old: str, new: str) -> list[Edit]:
    """The edits of `new` that make it as clean as `old` was."""
    tidier = _Tidier(path.absolute(), old, new)
    ruff, isort, black = map(tools_of(tidier.project).get, ("ruff", "isort", "black"))
    if not tidier.keep_clean(isort, "--quiet"):
        tidier.keep_clean(ruff, "check", "--no-cache", "--fix-only", "--select=I001")
    # A flag has to be set ahead of the project's own modules.
    tidier.excuse("E402", tidier.new_violations(ruff, "E402"))
    if not (tidier.keep_clean(black, "--quiet") or tidier.keep_clean(ruff, "format", "--no-cache")):
        for line in reversed(tidier.new_violations(ruff, "E501")):
            tidier.apply(ruff, "format", "--no-cache", f"--range={line}-{line + 1}")
    return list(_edits_between(new, tidier.text)) if tidier.text != new else []


class _Tidier:
    """Each tool gets the code on standard input. One that is absent or fails changes nothing."""

    def __init__(self, path: Path, old: str, new: str) -> None:
        self._path, self._old, self.text = path, old, new
        self.project = project_of(path.parent)

    def apply(self, program: str | None, *words: str) -> None:
        self.text = self._run(self.text, program, *words) or self.text

    def keep_clean(self, program: str | None, *words: str) -> bool:
        is_clean = self._run(self._old, program, *words) == self._old
        if is_clean:
            self.apply(program, *words)
        return is_clean

    def new_violations(self, ruff: str | None, rule: str) -> list[int]:
        """The lines that break a rule which the project has chosen, and the file used to keep."""

        def lines(code: str) -> list[int]:
            words = ("check", "--no-cache", "--no-fix", "--exit-zero", "--output-format=json")
            found = json.loads(self._run(code, ruff, *words) or "[]")
            return sorted({each["location"]["row"] for each in found if each["code"] == rule})

        broken = lines(self.text)
        return broken if broken and not lines(self._old) else []

    def excuse(self, rule: str, numbers: list[int]) -> None:
        lines = LINE.findall(self.text)
        for number in numbers:
            code = lines[number - 1].rstrip("\r\n")
            if not code.endswith("\\") and "noqa" not in code:
                lines[number - 1] = lines[number - 1].replace(code, f"{code}  # noqa: {rule}", 1)
        self.text = "".join(lines)

    def _run(self, code: str, program: str | None, *words: str) -> str | None:
        if program is None:
            return None
        naming = "--filename" if Path(program).stem == "isort" else "--stdin-filename"
        with suppress(OSError, ValueError, subprocess.SubprocessError):
            return subprocess.check_output(
                [program, *words, naming, self._path, "-"],
                input=code.encode(),
                stderr=subprocess.DEVNULL,
                cwd=self.project,
                timeout=_SECONDS,
            ).decode()
        return None


def _edits_between(old: str, new: str) -> Iterator[Edit]:
    before, after = LINE.findall(old), LINE.findall(new)
    starts = [0, *accumulate(map(len, before))]
    for kind, first, stop, new_first, new_stop in SequenceMatcher(
        None, before, after
    ).get_opcodes():
        if kind != "equal":
            yield Edit(0, starts[first], starts[stop], "".join(after[new_first:new_stop]))
