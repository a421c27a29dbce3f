"""Functions that read complex numbers differently now."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.old_results.handlers import (
    Function,
    for_old_signature,
    kind_of,
    promote_to_inexact,
)
from jaxcompat._runtime.shortcut import idle_on_floats


def sign_of_leading_part(z: Any) -> jax.Array:
    """NumPy 1's sign of a complex number: that of its real part, unless that is zero."""
    real_part = jnp.real(z)
    return jnp.sign(jnp.where(real_part == 0, jnp.imag(z), real_part)).astype(jnp.result_type(z))


@idle_on_floats
@for_old_signature
def sign(real: Function, x: Any) -> Any:
    return sign_of_leading_part(x) if kind_of(x) == "c" else NotImplemented


@idle_on_floats
def astype(real: Function, /, x: Any, dtype: Any, *args: Any, **kwargs: Any) -> Any:
    if kind_of(x) != "c" or dtype is None or np.dtype(dtype) != bool:
        return NotImplemented
    return real(jnp.real(x), dtype, *args, **kwargs)


@for_old_signature
def geomspace(
    real: Function,
    start: Any,
    stop: Any,
    num: int = 50,
    endpoint: bool = True,
    dtype: Any = None,
    axis: int = 0,
) -> Any:
    if "c" not in (kind_of(start), kind_of(stop)):
        return NotImplemented
    first, last = promote_to_inexact(start, stop)
    # The spiral follows the principal logarithm, mirrored when both ends are on the left.
    mirror = jnp.where((first.real < 0) & (last.real < 0), -1, 1)
    logarithms = jnp.linspace(jnp.log(mirror * first), jnp.log(mirror * last), num, endpoint)
    return jnp.moveaxis(mirror * jnp.exp(logarithms), 0, axis).astype(dtype or first.dtype)


@for_old_signature
def sort_complex(real: Function, a: Any) -> Any:
    if np.ndim(a) < 2:
        return NotImplemented
    return jnp.moveaxis(real(jnp.moveaxis(jnp.asarray(a), 0, -1)), -1, 0)
