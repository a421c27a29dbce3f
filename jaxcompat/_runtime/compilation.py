"""Wins back the time that old programs lose in today's XLA. No result depends on it."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any

from jaxcompat._era.revived import RECORD
from jaxcompat._jax import compiling, homes, patching
from jaxcompat._runtime import scope

Function = Callable[..., Any]

FOLDER = "jaxcompat-compiled"
"""The cache lies in the revived environment, so it has the same owner and is deleted with it."""


def speed_up() -> None:
    is_revived = Path(sys.prefix, RECORD).exists()
    if compiling.LOADS_EXECUTABLES and (is_revived or _ran_in_sequence()):
        with suppress(homes.MissingHomeError):
            folder = Path(sys.prefix, FOLDER) if is_revived else None
            patching.wrap(compiling.compiler, compiling.COMPILE, partial(_Compiler, folder))


def _ran_in_sequence() -> bool:
    program = scope.program()
    return bool(program and program.as_of and program.as_of < compiling.FIRST_WITH_CONCURRENT_CPU)


class _Compiler:
    def __init__(self, folder: Path | None, real: Function) -> None:
        self._real, self._parameters = real, list(signature(real).parameters)
        self._can_schedule = compiling.HAS_SCHEDULERS
        self._executables = None
        if folder:
            from jaxcompat._runtime.executables import Executables

            self._executables = Executables(folder)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        compile_ = partial(self._real, *args, **kwargs)
        try:
            request = compiling.Request(**dict(zip(self._parameters, args, strict=False)), **kwargs)
        except TypeError:
            return compile_()
        option = compiling.SEQUENTIAL_SCHEDULER
        is_ours_to_choose = request.backend.platform == "cpu" and not request.chooses(option[0])
        if not (self._can_schedule and is_ours_to_choose and _ran_in_sequence()):
            return self._cached(request, compile_)
        # Unlike XLA_FLAGS, this reaches no child process, and an unknown name raises.
        theirs = request.compile_options.env_option_overrides
        request.compile_options.env_option_overrides = [*theirs, option]
        try:
            return self._cached(request, compile_)
        except RuntimeError as error:
            if option[0] not in str(error):
                raise
        self._can_schedule, request.compile_options.env_option_overrides = False, theirs
        return self._cached(request, compile_)

    def _cached(self, request: compiling.Request, compile_: Callable[[], Any]) -> Any:
        executables, key = self._executables, None
        # Whatever goes wrong with the cache, the compiler still has the right answer.
        with suppress(Exception):
            if executables and _may_be_saved(request) and (limits := compiling.limits_of_cache()):
                key = request.key()
                if saved := executables.get(key):
                    return request.loaded(saved)
        start = time.monotonic()
        executable = compile_()
        if executables and key and limits and time.monotonic() - start >= limits.least_seconds:
            with suppress(Exception):
                if len(saved := request.saved(executable)) >= limits.least_bytes:
                    executables.put(key, saved, limits.most_bytes)
        return executable


def _may_be_saved(request: compiling.Request) -> bool:
    # Callbacks are objects of this process, and the processes of a cluster compile in step.
    if request.host_callbacks or compiling.distributed.is_initialized():
        return False
    # The key ignores names and lines, so code that looks at the executable needs a fresh one.
    return not request.chooses("xla_dump") and compiling.STAGES not in scope.calling_modules()
