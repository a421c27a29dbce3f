"""`ldexp`, which worked on the bits of its argument and so had no gradient."""

from __future__ import annotations

from typing import Any

import jax

from jaxcompat._legacy.old_results.handlers import Function, may_be_differentiated


def without_gradient(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if not may_be_differentiated(*args, *kwargs.values()):
        return NotImplemented
    return jax.lax.stop_gradient(real(*args, **kwargs))
