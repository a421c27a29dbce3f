"""Tells a flag that the program set from one that only has its default, which JAX does not."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from jaxcompat._jax import config


class _Blocks(threading.local):
    depth = 0


class WatchedFlag:
    """Sees `config.update` and the flag's `with` blocks, from the time that it is made."""

    def __init__(self, name: str, old_default: bool, is_asked_by_jax: Callable[[], bool]) -> None:
        self._blocks = _Blocks()
        self._state = state = getattr(config, name.removeprefix("jax_"))
        self.todays_default = not old_default
        self.is_updated = state.get_global() == old_default
        self.doubt: str | None = None
        """This place in the program may have set the flag before it was watched."""
        plain: Any = type(state)
        self._plain = plain

        def update(state: Any, value: object) -> None:
            plain._set(state, value)
            self.is_updated = True

        def block(state: Any, *args: Any, **kwargs: Any) -> Any:
            inner = plain.__call__(state, *args, **kwargs)
            # JAX opens such blocks too, to replay an equation as it was traced.
            return inner if is_asked_by_jax() else self._counted(inner)

        hooks = {"__slots__": (), "_set": update, "__call__": block}
        state.__class__ = type(plain)(plain.__name__, (plain,), hooks)

    @property
    def is_set_by_program(self) -> bool:
        return self.is_updated or self._blocks.depth > 0

    def set_default(self, value: object) -> None:
        """Sets the flag for every thread, without counting that as the program's choice."""
        self._plain._set(self._state, value)

    def setting(self, value: object) -> AbstractContextManager[None]:
        """Sets the flag within a block, without counting that as the program's choice."""
        return self._plain.__call__(self._state, value)

    @contextmanager
    def _counted(self, block: AbstractContextManager[None]) -> Iterator[None]:
        self._blocks.depth += 1
        try:
            with block:
                yield
        finally:
            self._blocks.depth -= 1
