"""Old forms of `cross` and `solve`."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function


def planar_cross(
    real: Function,
    a: Any,
    b: Any,
    axisa: int = -1,
    axisb: int = -1,
    axisc: int = -1,
    axis: int | None = None,
) -> Any:
    """A vector of two components lies in the plane z = 0."""
    if axis is not None:
        axisa = axisb = axisc = axis
    lengths = _length(a, axisa), _length(b, axisb)
    if lengths not in ((2, 2), (2, 3), (3, 2)):
        return NotImplemented
    a, b = jnp.moveaxis(a, axisa, -1), jnp.moveaxis(b, axisb, -1)
    if lengths == (2, 2):
        return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
    return real(_in_space(a), _in_space(b), axisc=axisc)


def _length(vectors: Any, axis: int) -> int | None:
    shape = getattr(vectors, "shape", ())
    return shape[axis] if -len(shape) <= axis < len(shape) else None


def _in_space(vectors: Any) -> Any:
    return jnp.pad(vectors, [(0, 0)] * (vectors.ndim - 1) + [(0, 3 - vectors.shape[-1])])


def symmetric_positive(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "sym_pos" not in kwargs:
        return NotImplemented
    if kwargs.pop("sym_pos"):
        kwargs["assume_a"] = "pos"
    return real(*args, **kwargs)


def batch_of_vectors(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Reads `b` as a batch of vectors, but only where JAX cannot read it as matrices."""
    if len(args) < 2 or not all(hasattr(operand, "shape") for operand in args[:2]):
        return NotImplemented
    a, b, *others = args
    if not 1 < b.ndim == a.ndim - 1 or b.shape[-1] != a.shape[-1] or _are_matrices(a, b):
        return NotImplemented
    return real(a, b[..., None], *others, **kwargs)[..., 0]


def _are_matrices(a: Any, b: Any) -> bool:
    try:
        np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    except ValueError:
        return False
    return bool(b.shape[-2] == a.shape[-1])
