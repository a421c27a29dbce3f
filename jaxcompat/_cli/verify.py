"""`jaxcompat verify`."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NoReturn

import click

from jaxcompat._cli._commands import (
    CommandAfterDashes,
    ending_on_sigterm,
    scripts_named,
    with_option,
    working_folder,
)
from jaxcompat._cli._parameters import AS_OF, ExistingPath
from jaxcompat._cli._terminal import as_text, progress_from_now
from jaxcompat._project.root import home_of
from jaxcompat._revive.request import WHOLE, Request, project_around
from jaxcompat._verify.model import Tolerance
from jaxcompat._verify.results import Terms
from jaxcompat._verify.verification import Task, verify

_NOT_NEGATIVE = click.FloatRange(min=0)
_USUAL = Task(Request(Path()), [], Path())


class _VerifyCommand(CommandAfterDashes):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """All that follows a script is the script's."""
        ctx.allow_interspersed_args = False
        found, rest, _ = self.make_parser(ctx).parse_args(list(args))
        ctx.allow_interspersed_args = True
        start = len(args) - len(rest) - 1
        if not os.path.isfile(str(found.get("path"))) or "--" in args[:start]:  # noqa: PTH113
            return super().parse_args(ctx, args)
        return super().parse_args(ctx, [*args[: start + 1], "--", *rest])


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise ValueError(f"{text!r} is not a regular expression: {error}") from None


@click.command("verify", cls=_VerifyCommand)
@click.argument("path", type=ExistingPath(), required=False, metavar="[PATH | SCRIPT]")
@click.option("--as-of", type=AS_OF, help="The code's JAX. By default it is worked out.")
@click.option(
    "--seconds",
    type=_NOT_NEGATIVE,
    default=_USUAL.seconds,
    show_default=True,
    help="Stop each run after this long, and compare that much. 0 is no limit.",
)
@click.option("--rtol", type=_NOT_NEGATIVE, default=_USUAL.terms.tolerance[0], show_default=True)
@click.option("--atol", type=_NOT_NEGATIVE, default=_USUAL.terms.tolerance[1], show_default=True)
@click.option(
    "--ignore",
    type=_pattern,
    multiple=True,
    metavar="REGEX",
    help="Leave out the printed lines that match. Repeatable.",
)
@with_option(
    help="Also install this on both sides. Repeatable.",
)
@click.option(
    "--share",
    type=ExistingPath(resolve_path=True),
    multiple=True,
    help="Data that the command only reads, and that is too large to copy. Repeatable.",
)
@click.option("--before", metavar="COMMIT", help="The commit that has the code before a migration.")
@click.option(
    "--python", type=ExistingPath(dir_okay=False), help="An interpreter of yours with the old JAX."
)
@click.option("--venv", type=click.Path(path_type=Path), help="Where the revived environment is.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def command(
    path: Path | None,
    as_of: str | None,
    seconds: float,
    rtol: float,
    atol: float,
    ignore: tuple[re.Pattern[str], ...],
    added: list[str],
    share: tuple[Path, ...],
    before: str | None,
    python: Path | None,
    venv: Path | None,
    form: str,
    words: list[str],
) -> None:
    """Check that COMMAND, or a script or notebook, gives what it gave on the real old JAX.

    It builds the project's original environment and its revived one, and runs a copy of the project
    in each. Exits with 0 if the results are the same, 1 if they differ, and 2 if it cannot tell.
    """
    script = path.resolve() if path and not path.is_dir() else None
    if script:
        root, cwd = home_of(script), Path.cwd().resolve()
        named = os.path.relpath(script) if cwd.is_relative_to(root) else str(script)
        words = ["python", named, *words]
    elif words and path is None:
        cwd = Path.cwd().resolve()
        root = project_around(cwd)
    elif words and path:
        root = path.resolve()
        cwd = working_folder(words, root).resolve()
    else:
        raise click.UsageError("name a script, or a command after `--`, as in: -- python train.py")
    scripts = scripts_named(words, cwd, root) or [WHOLE]
    task = Task(
        Request(root, added, as_of=as_of, scripts=scripts),
        words,
        cwd,
        Terms(Tolerance(rtol, atol), ignore),
        seconds or None,
        script,
        python and python.absolute(),
        venv and Path(os.path.abspath(venv)),  # noqa: PTH100
        before,
        set(share),
    )
    carry_out(task, form)


def carry_out(task: Task, form: str = "text") -> NoReturn:
    with ending_on_sigterm():
        report = verify(task, progress_from_now())
    click.echo(report.as_json() if form == "json" else as_text(report.as_text()))
    raise SystemExit(report.verdict.exit_status)
