"""`jaxcompat run`, before Python takes over: settles the program's era, and says what it is."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from jaxcompat._era import Program, era_of, parse_as_of, subject_of_command
from jaxcompat._runtime import runner, workers


def start_if_well_formed(words: list[str]) -> None:
    """Start the commonest calls at once: importing click would double what `run` costs."""
    options, program = runner.split_at_program(words)
    is_dated = len(options) == 2 and options[0] == "--as-of"
    if program and runner.is_program(program[0]) and (is_dated or not options):
        try:
            if is_dated:
                parse_as_of(options[1])
        except ValueError:
            return
        start(program, options[1] if is_dated else None, only=(), report=False)


def start(arguments: Sequence[str], as_of: str | None, only: Sequence[str], report: bool) -> None:
    """Does not return."""
    subject = subject_of_command(arguments, Path.cwd())
    if arguments[0] == "-" and not sys.stdin.isatty():
        subject = subject._replace(code=_standard_input())
    try:
        era = era_of(subject.path, as_of, code=subject.code)
    except ValueError as error:
        _say(error)
        sys.exit(2)
    # Python itself explains a missing script.
    if as_of is None and subject.path.exists():
        _say(era)
    for notice in era.notices:
        _say(notice)
    os.environ[workers.PROGRAM] = Program.of(subject, era).to_text()
    runner.become_python(arguments, as_of and str(parse_as_of(as_of)), only, report)


def _standard_input() -> str:
    """The program that comes through it, which is left there for Python to read again."""
    import tempfile

    code = sys.stdin.buffer.read()
    with tempfile.TemporaryFile() as copy:
        copy.write(code)
        copy.seek(0)
        os.dup2(copy.fileno(), sys.stdin.fileno())
    return os.fsdecode(code)


def _say(message: object) -> None:
    if sys.stderr is not None:
        print(f"jaxcompat: {message}", file=sys.stderr, flush=True)
