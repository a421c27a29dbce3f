"""Notices that a program ended with an uncaught exception."""

from __future__ import annotations

import atexit
import sys
from contextlib import suppress
from importlib import import_module

_advisers: list[str] = []
_of_tests: list[str] = []


def watch(*advisers: str) -> None:
    """Looks at the failure on exit, since a program may replace or inspect `sys.excepthook`.

    Args:
        advisers: Modules whose `advice_for(error)` is asked before the catalog.
    """
    _advisers.extend(advisers)
    atexit.unregister(_hint)
    atexit.register(_hint)


def _hint() -> None:
    last = None if hasattr(sys, "ps1") else _hint_for(getattr(sys, "last_value", None))
    for hint in dict.fromkeys(filter(None, [*_of_tests, last])):
        print(f"jaxcompat: {hint}", file=sys.stderr)


def note_failed_test(error: BaseException | None) -> None:
    """pytest leaves only the last test's error behind. The first advice is enough."""
    if _advisers and not _of_tests and not isinstance(error, AssertionError):
        _of_tests.extend(filter(None, [_hint_for(error)]))


def _hint_for(error: object) -> str | None:
    if not isinstance(error, Exception):
        return None
    # The program's own error is what matters, and no fault of ours may bury it.
    with suppress(Exception):
        from jaxcompat._runtime.hints import hint_for

        advice = (import_module(name).advice_for(error) for name in _advisers)
        return next(filter(None, advice), None) or hint_for(error)
    return None
