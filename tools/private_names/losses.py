"""Whether old code still gets a name, on the installed JAX."""

from __future__ import annotations

import warnings
from functools import cache
from types import ModuleType
from typing import NamedTuple

from jaxcompat._catalog.releases import Release
from jaxcompat._runtime import resolve
from jaxcompat._runtime.placeholders import is_placeholder
from jaxcompat._runtime.view import View


class Loss(NamedTuple):
    path: str
    kind: str
    """`missing` or `placeholder`."""


@cache
def loss_of(path: str, as_of: Release) -> Loss | None:
    """The first step along the path that fails. Members of classes are not followed."""
    view, (module, *names) = View(as_of), path.split(".")
    for name in names:
        step = f"{module}.{name}"
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                value = resolve.lookup(view, module, name)
        except (AttributeError, ImportError):
            value = _submodule(view, step)
            if value is None:
                return Loss(step, "missing")
        if is_placeholder(value):
            return Loss(step, "placeholder")
        if not isinstance(value, ModuleType | resolve.ModulePath):
            return None
        module = value.__name__ if isinstance(value, ModuleType) else str(value)
    return None


def _submodule(view: View, path: str) -> object:
    try:
        return (
            resolve.ModulePath(path) if resolve.stand_in(view, path) else resolve.own_module(path)
        )
    except ModuleNotFoundError as error:
        # It is there, and needs a package such as TensorFlow.
        return None if str(error.name).startswith("jax") else path
