"""Changes how the class statements of some modules run. This file must not import JAX."""

from __future__ import annotations

import builtins
from collections.abc import Callable

from jaxcompat._runtime import scope

Builder = Callable[..., type]
Change = Callable[[Builder, scope.Asker], Builder]
"""Gives the function that is to build a class of the asking module, from the one that would."""

_build_class: Builder = builtins.__build_class__
_changes: list[Change] = []


class _ClassStatement:
    @property
    def __call__(self) -> Builder:
        """Other code goes straight to Python's function, since some metaclasses count frames."""
        build, asker = _build_class, scope.asker()
        for change in _changes:
            build = change(build, asker)
        return build


def add(change: Change) -> None:
    _changes.append(change)
    builtins.__build_class__ = _ClassStatement()
