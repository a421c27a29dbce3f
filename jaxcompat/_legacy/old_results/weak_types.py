"""Results from before 0.2.10, which were never weakly typed."""

from __future__ import annotations

from typing import Any

from jax import lax

from jaxcompat._legacy.old_results.handlers import Function, kind_of


def never_weak(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    for operand in args:
        if getattr(operand, "weak_type", True) is False and kind_of(operand) == "f":
            return NotImplemented  # It settles the dtype already.
    result = real(*args, **kwargs)
    is_weak = getattr(result, "weak_type", False)
    return lax.convert_element_type(result, result.dtype) if is_weak else result
