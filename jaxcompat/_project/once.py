"""Lets a command that asks the same of the same files many times get each answer once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Answer = TypeVar("_Answer")

_memories: list[dict[Any, Any]] = []
_last_steps: dict[Hashable, Callable[[], object]] = {}


@contextmanager
def reading_once() -> Iterator[None]:
    """Code that changes a file which a remembered answer rests on must then call `forget`."""
    _memories.append({})
    try:
        yield
    finally:
        # Freeing syntax trees takes a tenth as long as checking them. A cycle leaves that to the
        # collector, which a command that is about to exit never runs.
        memory = _memories.pop()
        memory[None] = memory
        while _last_steps:
            _last_steps.popitem()[1]()


def forget() -> None:
    """Makes every remembered function work out its answers again."""
    if _memories:
        _memories[-1].clear()


def at_the_end(key: Hashable, step: Callable[[], object]) -> None:
    """Runs the last step that was given for the key as the block ends, or at once outside one."""
    if _memories:
        _last_steps[key] = step
    else:
        step()


def remembered(function: Callable[[_Key], _Answer]) -> Callable[[_Key], _Answer]:
    """Outside `reading_once`, the function is asked afresh each time."""

    @wraps(function)
    def ask(key: _Key) -> _Answer:
        if not _memories:
            return function(key)
        answers = _memories[-1].setdefault(function, {})
        if key not in answers:
            answers[key] = function(key)
        return answers[key]  # type: ignore[no-any-return]

    return ask
