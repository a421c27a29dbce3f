"""`migrate --run`: runs the user's command under jaxcompat before the edits, and plainly after."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from shlex import quote
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import click

from jaxcompat._runtime import reached, report, runner
from jaxcompat_codemods._observations import Observations, Use
from jaxcompat_codemods._output.text import plain
from jaxcompat_codemods._results import Attempt

# `run` starts only Python, and covers whatever that starts.
_IN_A_SHELL = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1], shell=True))"


class _NothingRan(click.ClickException):
    exit_code = 2


class CommandTrial:
    def __init__(self, command: str, as_of: str | None) -> None:
        self.command, self._as_of = command, as_of

    def observe(self, files: Sequence[Path]) -> tuple[Attempt, Observations]:
        click.echo(f"Running `{plain(self.command)}` under jaxcompat...", err=True)
        dated = ["--as-of", self._as_of] if self._as_of else []
        launcher = [sys.executable, "-m", "jaxcompat", "run", *dated, "-c", _IN_A_SHELL]
        with TemporaryDirectory(prefix="jaxcompat-") as name:
            folder, log = Path(name), Path(name, "uses")
            log.touch()
            reached.ask_for(folder, files)
            recording = {runner._REPORT: str(log), runner._REPORT_OWNER: "0", report.WATCH: name}
            attempt = _attempt([*launcher, self.command], recording)
            lines, rows = reached.lines_in(folder), report.rows_in(log)
        if not lines:
            raise _NothingRan(
                f"`{plain(self.command)}` exited with {attempt.status} and ran no line of these "
                "files under jaxcompat, so nothing was changed. It must use a Python that has "
                "jaxcompat, and import these files and not an installed copy."
            )
        uses = [Use(r.entry, r.api, r.package, r.file, r.line, r.span) for r in rows]
        return attempt, Observations(uses, lines, files)

    def repeat(self) -> Attempt:
        click.echo(f"Running `{plain(self.command)}` on plain JAX...", err=True)
        return _attempt(self.command, {})


def _attempt(command: str | list[str], variables: dict[str, str]) -> Attempt:
    with TemporaryDirectory(prefix="jaxcompat-") as folder:
        results = Path(folder, "tests.xml")
        options = f"--junitxml={quote(str(results))} {os.environ.get('PYTEST_ADDOPTS', '')}"
        done = subprocess.run(
            command,
            shell=isinstance(command, str),
            env={**os.environ, **variables, "PYTEST_ADDOPTS": options},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            errors="replace",
        )
        return Attempt(done.returncode, done.stdout, _tests(results) if results.exists() else None)


def _tests(results: Path) -> dict[str, str | None]:
    tests: dict[str, str | None] = {}
    for test in ElementTree.parse(results).iter("testcase"):
        faults = [e.get("message", "") for e in test if e.tag in ("failure", "error", "skipped")]
        name = "::".join(filter(None, (test.get("classname"), test.get("name"))))
        tests[name] = faults[0] if faults else tests.get(name)
    return tests
