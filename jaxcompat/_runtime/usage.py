"""Tells listeners, such as `run --report`, when old behaviour is used."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import TYPE_CHECKING, Any

from jaxcompat._catalog import shared_code
from jaxcompat._runtime import scope

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Entry

_PURE = ("jax.Array.", "jax.lax.", "jax.nn.", "jax.numpy.", "jax.ops.", "jax.random.", "jax.scipy.")

listeners: list[Callable[[Entry, FrameType], None]] = []
_walk = threading.local()
_comparing = threading.local()
draft: Callable[[Entry, FrameType], Callable[[], None] | None] | None = None
"""If set, an old result counts only where it differs from today's. Compiled code tells that after
the frame has moved on, so this gives a function that records the use then, unless it is known."""


def note(entry: Entry) -> None:
    """Record a use of `entry` by the nearest code that is neither ours nor JAX's."""
    for listener in () if getattr(_comparing, "is_on", False) else tuple(listeners):
        listener(entry, scope.users_frame())


def note_result(entry: Entry, old: Any, new: Any, args: Any, kwargs: Any) -> None:
    """Record that a handler answered a call. `old` and `new` make it with and without that."""
    if draft is None or not (entry.changes_results and entry.path.startswith(_PURE)):
        note(entry)
    elif not getattr(_comparing, "is_on", False) and (tell := draft(entry, scope.users_frame())):
        _comparing.is_on = True
        try:
            from pkgutil import resolve_name

            resolve_name(shared_code.ON_DIFFERENCE)(old, new, args, kwargs, tell)
        finally:
            _comparing.is_on = False


def note_lookup(entry: Entry) -> None:
    """Records a lookup, unless a star import made it, since that reads every name."""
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
