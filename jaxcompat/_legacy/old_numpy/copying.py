"""`copy=False` as NumPy 1 meant it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


def copy_if_needed(real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("copy", True) is not False:
        return NotImplemented
    return real(*args, **{**kwargs, "copy": None})
