"""Old flag defaults, set around the calls that old code makes and never for the process."""

from __future__ import annotations

import os
import sys
from functools import cache, partial, wraps
from importlib import import_module
from types import FunctionType
from typing import Any

from jaxcompat._catalog import index
from jaxcompat._catalog.model import FlagDefault
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import usage
from jaxcompat._runtime.view import View

_watched: dict[FlagDefault, Any] = {}


@cache
def changed_defaults() -> list[FlagDefault]:
    """The flags that the installed JAX has changed, less those that the environment sets."""
    entries = index.in_namespace(index.PROCESS_WIDE)
    flags = [entry for entry in entries if isinstance(entry, FlagDefault)]
    return [f for f in flags if versions.has_changed(f) and f.name.upper() not in os.environ]


def watch(is_late: bool) -> None:
    """Start to notice the program's own settings. `is_late` if it may have made some already."""
    for flag in changed_defaults():
        if flag in _watched:
            continue
        try:
            _watched[flag] = homes.load("jaxcompat._jax.flag_watch.WatchedFlag")(flag.name)
        except Exception as error:
            if not versions.is_ahead_of_catalog():
                raise
            _watched[flag] = error  # For the first old call to raise.
            continue
        if is_late:
            earlier = import_module("jaxcompat._runtime.earlier_updates")
            _watched[flag].is_updated |= earlier.has_updated(flag.name)


def _old_in(view: View) -> list[FlagDefault]:
    return [flag for flag in changed_defaults() if view.had(flag)] if view.as_of else []


def old_default_in_force(view: View | None, name: str) -> FlagDefault | None:
    """The entry for a flag that, for this view's calls, is not what JAX says it is."""
    for flag in _old_in(view) if view else ():
        if flag.name == name and not getattr(_watched.get(flag), "is_set_by_program", True):
            return flag
    return None


def governed_names(module: str) -> list[str]:
    """Those of a module's names that depend on some flag."""
    governed = {path for flag in changed_defaults() for path in flag.governs}
    if not any(path.startswith(module) for path in governed):
        return []
    return [
        name
        for name, value in vars(sys.modules[module]).items()
        if callable(value) and name[0] != "_" and governed & {module, f"{module}.{name}"}
    ]


def governing(view: View, path: str) -> list[FlagDefault]:
    """The flags that each call to the function at `path` has to set."""
    if path.startswith("numpy"):
        return []
    return [f for f in _old_in(view) if path in f.governs or path.rpartition(".")[0] in f.governs]


def reach(view: View, package: str) -> bool:
    """Whether any flag governs `package` or something below it."""
    governed = (path for flag in _old_in(view) for path in flag.governs)
    return any(f"{path}.".startswith(f"{package}.") for path in governed)


def under_old_default(flag: FlagDefault, function: Any) -> Any:
    if isinstance(function, type) or not callable(function):
        return function
    watch(is_late=True)
    watched = _watched[flag]

    def call(*args: Any, **kwargs: Any) -> Any:
        if isinstance(watched, Exception):
            raise homes.missing(f"the old default of {flag.name}", watched)
        if watched.is_set_by_program:
            return function(*args, **kwargs)
        with watched.setting(flag.old_default):
            result = function(*args, **kwargs)
        usage.note(flag)
        return _carried_into(flag, result)

    return call


def _carried_into(flag: FlagDefault, result: Any) -> Any:
    """An initializer, or a layer of `stax`, draws later, in the functions that it returns."""
    if isinstance(result, FunctionType | partial):
        return wraps(result)(under_old_default(flag, result))
    if type(result) is tuple and result and isinstance(result[0], FunctionType | partial):
        return tuple(_carried_into(flag, each) for each in result)
    return result
