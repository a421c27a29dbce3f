"""Whether the program set a flag before jaxcompat could watch it.

Setting a flag to its default leaves no trace in JAX, so this reads the program's own code.
"""

from __future__ import annotations

import dis
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from types import CodeType, FrameType


def has_updated(flag: str) -> bool:
    reached: dict[str, int] = {}
    running: list[CodeType] = []
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        file = frame.f_code.co_filename
        reached[file] = max(reached.get(file, 0), frame.f_lineno or 0)
        running.append(frame.f_code)
        frame = frame.f_back
    codes = [*running, *_programs_modules(flag)]
    return any(
        line <= reached.get(code.co_filename, line)
        for code in codes
        for line in _updates(code, flag)
    ) or any(flag in cell and "update" in cell for cell in _earlier_cells())


def _programs_modules(flag: str) -> Iterator[CodeType]:
    """Those that are not installed, and that name the flag."""
    for module in list(sys.modules.values()):
        file = vars(module).get("__file__") if isinstance(module, type(sys)) else None
        if isinstance(file, str) and file.endswith(".py") and not _is_installed(file):
            with suppress(OSError, SyntaxError), open(file, "rb") as source:  # noqa: PTH123
                if flag.encode() in (text := source.read()):
                    yield compile(text, file, "exec")


def _is_installed(file: str) -> bool:
    return file.startswith(_STANDARD_LIBRARY) or "-packages" in file


_STANDARD_LIBRARY = dis.__file__.removesuffix("dis.py")


def _updates(code: CodeType, flag: str) -> Iterator[int]:
    """The lines of `update(flag, ...)` in this code and in the functions that it defines."""
    if flag in code.co_consts:
        lines = dict(dis.findlinestarts(code))
        steps = [step for step in dis.get_instructions(code) if step.opname != "PUSH_NULL"]
        for callee, argument in pairwise(steps):
            if (callee.argval, argument.argval) == ("update", flag):
                yield lines[max(start for start in lines if start <= argument.offset)] or 0
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _updates(inner, flag)


def _earlier_cells() -> list[str]:
    """IPython keeps them in `In`, with the running one last."""
    main = vars(sys.modules["__main__"])
    return list(main.get("In", ()))[:-1] if "get_ipython" in main else []
