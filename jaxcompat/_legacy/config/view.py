"""A view of JAX's config object that also has what was removed from it."""

from __future__ import annotations

from functools import partial
from typing import Any

import jax

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Removed
from jaxcompat._catalog.releases import Release
from jaxcompat._jax import homes
from jaxcompat._legacy.config import removed_flags
from jaxcompat._runtime import flags, scope, usage
from jaxcompat._runtime.view import View

_REAL: Any = jax.config
_OLD_PRECISIONS = {"fastest": "bfloat16", "bfloat16_3x": "tensorfloat32"}


def update(name: str, val: Any, *, view: View | None = None) -> None:
    if setting := _removed(name):
        setting.update(val, view or scope.caller())
    elif name == "jax_default_matmul_precision":
        _REAL.update(name, _OLD_PRECISIONS.get(val, val))
    else:
        _REAL.update(name, val)


def read(name: str) -> Any:
    """Unlike JAX's `read`, this also answers for flags that have gained a context manager."""
    return _read(name, scope.caller())


def _read(name: str, view: View | None) -> Any:
    # Code that saves a flag and later puts it back must not leave today's default behind.
    if flag := flags.old_default_in_force(view, name):
        return flag.old_default
    setting = _removed(name)
    return setting.seen_by(view) if setting else _REAL._read(name)


def _values(view: View | None) -> dict[str, Any]:
    """Code asks it which flags there are, so it has only the removed ones that the era had."""
    values: dict[str, Any] = _REAL.values
    old = {
        name: setting.seen_by(view)
        for name, setting in removed_flags.settings().items()
        if name not in values and (setting.is_set or (view and view.had(setting.entry)))
    }
    for name in values:
        if flag := flags.old_default_in_force(view, name):
            old[name] = flag.old_default
    return values | old if old else values


def check_exists(name: str) -> None:
    read(name)


def enable_omnistaging() -> None:
    """Omnistaging is always on."""


def disable_omnistaging() -> None:
    update("jax_omnistaging", False)


omnistaging_enabled = True


def _removed(name: str) -> removed_flags.RemovedSetting | None:
    # A library may since have defined a flag of its own under the same name.
    return None if name in _REAL.meta else removed_flags.use(name)


class _Flags:
    def __init__(self, view: View | None = None) -> None:
        vars(self)["_view"] = view

    def __getattr__(self, name: str) -> Any:
        return _read(name, vars(self).get("_view") or scope.caller())

    def __setattr__(self, name: str, value: Any) -> None:
        update(name, value, view=self._view or scope.caller())


FLAGS = _Flags()


class ConfigView:
    """Holds no flags, so code that has JAX's own object sees the same ones."""

    __slots__ = ("_extended", "_view")

    def __init__(self, era: Release | None) -> None:
        """If `era` is None, the object follows the era of the code that reads it."""
        view = View(era) if era else None
        extended = {"update": update, "read": read, "FLAGS": FLAGS}
        if view:
            extended = {
                "update": partial(update, view=view),
                "read": partial(_read, view=view),
                "FLAGS": _Flags(view),
            }
        object.__setattr__(self, "_view", view)
        object.__setattr__(self, "_extended", extended)

    def __getattr__(self, name: str) -> Any:
        view = self._view or scope.caller()
        if flag := flags.old_default_in_force(view, name):
            return flag.old_default
        if name == "values":
            return _values(view)
        if name in vars(_REAL) or hasattr(type(_REAL), name):
            # A method that the instance holds was put there, as by `mock.patch.object`.
            is_replaced = name in vars(_REAL) and name != "FLAGS"
            is_extended = name in self._extended and not is_replaced
            return self._extended[name] if is_extended else getattr(_REAL, name)
        if setting := _removed(name):
            return setting.seen_by(view)
        if name == "FLAGS" and self._view:
            usage.note(index.at("jax.config.FLAGS")[0])
            return self._extended[name]
        for entry in index.in_module("jax.config").get(name, ()):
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

    def __reduce__(self) -> str | tuple[object, ...]:
        return (view_of, (None, self._view.as_of)) if self._view else "config"

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(_REAL)


config = ConfigView(None)
_by_era: dict[Release | None, ConfigView] = {None: config}


def view_of(real: Any, era: Release | None) -> ConfigView:
    return _by_era.setdefault(era, ConfigView(era))


class _OldState:
    """The private object of a flag, with the value that old code's calls get."""

    def __init__(self, state: Any) -> None:
        self._state = state
        self._name = getattr(state, "name", None) or state._name  # JAX 0.6 has only the latter.

    @property
    def value(self) -> Any:
        view, name = scope.caller(), self._name
        if name in removed_flags.settings():
            return removed_flags.settings()[name].seen_by(view)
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
