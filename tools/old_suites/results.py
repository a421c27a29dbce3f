"""Runs tests with one interpreter, and keeps what came of them."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import click

_WORKER = Path(__file__).with_name("worker.py")
_ENVIRONMENT = {
    "JAX_PLATFORMS": "cpu",
    "JAX_SKIP_SLOW_TESTS": "1",
    # Nearly all the time goes to compiling programs that run once.
    "XLA_FLAGS": "--xla_backend_optimization_level=0 --xla_llvm_disable_expensive_passes=true",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",  # Some files make their cases from sets.
}


class Outcome(NamedTuple):
    kind: str
    detail: str = ""

    @property
    def passed(self) -> bool:
        return self.kind == "passed"


class Results:
    """The log only grows, and its later lines win, so an interrupted run loses nothing."""

    def __init__(self, command: Sequence[str], checkout: Path, cases: int, log: Path) -> None:
        self._command, self._folder, self._cases = command, checkout / "tests", cases
        self._log = log.resolve()
        log.parent.mkdir(parents=True, exist_ok=True)
        log.touch()
        self._load()

    def _load(self) -> None:
        self.tests: dict[str, dict[str, str]] = {}
        self.problems: dict[str, str] = {}
        self._outcomes: dict[tuple[str, str], Outcome] = {}
        for record in map(json.loads, self._log.read_text().splitlines()):
            file = record["file"]
            if "tests" in record:
                self.tests[file] = record["tests"]
                self.problems.pop(file, None)
            elif "problem" in record:
                self.problems[file] = record["problem"]
            elif "test" in record:
                self._outcomes[file, record["test"]] = Outcome(record["outcome"], record["detail"])

    def has_run(self, file: str, test: str) -> bool:
        return (file, test) in self._outcomes

    def outcome(self, file: str, test: str) -> Outcome:
        missing = self.problems.get(file, "NotCollected: the file has no test of this name")
        return self._outcomes.get((file, test), Outcome("failed", missing))

    def forget(self) -> None:
        self._log.write_text("")
        self._load()

    def find_tests(self, files: Iterable[str]) -> None:
        self._work(dict.fromkeys(files))

    def run(self, tests: Mapping[str, list[str]], real: Results) -> None:
        """Run these tests of each file, which are named as on the real release."""
        self._work({f: {"run": tests[f], "listed": real.tests[f]} for f in tests if tests[f]})

    def _work(self, orders: Mapping[str, object]) -> None:
        if not orders:
            return
        with tempfile.TemporaryDirectory() as folder:
            written = Path(folder, "orders.json")
            written.write_text(json.dumps(orders))
            done = subprocess.run(
                [*self._command, str(_WORKER), str(written), str(self._log)],
                cwd=self._folder,
                env={**os.environ, **_ENVIRONMENT, "JAX_NUM_GENERATED_CASES": str(self._cases)},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
            )
        if done.returncode:
            raise click.ClickException(f"{self._command[0]} failed:\n{done.stderr[-2000:]}")
        self._load()
