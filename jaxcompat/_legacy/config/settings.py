"""A value that is set for the process, and can be overridden in a `with` block of one thread."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

Hook = Callable[[Any], None] | None

_TRUTH = dict.fromkeys(("y", "yes", "t", "true", "on", "1"), True) | dict.fromkeys(
    ("n", "no", "f", "false", "off", "0"), False
)


class Setting:
    """Has `value` and `_set`, which is all that JAX's config asks of the flags it holds."""

    def __init__(
        self,
        name: str,
        default: Any,
        *,
        validate: Hook = None,
        on_update: Hook = None,
        on_override: Hook = None,
    ) -> None:
        self.name = name
        self._validate, self._on_update, self._on_override = validate, on_update, on_override
        self._thread = threading.local()
        self._set(default)
        self._is_updated = False

    @property
    def value(self) -> Any:
        overrides = self._overrides()
        return overrides[-1] if overrides else self._value

    @property
    def is_set(self) -> bool:
        return self._is_updated or bool(self._overrides())

    def _set(self, value: Any) -> None:
        self._value, self._is_updated = value, True
        if self._on_update:
            self._on_update(value)

    @contextmanager
    def __call__(self, new_val: Any = True) -> Iterator[None]:
        if self._validate:
            self._validate(new_val)
        self._overrides().append(new_val)
        try:
            self._announce_override()
            yield
        finally:
            self._overrides().pop()
            self._announce_override()

    def _overrides(self) -> list[Any]:
        return vars(self._thread).setdefault("overrides", [])

    def _announce_override(self) -> None:
        if self._on_override:
            self._on_override(self.value if self._overrides() else None)


def from_environment(name: str, default: Any, kind: type) -> Any:
    """The value of the flag's environment variable, if that is set."""
    variable = name.upper()
    text = os.environ.get(variable)
    if text is None:
        return default
    try:
        return _TRUTH[text.lower()] if kind is bool else kind(text)
    except (KeyError, ValueError):
        raise ValueError(f"{variable} must hold a {kind.__name__}, not {text!r}") from None
