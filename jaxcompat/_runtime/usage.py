"""Tells listeners, such as `run --report`, when old behaviour is used."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from opcode import opname
from types import FrameType
from typing import TYPE_CHECKING

from jaxcompat._runtime import scope

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Entry

listeners: list[Callable[[Entry, FrameType], None]] = []

_NOTICE_GIVEN = "_JAXCOMPAT_NOTICE_GIVEN"


def note(entry: Entry) -> None:
    """Record a use of `entry` by the nearest code that is neither ours nor JAX's."""
    if not listeners:
        return
    frame = scope.behind(sys._getframe(1))
    while scope.is_internal(frame) and frame.f_back is not None:
        frame = scope.behind(frame.f_back)
    for listener in tuple(listeners):
        listener(entry, frame)


def note_lookup(entry: Entry, frame: FrameType) -> None:
    """A star import reads every name, which says nothing about the ones that the code uses."""
    frame = scope.behind(frame)
    now, *upcoming = (opname[op] for op in frame.f_code.co_code[frame.f_lasti :][:4:2])
    if (upcoming[0] if now == "IMPORT_NAME" else now) not in ("IMPORT_STAR", "CALL_INTRINSIC_1"):
        note(entry)


def warn_once_about_results(entry: Entry, frame: FrameType) -> None:
    """Old names mean old code, whose author may expect the old numbers too."""
    from jaxcompat._jax import versions

    view = scope.view_of(frame)
    if view is None or view.as_of or entry.package == "numpy" or not versions.has_changed(entry):
        return
    if getattr(entry, "handler", ""):  # Some also answer calls that are written for today.
        return
    stop_warning()
    # The environment carries this to child processes, which would each say it again.
    if _NOTICE_GIVEN not in os.environ:
        os.environ[_NOTICE_GIVEN] = "1"
        print(
            f"jaxcompat: this code uses {entry.path} as it was before JAX {entry.release}. Random "
            "streams and some results differ in later releases. For the old ones, name the release "
            "it was written for: `run --as-of V`, `pytest --jaxcompat-as-of V` or "
            "`install(as_of=V)`.",
            file=sys.stderr,
        )


def stop_warning() -> None:
    listeners[:] = [each for each in listeners if each is not warn_once_about_results]
