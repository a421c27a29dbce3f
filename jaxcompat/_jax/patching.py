"""Changing JAX's own objects, so that code which works without us goes on working."""

from __future__ import annotations

from collections.abc import Callable
from functools import update_wrapper
from traceback import walk_tb
from typing import Any

from jaxcompat._jax import homes, versions

Function = Callable[..., Any]

_INTERNAL = ("jax", "jaxlib", "jaxcompat", "importlib", "contextlib", "functools")
_wrapped: set[tuple[int, str]] = set()


def wrap(owner: Any, name: str, around: Callable[[Function], Function]) -> None:
    """Replace `owner.name` with `around(owner.name)`, unless that has been done."""
    if (id(owner), name) in _wrapped:
        return
    try:
        theirs = getattr(owner, name)
    except AttributeError as error:
        raise homes.missing(name, error) from error
    ours = around(theirs)
    if versions.is_ahead_of_catalog():
        ours = _falling_back(ours, theirs)
    # JAX pickles some of these by name.
    setattr(owner, name, update_wrapper(ours, theirs, updated=()))
    _wrapped.add((id(owner), name))


def _falling_back(ours: Function, theirs: Function) -> Function:
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return ours(*args, **kwargs)
        except Exception as error:
            if not is_our_failure(error):
                raise
        return theirs(*args, **kwargs)

    return call


def is_our_failure(error: Exception) -> bool:
    """Tells whether our code may have raised this because it does not fit the installed JAX.

    Not if the program's own code ran, since trying again would run that twice.
    """
    if not isinstance(error, homes.MissingHomeError) and not versions.is_ahead_of_catalog():
        return False
    modules = (str(frame.f_globals.get("__name__")) for frame, _ in walk_tb(error.__traceback__))
    is_of_the_kind = isinstance(error, AttributeError | ImportError | LookupError | TypeError)
    return is_of_the_kind and all(name.partition(".")[0] in _INTERNAL for name in modules)
