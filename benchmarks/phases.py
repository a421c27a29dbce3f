"""Runs a jaxcompat command, and prints where its CPU time goes.

Usage: python -m benchmarks.phases check FOLDER. A timer samples the stack, which distorts less
than cProfile does. The command runs in one process, so that no work is out of sight.
"""

from __future__ import annotations

import os
import re
import signal
import sys
import time
from collections import defaultdict
from contextlib import redirect_stdout, suppress
from traceback import walk_stack
from types import FrameType

# A sample belongs to the first phase that has a file or function anywhere on the stack.
PHASES = {
    "importing": r"importlib\._bootstrap",
    "ast.parse": r"python_source\.py",
    "the one walk of each tree": r"tree\.py:_index",
    "the era, less its parsing": r"/_era/",
    "examples in docstrings": r"_doctests\.py",
    "resolving names": r"context\.py:__init__",
    "the rules": r"_migration\.py:_review\b",
    "editing and layout": r"_migration\.py",
    "skipping files": r"_sieve\.py",
    "finding, reading and reporting": r"",
}


def main() -> None:
    samples, last = defaultdict[str, float](float), time.process_time()

    def sample(_: int, frame: FrameType | None) -> None:
        nonlocal last
        elapsed = time.process_time() - last
        codes = (each.f_code for each, _ in walk_stack(frame))
        stack = " ".join(f"{code.co_filename}:{code.co_name}" for code in codes)
        last = time.process_time()
        samples[stack] += elapsed

    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:1])
    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
    with suppress(SystemExit), redirect_stdout(sys.stderr):
        from jaxcompat.__main__ import main as jaxcompat

        jaxcompat()
    signal.setitimer(signal.ITIMER_PROF, 0)
    seconds = dict.fromkeys(PHASES, 0.0)
    for stack, elapsed in samples.items():
        seconds[next(name for name in PHASES if re.search(PHASES[name], stack))] += elapsed
    for name, spent in seconds.items():
        print(f"{name:32}{spent:6.2f} s{spent / sum(seconds.values()):5.0%}")


if __name__ == "__main__":
    main()
