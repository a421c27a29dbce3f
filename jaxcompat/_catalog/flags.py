"""The catalog's flags."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog import index
from jaxcompat._catalog.model import FlagDefault, RemovedFlag


def removed(path: str) -> RemovedFlag | None:
    return next((e for e in index.process_wide(path) if isinstance(e, RemovedFlag)), None)


@cache
def changed_defaults() -> list[FlagDefault]:
    return [e for e in index.in_namespace(index.PROCESS_WIDE) if isinstance(e, FlagDefault)]
