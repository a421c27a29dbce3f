"""Runs a codemod for a command, and writes its report to the right streams."""

from __future__ import annotations

import os
import shutil
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, NoReturn, TextIO

import click

from jaxcompat._project.settings import SettingsError
from jaxcompat_codemods._model import Options, Outcome, Transform, Unit
from jaxcompat_codemods._output import summary, text
from jaxcompat_codemods._results import FileResult, Mode, Report
from jaxcompat_codemods._run import Extras, Trial, run_on_paths, run_on_stream
from jaxcompat_codemods._settings import Configuration
from jaxcompat_codemods._workers import tune_memory

SECONDS_BEFORE_PROGRESS = 1.0
_STDIN = Path("-")


class Codemod(NamedTuple):
    transform: Transform
    rules: Mapping[str, str]
    """Each rule's summary, by its name."""
    notes: Callable[[Report], Iterable[str]]
    """The lines that come before the findings."""
    summary: Callable[[Report], Iterable[str]]
    extras: Extras = Extras()


class _Failure(click.ClickException):
    exit_code = 2


def migration(
    no_cache: bool, output_format: str, verbose: bool, lists_doubts: bool = True
) -> Codemod:
    """The rules take long to import, and a run that the cache answers does not need them."""
    rules: dict[str, str] = {}
    if output_format == "sarif":
        from jaxcompat_codemods._rules import RULES

        rules = {rule.name: rule.summary for rule in RULES}
    extras = Extras(dates=True, caches=not no_cache, lists_doubts=lists_doubts)
    notes = summary.run_time_changes if verbose else lambda report: ()
    return Codemod(
        _migrate, rules, notes, summary.summary if lists_doubts else _brief_summary, extras
    )


def _brief_summary(report: Report) -> Iterator[str]:
    yield from summary.summary(report)
    if report.has_old_code or report.findings:
        yield "Some changes strike only for certain run-time values; `--verbose` lists such places."


def _migrate(unit: Unit, options: Options) -> Outcome:
    from jaxcompat_codemods._sieve import transform

    return transform(unit, options)


def run(
    codemod: Codemod,
    mode: Mode,
    paths: tuple[Path, ...],
    exclude: tuple[str, ...],
    output_format: str,
    stdin_filename: Path | None,
    trial: Trial | None = None,
    **settings: object,
) -> NoReturn:
    reads_stdin = _STDIN in paths
    if reads_stdin and len(paths) > 1:
        raise click.UsageError("`-` reads standard input, and cannot go with other paths.")
    if trial and reads_stdin:
        raise click.UsageError("--run needs files, and cannot go with `-`.")
    if stdin_filename and not reads_stdin:
        raise click.UsageError("--stdin-filename needs `-` as the path.")
    tune_memory()
    # Dying at once would leave the worker processes behind.
    on_termination = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        given = {name: value for name, value in settings.items() if value is not None}
        configuration = Configuration(given, exclude)
        if reads_stdin:
            name = stdin_filename or _STDIN
            report = run_on_stream(
                codemod.transform, mode, sys.stdin.buffer, name, configuration, codemod.extras
            )
        else:
            report = run_on_paths(
                codemod.transform, mode, paths, configuration, _with_progress, trial, codemod.extras
            )
    except SettingsError as error:
        raise _Failure(text.plain(str(error))) from None
    except click.ClickException:
        raise
    except KeyboardInterrupt:
        click.echo("Interrupted. Each file is either as it was or fully rewritten.", err=True)
        sys.exit(130)
    except Exception as error:  # Status 1 would read as "findings remain".
        raise _Failure(f"the run stopped, which is a bug in jaxcompat: {error!r}") from error
    finally:
        signal.signal(signal.SIGTERM, on_termination)

    if mode == "diff":
        _write_diffs(report)
    elif mode == "write" and reads_stdin:
        sys.stdout.buffer.write(report.output)
        shutil.copyfileobj(sys.stdin.buffer, sys.stdout.buffer)  # What lay past the size limit.
    stdout_is_taken = mode == "diff" or (mode == "write" and reads_stdin)
    _write_report(codemod, report, output_format, sys.stderr if stdout_is_taken else sys.stdout)
    sys.exit(report.exit_code)


def _write_diffs(report: Report) -> None:
    edits = report.requirements.edits
    for diff in (*(file.diff for file in report.files), *(edit.diff for edit in edits)):
        if not sys.stdout.isatty():
            sys.stdout.buffer.write(diff)
        elif diff:
            _echo([text.coloured_diff(diff).removesuffix("\n")], sys.stdout)
    sys.stdout.flush()


def _write_report(codemod: Codemod, report: Report, output_format: str, stream: TextIO) -> None:
    if output_format == "json":
        from jaxcompat_codemods._output import json_report

        _echo([json_report.render(report)], stream)
    elif output_format == "sarif":
        from jaxcompat_codemods._output import sarif

        _echo([sarif.render(report, codemod.rules)], stream)
    elif output_format == "github":
        from jaxcompat_codemods._output import github

        _echo([*codemod.notes(report), *github.commands(report), *codemod.summary(report)], stream)
    else:
        _echo(codemod.notes(report), stream)
        _echo(text.shim_lines(report.through_shim), stream)
        _echo(text.finding_lines(report.remaining), stream)
        _echo(map(text.problem_line, report.problems), sys.stderr)
        _echo(codemod.summary(report), stream)


def _echo(lines: Iterable[str], stream: TextIO) -> None:
    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    encoding = stream.encoding or "utf-8"
    joined = "".join(line + "\n" for line in lines)
    printable = joined.encode(encoding, "backslashreplace").decode(encoding)
    click.echo(printable, stream, nl=False, color=colour)


def _with_progress(results: Iterable[FileResult], count: int) -> Iterator[FileResult]:
    """A bar appears in a terminal, once the run has turned out to be long."""
    remaining, started = iter(results), time.monotonic()
    for done, result in enumerate(remaining, 1):
        yield result
        is_long = time.monotonic() - started >= SECONDS_BEFORE_PROGRESS
        if is_long and done < count and sys.stderr.isatty():
            with click.progressbar(length=count, show_pos=True, file=sys.stderr) as bar:
                bar.update(done)
                for later in remaining:
                    yield later
                    bar.update(1)
