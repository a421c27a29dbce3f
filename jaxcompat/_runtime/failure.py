"""Notices that a program ended with an uncaught exception."""

from __future__ import annotations

import atexit
import sys
from contextlib import suppress
from importlib import import_module

_advisers: list[str] = []


def watch(*advisers: str) -> None:
    """Looks at the failure on exit, since a program may replace or inspect `sys.excepthook`.

    Args:
        advisers: Modules whose `advice_for(error)` is asked before the catalog.
    """
    _advisers.extend(advisers)
    atexit.unregister(_hint)
    atexit.register(_hint)


def _hint() -> None:
    error = getattr(sys, "last_value", None)
    if not isinstance(error, Exception) or hasattr(sys, "ps1"):
        return
    # The program's own error is what matters, and no fault of ours may bury it.
    with suppress(Exception):
        from jaxcompat._runtime.hints import hint_for

        advice = (import_module(name).advice_for(error) for name in _advisers)
        if hint := next(filter(None, advice), None) or hint_for(error):
            print(f"jaxcompat: {hint}", file=sys.stderr)
