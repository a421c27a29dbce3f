"""Keeps our wrappers out of what JAX and Python tell the user."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import TracebackType
from typing import Any

from jaxcompat._jax import homes, source_info_util

_FOLDER = sys.modules["jaxcompat"].__path__[0] + os.sep
_WRAPPERS = _FOLDER + "_runtime"


@cache
def hide_from_jax() -> None:
    """Hides our files, so that equations and JAX's errors name the user's line."""
    with suppress(homes.MissingHomeError):
        source_info_util.register_exclusion(_FOLDER)


def hidden(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps `function` so that its errors have the traceback of a direct call to JAX."""
    hide_from_jax()

    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except Exception as error:
            # From Python 3.11 on, a bare `raise` keeps the traceback that was assigned.
            error.__traceback__ = _below_ours(error.__traceback__)
            raise

    return call


def _below_ours(traceback: TracebackType | None) -> TracebackType | None:
    """Drops our wrappers' frames. Those of legacy code stay, since it may have caused the error."""
    rest = traceback
    while rest is not None and rest.tb_frame.f_code.co_filename.startswith(_WRAPPERS):
        rest = rest.tb_next
    return rest
