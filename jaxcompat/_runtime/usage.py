"""Tells listeners, such as `run --report`, when old behaviour is used."""

from __future__ import annotations

import sys
from collections.abc import Callable
from opcode import opname
from types import FrameType
from typing import TYPE_CHECKING

from jaxcompat._runtime import scope

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Entry

listeners: list[Callable[[Entry, FrameType], None]] = []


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
