"""The helpers that set flags in JAX's tests, when they are given one that JAX has removed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from jaxcompat._legacy.config import removed_flags

_Function = Callable[..., Any]


def _split(flags: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    removed = {name: value for name, value in flags.items() if name in removed_flags.settings()}
    return removed, {name: value for name, value in flags.items() if name not in removed}


@contextmanager
def _setting(removed: dict[str, Any], *blocks: Any) -> Iterator[None]:
    own = (removed_flags.settings()[name](value) for name, value in removed.items())
    with ExitStack() as stack:
        for block in (*own, *blocks):
            stack.enter_context(block)
        yield


def block_with_removed_flags(real: _Function, /, **flags: Any) -> Any:
    removed, current = _split(flags)
    return _setting(removed, real(**current)) if removed else NotImplemented


def class_with_removed_flags(real: _Function, /, **flags: Any) -> Any:
    removed, current = _split(flags)

    def decorate(cls: Any) -> Any:
        set_up = cls.setUp

        def setUp(self: Any) -> None:
            set_up(self)
            self.enter_context(_setting(removed))

        cls.setUp = setUp
        return real(**current)(cls)

    return decorate if removed else NotImplemented
