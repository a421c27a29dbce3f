"""One line on what changed and what to do, for the error that a program ended with."""

from __future__ import annotations

import re
import sys
from datetime import timedelta
from pathlib import Path
from traceback import format_exception_only, walk_tb
from types import FrameType

from jaxcompat._catalog import dates, describe, messages
from jaxcompat._catalog.model import Backport, NewForm
from jaxcompat._era import distribution_of, era_of_dependency, installed_jax
from jaxcompat._era.dependencies import uses_jax
from jaxcompat._era.model import printable
from jaxcompat._era.revived import this_environment
from jaxcompat._jax import versions
from jaxcompat._runtime import scope

_FAR_NEWER = timedelta(days=548)


def hint_for(error: Exception) -> str | None:
    frames = [frame for frame, _ in walk_tb(error.__traceback__) if not scope.is_internal(frame)]
    hint = _known_change(error) or _newer_library(error, frames) or _missing_library(error)
    return hint and printable(" ".join(hint.split()))


def _known_change(error: Exception) -> str | None:
    message = "".join(format_exception_only(error))
    # Our own errors already say it.
    for entry in () if "jaxcompat" in message else messages.changes_behind(message):
        if versions.has_changed(entry) != isinstance(entry, Backport | NewForm):
            words = [describe.what_changed(entry), describe.replacement(entry)]
            return " ".join([*words, f"See `jaxcompat explain {entry.path}`."])
    return None


def _missing_library(error: Exception) -> str | None:
    name = error.name if isinstance(error, ModuleNotFoundError) else None
    if not name or "." in name or not this_environment():
        return None
    return f"to install the distribution that has {name}, run `jaxcompat revive --with NAME`."


def _newer_library(error: Exception, frames: list[FrameType]) -> str | None:
    """The library is the one that lacks a name, or else the one that failed."""
    for package in (_owner(error), *map(scope.package_of, frames[-1:])):
        file = Path(getattr(sys.modules.get(package), "__file__", None) or "")
        library = distribution_of(file) if file.name else None
        callers = [frame for frame in frames if scope.package_of(frame) != package]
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
