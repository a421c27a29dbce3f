"""The catalog's flags."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from jaxcompat._catalog import index
from jaxcompat._catalog.model import FlagDefault, RemovedFlag

NAMES = Path(__file__).with_name("flag_names.txt")
"""Those of the newest JAX. `tools.flag_names` writes the file."""


@cache
def of_newest() -> frozenset[str]:
    return frozenset(NAMES.read_text("ascii").splitlines()[1:])


def removed(path: str) -> RemovedFlag | None:
    return next((e for e in index.process_wide(path) if isinstance(e, RemovedFlag)), None)


@cache
def changed_defaults() -> list[FlagDefault]:
    return [e for e in index.in_namespace(index.PROCESS_WIDE) if isinstance(e, FlagDefault)]
