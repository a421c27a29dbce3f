"""What `revive` and `verify` share: a command after `--`, where it runs, and what it names."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click
from packaging.requirements import InvalidRequirement, Requirement

from jaxcompat._cli._terminal import as_text


@contextmanager
def ending_on_sigterm() -> Iterator[None]:
    """By an exception, so that what is half done is undone."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


class CommandAfterDashes(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click would take the first word after `--` for PATH."""
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        ctx.params["words"] = args[end + 1 :]
        return rest

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND...]"]


def requirement_in(text: str) -> Requirement:
    try:
        return Requirement(text)
    except InvalidRequirement:
        raise click.BadParameter(
            f"{as_text(text)!r} is not a requirement, such as 'flax==0.3.6' or 'name @ URL'"
        ) from None


def checked_requirements(
    ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]
) -> list[str]:
    return [text for text in texts if requirement_in(text)]


with_option = partial(
    click.option, "--with", "added", multiple=True, metavar="REQ", callback=checked_requirements
)


def working_folder(words: list[str], root: Path) -> Path:
    """The project's, as its README assumes, unless the command names a script from here."""
    scripts = [word for word in words if word.endswith((".py", ".ipynb", ".sh"))]
    is_from_here = any(os.path.isfile(s) and not os.path.isfile(root / s) for s in scripts)  # noqa: PTH113
    return Path.cwd() if is_from_here else root


def scripts_named(words: list[str], folder: Path, root: Path) -> list[str]:
    paths = (word.partition("::")[0] for word in words)  # pytest names a test after its file.
    names = [path for path in paths if path.endswith((".py", ".ipynb"))]
    if "-m" in words[:-1]:
        module = words[words.index("-m") + 1].replace(".", "/")
        names += [f"{module}.py", f"{module}/__main__.py"]
    files = [(folder / name).resolve() for name in names if os.path.isfile(folder / name)]  # noqa: PTH113
    return [file.relative_to(root).as_posix() for file in files if file.is_relative_to(root)]
