"""The text of a name stack, where a transformation only showed around a scope."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._jax import source_info_util


def without_empty_transformations(real: Callable[[Any], str], names: Any) -> str:
    length = len(names)
    while length and not isinstance(names.stack[length - 1], source_info_util.Scope):
        length -= 1
    return real(names[:length])
