"""`ops.Reshape(x, dimensions, new_sizes)` for the last jaxlibs that have a builder of their own."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax import jaxlib


def accept_dimensions() -> None:
    if not jaxlib.HAS_REAL_BUILDER:
        return
    ops = jaxlib.ops
    real = ops.Reshape

    def reshape(operand: Any, dimensions: Any = None, new_sizes: Any = None) -> Any:
        if dimensions is None or new_sizes is None:
            return real(operand, dimensions if new_sizes is None else new_sizes)
        return real(ops.Transpose(operand, dimensions), new_sizes)

    ops.Reshape = reshape
