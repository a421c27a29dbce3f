"""One line on what changed and what to do, for the error that a program ended with."""

from __future__ import annotations

import re
import sys
from datetime import timedelta
from pathlib import Path
from traceback import format_exception_only, walk_tb

from jaxcompat._catalog import dates, describe, messages
from jaxcompat._catalog.model import Backport, NewForm
from jaxcompat._era import distribution_of, era_of_dependency, installed_jax
from jaxcompat._era.dependencies import uses_jax
from jaxcompat._era.model import printable
from jaxcompat._era.revived import this_environment
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import resolve, scope
from jaxcompat._runtime.view import View

_FAR_NEWER = timedelta(days=548)


def hint_for(error: Exception) -> str | None:
    modules = (frame.f_globals for frame, _ in walk_tb(error.__traceback__))
    askers = [each for each in modules if not scope.is_internal(each)]
    hint = _lost_home(error) or _known_change(error)
    hint = hint or (None if this_environment() else _newer_library(error, askers))
    return hint and printable(" ".join(hint.split()))


def _lost_home(error: Exception) -> str | None:
    """Where the module is no package, `from m import x` drops our reason for the failure."""
    named = re.match(r"cannot import name '(\w+)' from '(jax(lib)?\b[\w.]*)'", str(error))
    try:
        if named and isinstance(error, ImportError):
            resolve.lookup(View(), named[2], named[1])
    except AttributeError as reason:
        return str(reason) if isinstance(reason, homes.MissingHomeError) else None
    return None


def _known_change(error: Exception) -> str | None:
    message = "".join(format_exception_only(error))
    # Our own errors already say it.
    for entry in () if "jaxcompat" in message else messages.changes_behind(message):
        if versions.has_changed(entry) != isinstance(entry, Backport | NewForm):
            words = [describe.what_changed(entry), describe.replacement(entry)]
            return " ".join([*words, f"See `jaxcompat explain {entry.path}`."])
    return None


def _newer_library(error: Exception, askers: list[scope.Asker]) -> str | None:
    """The library is the one that lacks a name, or else the one that failed."""
    for package in (_owner(error), *map(scope.package_of, askers[-1:])):
        file = Path(getattr(sys.modules.get(package), "__file__", None) or "")
        library = distribution_of(file) if file.name else None
        callers = [asker for asker in askers if scope.package_of(asker) != package]
        view = scope.view_of(callers[-1]) if callers else None
        if not (library and uses_jax(library, file) and view and view.as_of):
            continue
        written = dates.released_on(view.as_of)
        built = era_of_dependency(library).date or dates.released_on(installed_jax())
        if built - written > _FAR_NEWER:
            return (
                f"{library} is much newer than the code that calls it, which is from "
                f"{written.year}. `jaxcompat revive` installs the libraries of the code's day."
            )
    return None


def _owner(error: Exception) -> str:
    """The package that lacks what the code asked of it."""
    module = ""
    if isinstance(error, ImportError):
        module = error.name or ""
    elif isinstance(error, AttributeError):
        owner = error.obj if isinstance(error.obj, type) else type(error.obj)
        named = re.match(r"module '([\w.]+)'", str(error))
        module = named[1] if named else owner.__module__
    return module.partition(".")[0]
