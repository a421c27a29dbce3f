"""Gives back what old projects use of the libraries that `revive` moves to a later release.

`quirks.RESTORED` has a module of each library call a function here, once that module has loaded.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any


def add(holder: Any, name: str, value: object) -> None:
    """A release that still has the name keeps its own."""
    if not hasattr(holder, name):
        setattr(holder, name, value)


def rename_keywords(holder: Any, name: str, **renamed: str | None) -> None:
    """A keyword whose new name is None is dropped."""
    real: Callable[..., Any] = getattr(holder, name)

    @wraps(real)
    def with_old_keywords(*args: Any, **kwargs: Any) -> Any:
        given = ((renamed.get(key, key), value) for key, value in kwargs.items())
        return real(*args, **{key: value for key, value in given if key})

    setattr(holder, name, with_old_keywords)
