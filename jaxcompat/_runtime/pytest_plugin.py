"""`pytest --jaxcompat`. pytest loads this in every run, and only the flags change any result."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder

import pytest

from jaxcompat._runtime import failure
from jaxcompat._runtime.mirror_names import is_ours

_HEADER = pytest.StashKey[list[str]]()


class _PlainImports:
    """Loads our modules from their usual bytecode.

    pytest rewrites the assertions in a plugin's whole package. It would compile hundreds of our
    files again, and do so in every run where it cannot write its own bytecode.
    """

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        package, _, below = name.partition(".")
        is_plain = package == "jaxcompat" and is_ours(below.partition(".")[0])
        return PathFinder.find_spec(name, path) if is_plain else None


def pytest_addoption(parser: pytest.Parser) -> None:
    # This hook is the first to run, and each session puts pytest's own finder in front.
    sys.meta_path[:] = [_PlainImports, *(it for it in sys.meta_path if it is not _PlainImports)]
    group = parser.getgroup("jaxcompat")
    group.addoption(
        "--jaxcompat",
        action="store_true",
        help="give the code the names, call forms and results of the JAX it was written for",
    )
    group.addoption(
        "--jaxcompat-as-of",
        metavar="RELEASE",
        help="name that JAX: a release, a date or 'installed' (implies --jaxcompat)",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Installs jaxcompat before pytest loads a conftest.py, which may use old names."""
    options = early_config.known_args_namespace
    as_of = options.jaxcompat_as_of
    if not options.jaxcompat and as_of is None:
        return
    from jaxcompat._era import Program, era_of, subject_of_tests
    from jaxcompat._runtime import discovery
    from jaxcompat._runtime.install import install

    subject = subject_of_tests(options.file_or_dir, early_config.invocation_params.dir)
    try:
        era = era_of(subject.path, as_of)
        discovery.start_from(Program.of(subject, era))
        install(as_of)
    except ValueError as error:
        message = str(error).replace("--as-of", "--jaxcompat-as-of")
        raise pytest.UsageError(f"jaxcompat: {message}") from None
    lines = (f"jaxcompat: {line}" for line in (era, *era.notices))
    early_config.stash[_HEADER] = [line.replace("--as-of", "--jaxcompat-as-of") for line in lines]


def pytest_exception_interact(call: pytest.CallInfo[object]) -> None:
    if call.excinfo:
        error = call.excinfo.value
        is_of_an_import = isinstance(error, pytest.Collector.CollectError)
        failure.note_failed_test(error.__cause__ if is_of_an_import else error)


def pytest_report_header(config: pytest.Config) -> list[str]:
    return config.stash.get(_HEADER, [])


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    """Prints the era at the end under `-q`, which leaves out the header."""
    if not terminalreporter.showheader:
        for line in terminalreporter.config.stash.get(_HEADER, []):
            terminalreporter.write_line(line)
