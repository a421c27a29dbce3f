"""Old flag defaults.

The program's are set for the process. A package that `only` picks out, and a dated mirror, get
theirs around each call.
"""

from __future__ import annotations

import os
import sys
from dataclasses import replace
from functools import cache, partial, wraps
from types import FunctionType
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._catalog.model import FlagDefault
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import scope, usage
from jaxcompat._runtime.view import View

_watched: dict[FlagDefault, Any] = {}
_old_in_process: set[FlagDefault] = set()


@cache
def changed_defaults() -> list[FlagDefault]:
    """Lists the flags whose default has changed, except those that the environment sets."""
    entries = index.in_namespace(index.PROCESS_WIDE)
    flags = [entry for entry in entries if isinstance(entry, FlagDefault)]
    if versions.is_ahead_of_catalog():
        flags += _turned_since_the_catalog()
    return [f for f in flags if versions.has_changed(f) and f.name.upper() not in os.environ]


def _turned_since_the_catalog() -> list[FlagDefault]:
    """JAX has a flag for another `uniform`. If that becomes the default, every sampler changes."""
    from jaxcompat._jax import config

    state = getattr(config, "legacy_random_uniform", None)
    if getattr(state, "value", True):
        return []
    like: Any = index.process_wide("jax.config.jax_threefry_partitionable")[0]
    path = "jax.config.jax_legacy_random_uniform"
    return [replace(like, path=path, release=str(NEWEST), old_default=True)]


def watch(is_late: bool) -> None:
    """Starts to notice the program's own settings. If `is_late`, it may have made some already."""
    for flag in changed_defaults():
        if flag in _watched:
            continue
        try:
            from jaxcompat._jax.flag_watch import WatchedFlag

            _watched[flag] = WatchedFlag(flag.name, bool(flag.old_default), _is_asked_by_jax)
        except Exception as error:
            if not versions.is_ahead_of_catalog():
                raise
            _watched[flag] = error  # For the first old call to raise.
            continue
        if is_late and not _watched[flag].is_updated:
            from jaxcompat._runtime import earlier_updates

            found = earlier_updates.updates_of(flag.name, flag.old_default)
            _watched[flag].is_updated, _watched[flag].doubt = found


def _is_asked_by_jax() -> bool:
    return scope.calling_module(2).startswith("jax.")


def follow(program: View | None) -> None:
    """Give the process the program's defaults, where the program has not set the flag itself."""
    for flag, watched in _watched.items():
        is_old = program is not None and program.had(flag)
        if isinstance(watched, Exception) or watched.is_updated or watched.doubt:
            continue
        if is_old != (flag in _old_in_process):
            watched.set_default(flag.old_default if is_old else watched.todays_default)
            (_old_in_process.add if is_old else _old_in_process.remove)(flag)


def _set_per_call(view: View) -> list[FlagDefault]:
    if view.as_of is None and view.program is None:
        return []
    if not view.shares_stream:
        return [f for f in changed_defaults() if view.had(f) or View(view.program).had(f)]
    # Listeners want to hear of each call. A view from a pickle may be another process's.
    is_left = [f for f in changed_defaults() if usage.listeners or f not in _old_in_process]
    return list(filter(view.had, is_left))


def old_default_in_force(view: View | None, name: str) -> FlagDefault | None:
    """Returns the flag's entry if this view's calls get another value than JAX reports."""
    for flag in filter(view.had, _set_per_call(view)) if view else ():
        if flag.name == name and not getattr(_watched.get(flag), "is_set_by_program", True):
            return flag
    return None


@cache
def _governed() -> set[str]:
    return {path for flag in changed_defaults() for path in flag.governs}


def governed_names(module: str) -> list[str]:
    """Lists the names in a module whose results depend on a flag."""
    governed = _governed()
    if not any(path.startswith(module) for path in governed):
        return []
    return [
        name
        for name, value in vars(sys.modules[module]).items()
        if callable(value) and name[0] != "_" and governed & {module, f"{module}.{name}"}
    ]


def governing(view: View, path: str) -> list[FlagDefault]:
    """Lists the flags that each call to the function at `path` has to set."""
    if not path.startswith("jax."):
        return []
    return [f for f in _set_per_call(view) if {path, path.rpartition(".")[0]} & {*f.governs}]


def reach(view: View, package: str) -> bool:
    """Tells whether any flag governs `package` or something below it."""
    governed = (path for flag in _set_per_call(view) for path in flag.governs)
    return any(f"{path}.".startswith(f"{package}.") for path in governed)


def under_default(flag: FlagDefault, function: Any, is_old: bool = True) -> Any:
    """Wraps `function` so that it runs with the flag's old default, or with today's."""
    if isinstance(function, type) or not callable(function):
        return function
    watch(is_late=True)
    watched = _watched[flag]

    def call(*args: Any, **kwargs: Any) -> Any:
        if isinstance(watched, Exception):
            raise homes.missing(f"the old default of {flag.name}", watched)
        if watched.is_set_by_program:
            return function(*args, **kwargs)
        if watched.doubt:
            raise RuntimeError(
                f"jaxcompat cannot tell whether {watched.doubt} set {flag.name}, because JAX was "
                "imported first and keeps no record. Put jaxcompat's line above every import of "
                f"JAX, or set the flag after it, or set {flag.name.upper()} in the environment."
            )
        with watched.setting(flag.old_default if is_old else watched.todays_default):
            result = function(*args, **kwargs)
        if is_old:
            usage.note(flag)
        return _carried_into(flag, result, is_old)

    return call


def _carried_into(flag: FlagDefault, result: Any, is_old: bool) -> Any:
    """Wraps the functions in a result, because an initializer or a `stax` layer draws later."""
    if isinstance(result, FunctionType | partial):
        return wraps(result)(under_default(flag, result, is_old))
    if type(result) is tuple and result and isinstance(result[0], FunctionType | partial):
        return tuple(_carried_into(flag, each, is_old) for each in result)
    return result
