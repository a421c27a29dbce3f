"""The first forms of mutable references in a jaxpr."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from jaxcompat._jax import core, effects


def ShapedArrayRef(shape: Sequence[int], dtype: Any, weak_type: bool = False) -> Any:
    return effects.shaped_array_ref(tuple(shape), np.dtype(dtype), weak_type)


def discharge_open_jaxpr(real: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
    if len(args) != 2:
        return NotImplemented
    pure = real(core.ClosedJaxpr(*args), **options)
    return pure.jaxpr, list(pure.consts)
