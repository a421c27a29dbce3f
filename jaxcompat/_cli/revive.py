"""`jaxcompat revive`."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import click

from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release
from jaxcompat._cli._commands import (
    CommandAfterDashes,
    checked_requirements,
    ending_on_sigterm,
    requirement_in,
    scripts_named,
    with_option,
    working_folder,
)
from jaxcompat._cli._parameters import AS_OF, RELEASE
from jaxcompat._cli._terminal import as_text, progress_from_now
from jaxcompat._era.model import printable
from jaxcompat._matrix.environments import for_release
from jaxcompat._revive import RevivalError, device_trial, fetching, revival
from jaxcompat._revive.environment import (
    DEFAULT_FOLDER,
    LOCK,
    PYTHON_VERSION,
    Environment,
    one_at_a_time,
)
from jaxcompat._revive.lock import read_lock
from jaxcompat._revive.request import WHOLE, Request, project_around
from jaxcompat._runtime.runner import for_python
from jaxcompat._verify import PLAIN


def _python(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text is not None and not PYTHON_VERSION.fullmatch(text):
        raise click.BadParameter(f"{text!r} is not a Python from 3.10 on, such as 3.12")
    return text


@click.command("revive", cls=CommandAfterDashes)
@click.argument("path", required=False, metavar="[PATH | GIT_URL]")
@click.option(
    "--package",
    metavar="REQ",
    help="Revive this published application, in a new folder, and not a project.",
)
@click.option(
    "--venv",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help=f"Where to build the environment.  [default: PATH/{DEFAULT_FOLDER}]",
)
@with_option(
    help="Also install this, or this version of it. Repeatable.",
)
@click.option(
    "--without",
    multiple=True,
    metavar="NAME",
    callback=checked_requirements,
    help="Leave this library out. Repeatable.",
)
@click.option("--as-of", type=AS_OF, help="The JAX or the day that the project was written for.")
@click.option("--jax", type=RELEASE, help="Install this JAX, and not the newest.")
@click.option("--python", metavar="3.X", callback=_python, help="Build on this Python.")
@click.option(
    "--lock",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help=f"Install exactly what this {LOCK} of an earlier run lists.",
)
@click.option("--dry-run", is_flag=True, help="Print the plan, and install nothing.")
@click.option(
    "--verify",
    is_flag=True,
    help="Check that COMMAND gives what it gave on the real old JAX, as `jaxcompat verify` does.",
)
@click.option(
    "--original",
    is_flag=True,
    help="Use the real old JAX, on the CPU, in PATH/.venv-original.",
)
def command(
    path: str | None,
    package: str | None,
    venv: Path | None,
    added: list[str],
    without: list[str],
    as_of: str | None,
    jax: Release | None,
    python: str | None,
    lock: Path | None,
    dry_run: bool,
    verify: bool,
    original: bool,
    words: list[str],
) -> None:
    """Build an environment in which an old project runs, and run COMMAND in it.

    It has today's JAX, and the project's other libraries as they were in its day. Like pip, this
    runs the build scripts of the project and of its libraries.
    """
    if lock and (added or without or as_of or jax or python or dry_run):
        raise click.UsageError("--lock settles everything, and goes with no option but --venv")
    if original and (jax or python or lock or dry_run or verify):
        raise click.UsageError(
            "--original goes with none of --jax, --python, --lock, --dry-run and --verify"
        )
    if verify and (dry_run or not words):
        raise click.UsageError("--verify has to run a command, as in: --verify -- python train.py")
    with _errors_as_messages():
        root, day = _project(path, package)
    folder = Path.cwd() if package or path is None else working_folder(words, root)
    scripts = scripts_named(words, folder, root) or [WHOLE]
    as_of = as_of or (str(day) if day else None)
    request = Request(root, added, without, _stack_of(jax), as_of, python, scripts)
    venv = venv and Path(os.path.abspath(venv))  # noqa: PTH100
    say = progress_from_now()

    outcome: revival.Outcome | None = None
    with _errors_as_messages(), ending_on_sigterm(), one_at_a_time(root):
        if original:
            from jaxcompat._verify.way_out import kept_original

            environment = kept_original(request, venv, say)
        else:
            environment = Environment(venv or root / DEFAULT_FOLDER, root)
            outcome = _revive(request, environment, lock, dry_run, say)
    if outcome:
        # The command's own output stays alone on stdout.
        click.echo(as_text(_table(outcome)), err=bool(words) and not dry_run)
    if verify:
        from jaxcompat._cli.verify import carry_out
        from jaxcompat._verify.verification import Task

        carry_out(Task(request, words, folder.resolve(), venv=environment.folder))
    elif words and not dry_run:
        _become(words, folder, environment)
    elif not dry_run:
        state = "Ready" if outcome or original else "Up to date"
        click.echo(printable(f"{state}: {environment.python}"))


@contextmanager
def _errors_as_messages() -> Iterator[None]:
    try:
        yield
    except (RevivalError, OSError) as error:
        raise click.ClickException(as_text(str(error))) from None


def _revive(
    request: Request, environment: Environment, lock: Path | None, dry_run: bool, say: revival.Say
) -> revival.Outcome | None:
    if PLAIN in environment.record:
        raise RevivalError(
            f"{environment.folder} was built to run without jaxcompat; name another with --venv"
        )
    steps: list[str] = []

    def say_and_note(message: str) -> None:
        steps.append(message)
        say(message)

    outcome: revival.Outcome | None
    try:
        if lock:
            outcome = revival.rebuild(request, read_lock(lock), environment, say)
        else:
            outcome = revival.revive(request, environment, dry_run, say_and_note)
    except RevivalError as error:
        # A fault in the project's files shows before the first step, and would stop the original.
        if dry_run or not steps:
            raise
        from jaxcompat._verify.way_out import with_the_offer

        raise with_the_offer(error, request, say) from None
    if not dry_run:
        device_trial.check(environment, say)
    return outcome


def _project(path: str | None, package: str | None) -> tuple[Path, date | None]:
    """Its folder, and its day if only an index knows that."""
    here = Path.cwd().resolve()
    if package and path:
        raise click.UsageError("name either a project or a --package")
    if package:
        return fetching.project_for(requirement_in(package), here)
    if path is None:
        return project_around(here), None
    if fetching.GIT_URL.fullmatch(path):
        return fetching.clone(path, here), None
    if not (here / path).is_dir():
        raise click.BadParameter(as_text(f"{path!r} is no folder or git URL"), param_hint="PATH")
    return (here / path).resolve(), None


def _stack_of(jax: Release | None) -> list[str]:
    if jax and jax < OLDEST_SUPPORTED:
        raise click.BadParameter(f"the oldest is {OLDEST_SUPPORTED}", param_hint="--jax")
    known_good = for_release(jax) if jax else None
    return known_good.pins if known_good else [f"jax=={jax}"] if jax else []


def _table(outcome: revival.Outcome) -> str:
    libraries = {each.name: each for each in outcome.lock.libraries}
    rows = [("library", "version", "why")]
    for each in (libraries[name] for name in outcome.notable if name in libraries):
        why = f"{each.reason}: {each.url}" if each.url else each.reason
        rows.append((each.name, each.version or "-", why))
    names, versions = (max(len(row[column]) for row in rows) for column in (0, 1))
    lines = [f"{name:{names}}  {version:{versions}}  {why}" for name, version, why in rows]
    if others := len(libraries) - len(rows) + 1:
        lines.append(f"and {others} more that these need")
    return "\n".join([*lines, *(f"note: {note}" for note in outcome.notes)])


def _become(words: list[str], folder: Path, environment: Environment) -> None:
    if words[0].endswith((".py", ".ipynb")):
        words = ["python", *words]
    if words[0] in ("python", "python3") and words[1:2] not in ([], ["--"]):
        words = [words[0], *for_python(words[1:])]
    variables = environment.variables()
    os.chdir(folder)
    program = shutil.which(words[0], path=variables["PATH"])
    if program is None:
        raise click.ClickException(f"there is no command {words[0]!r}; `--with` can install one")
    if os.name == "nt":
        sys.exit(subprocess.call([program, *words[1:]], env=variables))
    os.execve(program, [program, *words[1:]], {**variables, "PWD": str(folder)})
