"""Runs one program twice, and prints its answer with the CPU seconds of each phase.

It runs under the old JAX's Python too, which may be 3.9 and has nothing but JAX.
"""

from __future__ import annotations

import json
import runpy
import sys
from time import process_time
from typing import Any

# Each release sends every compilation, and every read of its cache, through this function.
_COMPILE = "compile_or_get_cached"


def time_compilations(spent: list[float]) -> None:
    modules = [each for name, each in sys.modules.items() if name.startswith("jax.")]
    holders = [vars(module) for module in modules if _COMPILE in vars(module)]
    compile_ = holders[0][_COMPILE]

    def timed(*args: Any, **kwargs: Any) -> Any:
        start = process_time()
        executable = compile_(*args, **kwargs)
        spent.append(process_time() - start)
        return executable

    for holder in holders:
        holder[_COMPILE] = timed


def measure(file: str) -> dict[str, float]:
    main = runpy.run_path(file)["main"]
    sys.modules["jax"].devices()
    compilations: list[float] = []
    time_compilations(compilations)
    started = process_time()
    answer = main()
    first, compiling = process_time(), sum(compilations)
    main()  # Everything is traced and compiled by now.
    running = process_time() - first
    return {
        "answer": answer,
        "start-up": started,
        "tracing": first - started - compiling - running,
        "compiling": compiling,
        "running": running,
        "whole": first,
    }


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1])))
