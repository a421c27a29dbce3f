"""Whose code a class is. This file must not import JAX, since it may be needed first."""

from __future__ import annotations

import sys

from jaxcompat._runtime import scope
from jaxcompat._runtime.view import View


def view_of_class(cls: type) -> View | None:
    """The view of the module that defines a class."""
    module = sys.modules.get(cls.__module__)
    spec = getattr(module, "__spec__", None)
    # Under `python -m`, the script has a real name too.
    names = [cls.__module__] if spec is None else [cls.__module__, spec.name]
    return scope.view_of_module(names, getattr(module, "__file__", None))
