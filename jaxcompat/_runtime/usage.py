"""Tells listeners, such as `run --report`, when old behaviour is used."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import TYPE_CHECKING, Any

from jaxcompat._runtime import scope

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Entry

listeners: list[Callable[[Entry, FrameType], None]] = []
_walk = threading.local()


def note(entry: Entry) -> None:
    """Record a use of `entry` by the nearest code that is neither ours nor JAX's."""
    for listener in tuple(listeners):
        listener(entry, scope.users_frame())


def note_lookup(entry: Entry) -> None:
    """A star import reads every name, which says nothing about the ones that the code uses."""
    if entry.name != getattr(_walk, "name", None):
        note(entry)


class Starred(list[str]):
    """A module's `__all__`, which remembers the name that a star import has got to."""

    def __getitem__(self, position: Any) -> Any:
        _walk.name = None  # The import ends by asking for one name too many.
        _walk.name = super().__getitem__(position)
        return _walk.name

    def __iter__(self) -> Iterator[str]:
        try:
            for _walk.name in super().__iter__():
                yield _walk.name
        finally:
            _walk.name = None
