"""Finds each module's era while the program runs, and readies JAX for it."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from jaxcompat._catalog.releases import RAN_BESIDE, Release
from jaxcompat._era import Program, Subject, distribution_of, era_of, subject_of_command
from jaxcompat._era.dependencies import is_below_jax, uses_jax
from jaxcompat._era.revived import Revived, this_environment
from jaxcompat._runtime import loaded, workers

_given: list[Program] = []


def start_from(program: Program) -> None:
    _given[:] = [program]
    os.environ[workers.PROGRAM] = program.to_text()


def release_of(
    file: str | None, as_of: str | None, folder: str, is_alone: bool = False
) -> Release | None:
    """`as_of` is what `install()` was given, and `folder` where the process then was.

    A package `is_alone` if `only` picked it out, and then has its own era.
    """
    program = _program(as_of, folder)
    if is_alone and isinstance(program, Program):
        program = program._replace(is_shared=False)
    return program.release_of(file)


def is_shared(as_of: str | None, folder: str) -> bool:
    """Whether the program has an era for its libraries to share."""
    program = _program(as_of, folder)
    return not isinstance(program, Program) or program.is_shared


def is_bystander(file: str) -> bool:
    """JAX itself calls NumPy and its like, which therefore always see it as it is."""
    path = Path(file).absolute()
    library = distribution_of(path)
    return library is not None and not is_below_jax(library) and not uses_jax(library, path)


def decide_for_workers(folder: str) -> None:
    """They may start before this process uses JAX. A session is judged by cells yet to come."""
    if "get_ipython" not in vars(sys.modules["__main__"]) and not _given:
        with suppress(ValueError):  # It is raised again when JAX is imported.
            _this_program(folder)


def _program(as_of: str | None, folder: str) -> Program | Revived:
    if as_of is not None:
        return Program.as_stated(as_of)
    program = _given[0] if _given else _this_program(folder)
    # In an upgraded environment, code with no era of its own ran on the JAX that was there.
    if RAN_BESIDE and isinstance(program, Program) and not (program.release or program.stated):
        return Program.as_stated(str(next(iter(RAN_BESIDE))[0]))
    if isinstance(program, Program) and not program.is_shared and loaded.has("jax"):
        return _led_by_a_library(program)
    return program


@cache
def _led_by_a_library(program: Program) -> Program:
    """A script without JAX only starts a library. If that is old, it is the real program."""
    packages = (each for each in loaded.files() if "." not in each[0])
    files = (file for name, file in packages if name not in sys.stdlib_module_names)
    jax = next(filter(None, map(program.release_of, files)), None)
    return Program(jax) if jax else program


@cache
def _this_program(folder: str) -> Program | Revived:
    if revived := this_environment():
        return revived
    subject = _subject(Path(folder))
    if workers.PROGRAM in os.environ:
        program = Program.from_text(os.environ[workers.PROGRAM]).in_child(subject)
    else:
        program = Program.of(subject, era_of(subject.path, code=subject.code))
    if workers.are_covered():
        os.environ[workers.PROGRAM] = program.to_text()
    return program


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
