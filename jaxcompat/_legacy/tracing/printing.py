"""The `pp_*` functions before they needed a context and settings."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._jax import core


def with_default_context(real: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
    given = [*args, *options.values()]
    if any(isinstance(each, core.JaxprPpSettings) for each in given):
        return NotImplemented
    if not any(isinstance(each, core.JaxprPpContext) for each in given):
        args = (*args, core.JaxprPpContext())
    return real(*args, core.JaxprPpSettings(**options))
