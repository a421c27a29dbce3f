"""A view of JAX's config object that also has what was removed from it."""

from __future__ import annotations

from typing import Any

import jax

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Removed
from jaxcompat._jax import homes
from jaxcompat._legacy.config import removed_flags
from jaxcompat._runtime import flags, scope, usage

_REAL: Any = jax.config
_OLD_PRECISIONS = {"fastest": "bfloat16", "bfloat16_3x": "tensorfloat32"}


def update(name: str, val: Any) -> None:
    if setting := _removed(name):
        setting._set(val)
    elif name == "jax_default_matmul_precision":
        _REAL.update(name, _OLD_PRECISIONS.get(val, val))
    else:
        _REAL.update(name, val)


def read(name: str) -> Any:
    """Unlike JAX's `read`, this also answers for flags that have gained a context manager."""
    setting = _removed(name)
    return setting.value if setting else _REAL._read(name)


def check_exists(name: str) -> None:
    read(name)


def enable_omnistaging() -> None:
    """Omnistaging is always on."""


def disable_omnistaging() -> None:
    update("jax_omnistaging", False)


omnistaging_enabled = True


def _removed(name: str) -> Any:
    # A library may since have defined a flag of its own under the same name.
    return None if name in _REAL.meta else removed_flags.use(name)


class _Flags:
    def __getattr__(self, name: str) -> Any:
        return read(name)

    def __setattr__(self, name: str, value: Any) -> None:
        update(name, value)


FLAGS = _Flags()


class ConfigView:
    """Holds no state, so code that has JAX's own object sees the same flags."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        # Code that saves a flag and later puts it back must not leave today's default behind.
        if flag := flags.old_default_in_force(scope.caller(), name):
            return flag.old_default
        if name in vars(_REAL) or hasattr(type(_REAL), name):
            # A method that the instance holds was put there, as by `mock.patch.object`.
            is_replaced = name in vars(_REAL) and name != "FLAGS"
            return (
                _EXTENDED[name] if name in _EXTENDED and not is_replaced else getattr(_REAL, name)
            )
        if _removed(name):
            return removed_flags.value_seen_by(scope.caller(), name)
        for entry in index.at(f"jax.config.{name}"):
            if isinstance(entry, Removed) and entry.name != "config" and not hasattr(_REAL, name):
                usage.note(entry)
                return homes.first(entry.path, entry.homes)
        return getattr(_REAL, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(_REAL, name, value)

    def __delattr__(self, name: str) -> None:
        delattr(_REAL, name)

    def __dir__(self) -> list[str]:
        return sorted({*dir(_REAL), *index.in_module("jax.config"), *removed_flags.settings()})

    def __repr__(self) -> str:
        return repr(_REAL)

    def __reduce__(self) -> str:
        return "config"

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(_REAL)


_EXTENDED = {"update": update, "read": read, "FLAGS": FLAGS}
config = ConfigView()


def view_of(real: Any) -> ConfigView:
    return config


class _OldState:
    """The private object of a flag, with the value that old code's calls get."""

    def __init__(self, state: Any) -> None:
        self._state = state
        self._name = getattr(state, "name", None) or state._name  # JAX 0.6 has only the latter.

    @property
    def value(self) -> Any:
        view, name = scope.caller(), self._name
        if name in removed_flags.settings():
            return removed_flags.value_seen_by(view, name)
        flag = flags.old_default_in_force(view, name)
        return flag.old_default if flag else self._state.value

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._state(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._state, name)


def state_with_old_default(real: Any) -> _OldState:
    return _OldState(real)


def update_of_any_flag(real: Any) -> Any:
    return update
