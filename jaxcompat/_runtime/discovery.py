"""Finds each module's era while the program runs, and readies JAX for it."""

from __future__ import annotations

import os
import sys
from functools import cache
from pathlib import Path

from jaxcompat._catalog.releases import Release
from jaxcompat._era import Program, Subject, era_of, subject_of_command
from jaxcompat._era.revived import Revived, this_environment

PROGRAM = "_JAXCOMPAT_PROGRAM"
"""The variable in which `run` leaves what it decided."""

_given: list[Program] = []


def start_from(program: Program) -> None:
    _given[:] = [program]


def release_of(file: str | None, as_of: str | None, folder: str) -> Release | None:
    """`as_of` is what `install()` was given, and `folder` where the process then was."""
    if as_of is not None:
        return Program.as_stated(as_of).release_of(file)
    return (_given[0] if _given else _this_program(folder)).release_of(file)


@cache
def _this_program(folder: str) -> Program | Revived:
    if revived := this_environment():
        return revived
    if PROGRAM in os.environ:
        return Program.from_text(os.environ[PROGRAM])
    subject = _subject(Path(folder))
    return Program.of(subject, era_of(subject.path, code=subject.code))


def _subject(folder: Path) -> Subject:
    main = vars(sys.modules["__main__"])
    if "get_ipython" in main:
        # VS Code and Jupyter name the notebook.
        notebook = main.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", "")
        if (folder / notebook).is_file():
            return Subject(folder / notebook)
        return Subject(folder, "\n".join(main.get("In", ())))
    if "--multiprocessing-fork" in sys.orig_argv:
        script = getattr(sys.modules.get("__mp_main__"), "__file__", None)
        return subject_of_command([script] if script else [], folder)
    return subject_of_command(sys.orig_argv[1:], folder)
