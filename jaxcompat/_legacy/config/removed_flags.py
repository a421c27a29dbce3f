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
from jaxcompat._catalog.releases import release
from jaxcompat._jax import versions
from jaxcompat._legacy.config.settings import Setting, from_environment
from jaxcompat._runtime import usage
from jaxcompat._runtime.view import View


@cache
def _entries() -> dict[str, RemovedFlag]:
    return {
        entry.name: entry
        for entry in index.in_namespace(index.PROCESS_WIDE)
        if isinstance(entry, RemovedFlag) and entry.is_changed_on(versions.installed())
    }


@cache
def settings() -> dict[str, Setting]:
    return {name: _setting(entry) for name, entry in _entries().items()}


def use(name: str) -> Setting | None:
    """The setting that a program asks for by name, if JAX has removed it."""
    if name in _entries():
        usage.note(_entries()[name])
    return settings().get(name)


def value_seen_by(view: View | None, name: str) -> Any:
    """Old code gets the behaviour of its own release's default, and so reads that default."""
    setting, earlier = settings()[name], _entries()[name].earlier_default
    is_earlier = earlier and view and view.as_of and view.as_of < release(earlier[0])
    return earlier[1] if earlier and is_earlier and not setting.is_set else setting.value


def _setting(entry: RemovedFlag) -> Setting:
    check = partial(_warn_unless_honoured, entry)
    setting = Setting(entry.name, entry.default, validate=check, on_update=check)
    # Only these variables are certain to be meant for JAX.
    is_jaxs = entry.name.startswith("jax") and entry.default is not None
    if is_jaxs and (value := from_environment(entry.name, None, type(entry.default))) is not None:
        setting._set(value)
    return setting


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
