"""`jaxcompat revive`."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import click
from packaging.requirements import InvalidRequirement, Requirement

from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release
from jaxcompat._cli._parameters import AS_OF, RELEASE
from jaxcompat._era.model import printable
from jaxcompat._matrix.environments import for_release
from jaxcompat._revive import RevivalError, device_trial, fetching, revival
from jaxcompat._revive.credentials import without_credentials
from jaxcompat._revive.environment import (
    DEFAULT_FOLDER,
    LOCK,
    PYTHON_VERSION,
    Environment,
    one_at_a_time,
)
from jaxcompat._revive.lock import read_lock
from jaxcompat._revive.request import WHOLE, Request
from jaxcompat._runtime.runner import for_python


class _ReviveCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click would take the first word after `--` for PATH."""
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        ctx.params["words"] = args[end + 1 :]
        return rest

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND...]"]


def _requirement(text: str) -> Requirement:
    try:
        return Requirement(text)
    except InvalidRequirement:
        raise click.BadParameter(
            f"{_as_text(text)!r} is not a requirement, such as 'flax==0.3.6' or 'name @ URL'"
        ) from None


def _requirements(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> list[str]:
    return [text for text in texts if _requirement(text)]


def _python(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text is not None and not PYTHON_VERSION.fullmatch(text):
        raise click.BadParameter(f"{text!r} is not a Python from 3.10 on, such as 3.12")
    return text


@click.command("revive", cls=_ReviveCommand)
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
@click.option(
    "--with",
    "added",
    multiple=True,
    metavar="REQ",
    callback=_requirements,
    help="Also install this, or this version of it. Repeatable.",
)
@click.option(
    "--without",
    multiple=True,
    metavar="NAME",
    callback=_requirements,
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
    words: list[str],
) -> None:
    """Build an environment in which an old project runs, and run COMMAND in it.

    It has today's JAX, and the project's other libraries as they were in its day. Like pip, this
    runs the build scripts of the project and of its libraries.
    """
    if lock and (added or without or as_of or jax or python or dry_run):
        raise click.UsageError("--lock settles everything, and goes with no option but --venv")
    try:
        root, day = _project(path, package)
    except (RevivalError, OSError) as error:
        raise click.ClickException(_as_text(str(error))) from None
    folder = Path.cwd() if package else _working_folder(words, root)
    scripts = _scripts_named(words, folder, root) or [WHOLE]
    as_of = as_of or (str(day) if day else None)
    request = Request(root, added, without, _stack_of(jax), as_of, python, scripts)
    start = time.monotonic()

    def say(message: str) -> None:
        minutes, seconds = divmod(round(time.monotonic() - start), 60)
        click.echo(f"[{minutes}:{seconds:02}] {_as_text(message)}", err=True)

    outcome: revival.Outcome | None
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with one_at_a_time(root):
            environment = Environment(Path(os.path.abspath(venv or root / DEFAULT_FOLDER)), root)  # noqa: PTH100
            if lock:
                outcome = revival.rebuild(request, read_lock(lock), environment, say)
            else:
                outcome = revival.revive(request, environment, dry_run, say)
            if not dry_run:
                device_trial.check(environment, say)
    except (RevivalError, OSError) as error:
        raise click.ClickException(_as_text(str(error))) from None
    finally:
        signal.signal(signal.SIGTERM, before)
    if outcome:
        # The command's own output stays alone on stdout.
        click.echo(_as_text(_table(outcome)), err=bool(words) and not dry_run)
    if dry_run:
        return
    if words:
        _become(words, folder, environment)
    else:
        click.echo(printable(f"{'Ready' if outcome else 'Up to date'}: {environment.python}"))


def _project(path: str | None, package: str | None) -> tuple[Path, date | None]:
    """Its folder, and its day if only an index knows that."""
    here = Path.cwd().resolve()
    if package and path:
        raise click.UsageError("name either a project or a --package")
    if package:
        return fetching.project_for(_requirement(package), here)
    if path and fetching.GIT_URL.fullmatch(path):
        return fetching.clone(path, here), None
    if not (here / (path or "")).is_dir():
        raise click.BadParameter(_as_text(f"{path!r} is no folder or git URL"), param_hint="PATH")
    return (here / (path or "")).resolve(), None


def _stack_of(jax: Release | None) -> list[str]:
    if jax and jax < OLDEST_SUPPORTED:
        raise click.BadParameter(f"the oldest is {OLDEST_SUPPORTED}", param_hint="--jax")
    known_good = for_release(jax) if jax else None
    return known_good.pins if known_good else [f"jax=={jax}"] if jax else []


def _working_folder(words: list[str], root: Path) -> Path:
    """The project's, as its README assumes, unless the command names a script from here."""
    scripts = [word for word in words if word.endswith((".py", ".ipynb", ".sh"))]
    is_from_here = any(os.path.isfile(s) and not os.path.isfile(root / s) for s in scripts)  # noqa: PTH113
    return Path.cwd() if is_from_here else root


def _scripts_named(words: list[str], folder: Path, root: Path) -> list[str]:
    names = [word for word in words if word.endswith((".py", ".ipynb"))]
    if "-m" in words[:-1]:
        module = words[words.index("-m") + 1].replace(".", "/")
        names += [f"{module}.py", f"{module}/__main__.py"]
    files = [(folder / name).resolve() for name in names if os.path.isfile(folder / name)]  # noqa: PTH113
    return [file.relative_to(root).as_posix() for file in files if file.is_relative_to(root)]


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


def _as_text(lines: str) -> str:
    return "\n".join(map(printable, without_credentials(lines).split("\n")))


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
