"""Finds an object at the first of its homes, and explains when it has none."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Homes, as_homes
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions


class MissingHomeError(AttributeError):
    """The installed JAX has none of the places that jaxcompat knows for something."""


def attribute(module: Any, name: str) -> Any:
    """Reads JAX's own attribute, without the warning that a deprecated one gives."""
    if isinstance(module, ModuleType) and name in vars(module):
        return vars(module)[name]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return getattr(module, name)


def load(path: str) -> Any:
    """Loads the object at a dotted path, as its own package has it."""
    owner_path, _, name = path.rpartition(".")
    if not owner_path:
        return import_module(path)
    if path.startswith("jaxcompat.") and path in sys.modules:
        return import_module(path)
    if owner_path in sys.modules:
        owner = import_module(owner_path)
    else:
        owner = load(owner_path) if owner_path != "jaxcompat" else sys.modules[owner_path]
    try:
        return attribute(owner, name)
    except AttributeError:
        if not hasattr(owner, "__path__"):
            raise
    return import_module(path)


def first(wanted: str, homes: Homes, loader: Callable[[str], Any] = load) -> Any:
    """Loads the object from the first home that the installed releases have."""
    cause: Exception | None = None
    for home in filter(versions.holds, as_homes(homes)):
        try:
            return loader(home.path)
        except Exception as error:
            if not is_misfit(error):
                raise
            cause = error
    raise missing(wanted, cause) from cause


def is_misfit(error: Exception) -> bool:
    """Tells whether an error from our code may mean that JAX is not as that code expects.

    On a known release that can only be a missing name, and anything else is a bug to show.
    """
    if isinstance(error, versions.UnsupportedJaxError):
        return False
    return isinstance(error, AttributeError | ImportError) or versions.is_ahead_of_catalog()


def _root_cause(error: BaseException | None) -> BaseException | None:
    while isinstance(error, MissingHomeError):
        error = error.__cause__
    return error


def lacks_optional_package(error: Exception) -> bool:
    """Tells whether a part of JAX failed to load for want of an optional package."""
    cause = _root_cause(error)
    package = (cause.name or "").partition(".")[0] if isinstance(cause, ModuleNotFoundError) else ""
    return package not in ("", "jax", "jaxlib", "jaxcompat")


def missing(wanted: str, cause: BaseException | None) -> MissingHomeError:
    cause = _root_cause(cause)
    problem = f"jaxcompat cannot provide {wanted} on JAX {versions.installed()} with jaxlib "
    problem += f"{versions.installed('jaxlib')}" + (f" ({cause})." if cause else ".")
    if versions.is_ahead_of_catalog():
        return MissingHomeError(
            f"{problem} This jaxcompat knows JAX up to {NEWEST}: upgrade jaxcompat, "
            f"or install 'jax<={NEWEST}'."
        )
    name = wanted.rpartition(" ")[2]  # `wanted` may be a phrase, such as "the old jax.jit".
    return MissingHomeError(
        f"{problem} See `jaxcompat explain {name}` for the releases that have it."
    )
