"""Messages of the commands that build environments."""

from __future__ import annotations

import time
from collections.abc import Callable

import click

from jaxcompat._era.model import printable
from jaxcompat._revive.credentials import without_credentials


def as_text(lines: str) -> str:
    """Without passwords, and with nothing that could steer the terminal."""
    return "\n".join(map(printable, without_credentials(lines).split("\n")))


def progress_from_now() -> Callable[[str], None]:
    start = time.monotonic()

    def say(message: str) -> None:
        minutes, seconds = divmod(round(time.monotonic() - start), 60)
        click.echo(f"[{minutes}:{seconds:02}] {as_text(message)}", err=True)

    return say
