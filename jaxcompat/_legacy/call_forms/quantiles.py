"""The old keywords of the quantile functions."""

from __future__ import annotations

from typing import Any

from jaxcompat._legacy.call_forms.arguments import Function


def unused_interpolation(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Wrappers pass on `interpolation=None` beside `method`."""
    if kwargs.pop("interpolation", "") is None:
        return real(*args, **kwargs)
    return NotImplemented
