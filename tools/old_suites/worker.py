"""Lists or runs the tests of JAX's test files, each file in a process of its own.

This also runs on the old release, so it keeps to Python 3.9 and imports nothing of jaxcompat.
Usage: python worker.py ORDERS OUTPUT. ORDERS maps each file to null, to list its tests, or to
{"run": names, "listed": what the real release listed}.
"""

from __future__ import annotations

import importlib
import inspect
import json
import os
import signal
import sys
import time
import traceback
import unittest
from collections import defaultdict
from pathlib import Path
from typing import Any

SECONDS_PER_TEST = 120
_LONGEST_TRACEBACK = 6000


def _write(output: Path, **record: Any) -> None:
    with output.open("a") as lines:
        print(json.dumps(record), file=lines)


def _read(output: Path, file: str) -> list[dict[str, Any]]:
    records = map(json.loads, output.read_text().splitlines())
    return [record for record in records if record["file"] == file]


def _name(test: unittest.TestCase) -> str:
    return f"{type(test).__name__}.{test._testMethodName}"


def _source_of(test: unittest.TestCase) -> str:
    """The method as it is written, which absl expands into many cases."""
    method = inspect.unwrap(getattr(type(test), test._testMethodName))
    return f"{type(test).__name__}.{method.__name__}"


def _by_listed_name(
    tests: dict[str, unittest.TestCase], listed: dict[str, str]
) -> dict[str, unittest.TestCase]:
    """Names hold the text of parameters, which changes with NumPy: `bool_` is now `bool`. So the
    cases of a method that have no namesake are paired in order, if there are enough of them."""
    found = {name: tests[name] for name in listed if name in tests}
    unpaired = defaultdict(list)
    for name in sorted(tests.keys() - listed.keys()):
        unpaired[_source_of(tests[name])].append(tests[name])
    for name in sorted(listed.keys() - tests.keys()):
        if unpaired[listed[name]]:
            found[name] = unpaired[listed[name]].pop(0)
    return found


class _Result(unittest.TestResult):
    def __init__(self, file: str, output: Path, names: dict[str, str]) -> None:
        super().__init__()
        self._file, self._output, self._names = file, output, names
        self._started = time.process_time()  # Python 3.12.1 stops a skipped test unstarted.

    def _problems(self) -> list[str]:
        return [text for _, text in self.errors + self.failures]

    def startTest(self, test: unittest.TestCase) -> None:
        self.errors, self.failures, self.skipped = [], [], []
        self._started = time.process_time()
        _write(self._output, file=self._file, started=self._names[_name(test)])
        signal.alarm(SECONDS_PER_TEST)

    def stopTest(self, test: unittest.TestCase) -> None:
        signal.alarm(0)
        outcome = "failed" if self._problems() else "skipped" if self.skipped else "passed"
        details = self._problems() or [reason for _, reason in self.skipped] or [""]
        _write(
            self._output,
            file=self._file,
            test=self._names[_name(test)],
            outcome=outcome,
            detail=_shortened(details[0]),
            seconds=round(time.process_time() - self._started, 2),
        )
        self.errors, self.failures, self.skipped = [], [], []

    def _exc_info_to_string(self, err: Any, test: Any) -> str:
        return _described(err[1])


def _described(error: BaseException) -> str:
    """The error first, which is what the known differences match, and then its traceback."""
    trace = "".join(traceback.format_exception(type(error), error, error.__traceback__))
    return f"{type(error).__name__}: {str(error)[:1000]}\n\n{trace}"


def _shortened(text: str) -> str:
    half = _LONGEST_TRACEBACK // 2
    return text if len(text) <= _LONGEST_TRACEBACK else f"{text[:half]}\n...\n{text[-half:]}"


def _serve(file: str, order: dict[str, Any] | None, output: Path) -> None:
    sys.argv[1:] = []  # JAX's files parse absl's flags when they are imported.
    sys.path.insert(0, str(Path.cwd()))
    try:
        module = importlib.import_module(file[: -len(".py")])
        suite: Any = unittest.defaultTestLoader.loadTestsFromModule(module)
    except Exception as error:
        _write(output, file=file, problem=_shortened(_described(error)))
        return
    tests = {_name(test): test for of_class in suite for test in of_class}
    _write(output, file=file, tests={name: _source_of(test) for name, test in tests.items()})
    if order is None:
        return
    tests = _by_listed_name(tests, order["listed"])
    result = _Result(file, output, {_name(test): name for name, test in tests.items()})
    unittest.TestSuite(tests[name] for name in order["run"] if name in tests).run(result)
    for problem in result._problems():  # From `setUpModule` and `setUpClass`.
        _write(output, file=file, problem=_shortened(problem))


def _in_child(file: str, order: dict[str, Any] | None, output: Path) -> int:
    child = os.fork()
    if child == 0:
        try:
            _serve(file, order, output)
            os._exit(0)
        finally:
            traceback.print_exc()
            os._exit(1)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def _survive_crashes(file: str, order: dict[str, Any] | None, output: Path) -> None:
    while code := _in_child(file, order, output):
        last = [{}, *_read(output, file)][-1]
        detail = f"Crash: the process ended with {code}"
        if order is None or "started" not in last:
            _write(output, file=file, problem=detail)
            return
        _write(output, file=file, test=last["started"], outcome="failed", detail=detail, seconds=0)
        order["run"] = order["run"][order["run"].index(last["started"]) + 1 :]


def main(orders: str, output: str) -> None:
    # Imported once for all the children. No backend has started yet, so forking is safe.
    for shared in ("jax.scipy.stats", "scipy.stats", "absl.testing.parameterized"):
        importlib.import_module(shared)
    for file, order in json.loads(Path(orders).read_text()).items():
        _survive_crashes(file, order, Path(output))


if __name__ == "__main__":
    main(*sys.argv[1:])
