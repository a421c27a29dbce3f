"""The original environment, for those whose project cannot be revived."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from jaxcompat._revive import RevivalError
from jaxcompat._revive.environment import Environment
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.request import Request
from jaxcompat._verify import PLAIN
from jaxcompat._verify.original import DEFAULT_FOLDER, Original
from jaxcompat._verify.plain import Plain


def kept_original(request: Request, folder: Path | None, say: Callable[[str], None]) -> Environment:
    with TemporaryDirectory(prefix="jaxcompat-") as scratch:
        uv = Uv(Path(scratch))
        plain = Plain(folder or request.root / DEFAULT_FOLDER, request.root, uv, say)
        original = Original(request, None, plain, uv, say)
        original.build()
    for note in original.notes:
        say(note)
    say(f"this is the real {original.side.name}, without jaxcompat")
    return plain.environment


def with_the_offer(
    error: RevivalError, request: Request, say: Callable[[str], None]
) -> RevivalError:
    """The original is offered only once it has been seen to build. That copy is thrown away."""
    say("the revival failed, so the project's original environment is tried")
    with TemporaryDirectory(prefix="jaxcompat-") as scratch:
        try:
            record = kept_original(request, Path(scratch, "original"), lambda _: None).record
        except (RevivalError, OSError):
            return error
    return RevivalError(
        f"{error}\n\nThe original environment can be built here. Add --original to use the real "
        f"JAX {record[PLAIN]['libraries']['jax']}, on the CPU."
    )
