"""The values of flags that the installed JAX no longer has.

Each flag is also an attribute of this module: a `Setting`, whose `value` a rebuilt feature can read
and which serves as the flag's old context manager.
"""

from __future__ import annotations

import warnings
from functools import cache, partial
from typing import Any

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import RemovedFlag
from jaxcompat._jax import versions
from jaxcompat._legacy.config.settings import Setting, from_environment
from jaxcompat._runtime import scope, usage
from jaxcompat._runtime.view import View


@cache
def _entries() -> dict[str, RemovedFlag]:
    return {
        entry.name: entry
        for entry in index.in_namespace(index.PROCESS_WIDE)
        if isinstance(entry, RemovedFlag) and entry.is_changed_on(versions.installed())
    }


class RemovedSetting(Setting):
    """Until it is set, each era reads its own default."""

    def __init__(self, entry: RemovedFlag) -> None:
        check = partial(_warn_unless_honoured, entry)
        super().__init__(entry.name, entry.default, validate=check, on_update=check)
        self.entry = entry
        # Only these variables are certain to be meant for JAX.
        is_jaxs = entry.name.startswith("jax") and entry.default is not None
        value = from_environment(entry.name, None, type(entry.default)) if is_jaxs else None
        if value is not None:
            self._set(value)

    @property
    def value(self) -> Any:
        return self.seen_by(scope.caller())

    def seen_by(self, view: View | None) -> Any:
        return super().value if self.is_set else self.entry.default_in(view.as_of if view else None)

    def update(self, value: Any, view: View | None) -> None:
        """Putting back the default that was read asks for nothing, so it gives no warning."""
        self._value, self._is_updated = value, True
        if value != self.entry.default_in(view.as_of if view else None):
            _warn_unless_honoured(self.entry, value)


@cache
def settings() -> dict[str, RemovedSetting]:
    return {name: RemovedSetting(entry) for name, entry in _entries().items()}


def use(name: str) -> RemovedSetting | None:
    """The setting that a program asks for by name, if JAX has removed it."""
    if name in _entries():
        usage.note(_entries()[name])
    return settings().get(name)


def _warn_unless_honoured(entry: RemovedFlag, value: Any) -> None:
    if entry.honoured is None or value in entry.honoured or value == entry.default:
        return
    message = (
        f"jaxcompat cannot honour {entry.name}={value!r} on JAX {versions.installed()}. "
        f"{describe.what_changed(entry)} {describe.replacement(entry)}"
    )
    warnings.warn(message.strip(), RuntimeWarning, stacklevel=4)


def read_environment() -> None:
    """Warn about variables that cannot be honoured, even if the program never reads the config."""
    settings()


def __getattr__(name: str) -> Setting:
    if name.startswith("_") or name not in settings():
        raise AttributeError(f"{name} is not a flag that JAX {versions.installed()} has removed")
    return settings()[name]
