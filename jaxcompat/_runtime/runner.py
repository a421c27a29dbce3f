"""`jaxcompat run`: becomes a real `python`, whose start-up calls `install()`.

Nothing imitates the interpreter, so argv, `sys.path`, signals and tracebacks are its own. The
settings travel in the environment, which is how child processes get them too.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from functools import cache

from jaxcompat._runtime import workers

_REPORT = "_JAXCOMPAT_REPORT"
_REPORT_OWNER = "_JAXCOMPAT_REPORT_OWNER"
_NOTEBOOK_RUNNER = __file__.removesuffix("runner.py") + "notebook.py"


def split_at_program(words: list[str]) -> tuple[list[str], list[str]]:
    """Our options, and the rest. From the script, `-m` or `-c` on, every word is Python's."""
    position = 0
    while position < len(words) and words[position].startswith("--") and words[position] != "--":
        position += 2 if words[position] in ("--as-of", "--only") else 1
    return words[:position], words[position:]


def is_program(word: str) -> bool:
    return not word.startswith("-") or word[:2] in ("-", "-m", "-c")


def for_python(arguments: Sequence[str]) -> list[str]:
    """Python would take a notebook's JSON for a program that does nothing."""
    words = list(arguments[1:] if arguments[0] == "--" else arguments)
    is_notebook = words[0].lower().endswith(".ipynb") and not arguments[0].startswith(("-c", "-m"))
    return [_NOTEBOOK_RUNNER, *words] if is_notebook else list(arguments)


def become_python(
    arguments: Sequence[str], as_of: str | None, only: Sequence[str], report: bool
) -> None:
    """Does not return."""
    served = dict.fromkeys(only or [""], as_of)
    environment = {**os.environ, **workers.environment(workers.RUN, served)}
    environment.pop(workers.INSTALL, None)
    if report:
        import tempfile

        descriptor, environment[_REPORT] = tempfile.mkstemp(prefix="jaxcompat-report-")
        os.close(descriptor)
        environment.pop(_REPORT_OWNER, None)
    command = [sys.executable, *for_python(arguments)]
    if os.name != "nt":
        os.execve(sys.executable, command, environment)
    # Windows has no exec. Ctrl-C reaches the child too, which decides what it means.
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, env=environment))


def start_up_if_missed() -> None:
    """Called by the wheel's .pth file, in a process that may not import our `sitecustomize`."""
    if workers.START_UP not in sys.path:
        start_up()


@cache
def start_up() -> None:
    """Called in every Python process of a run, before its program. It acts only once."""
    from jaxcompat._runtime import failure
    from jaxcompat._runtime.install import serve

    failure.watch()
    for variable in (workers.RUN, workers.INSTALL):
        for package, as_of in workers.inherited(variable):
            serve([package], as_of, may_yield=variable == workers.INSTALL)
    if _REPORT in os.environ:
        _start_report(os.environ[_REPORT])


def _start_report(log: str) -> None:
    import atexit
    from pathlib import Path

    from jaxcompat._runtime import report

    report.record_to(Path(log))
    owner = int(os.environ.setdefault(_REPORT_OWNER, str(os.getpid())))
    atexit.register(report.print_from, Path(log), owner)
