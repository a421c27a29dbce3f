"""Argument handling that several backports share."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import Array

from jaxcompat._jax import versions
from jaxcompat._runtime.placeholders import UnavailableError


def inexact(*values: Any) -> list[Array]:
    """The values in their common floating-point or complex type."""
    dtype = jnp.result_type(*values)
    if not jnp.issubdtype(dtype, jnp.inexact):
        dtype = jnp.result_type(float) if dtype.itemsize == 8 else jnp.dtype("float32")
    arrays = map(jnp.asarray, values)
    return [array if array.dtype == dtype else array.astype(dtype) for array in arrays]


def needs_jax(what: str, release: str) -> UnavailableError:
    return UnavailableError(
        f"{what} needs JAX {release} or newer; {versions.installed()} is installed."
    )
