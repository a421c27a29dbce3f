"""The Hurwitz zeta function, continued below 1, where XLA's gives NaN."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import scipy


@jax.jit
def _euler_maclaurin(s: jax.Array, a: jax.Array) -> jax.Array:
    terms = 8 if s.dtype == jnp.float32 else 16
    edge = a + terms
    bernoulli, largest = scipy.special.bernoulli(2 * terms), jnp.finfo(s.dtype).max
    rising, correction = s / edge, jnp.full_like(s, 0.5)
    for order in range(2, 2 * terms + 1, 2):
        correction += float(bernoulli[order] / scipy.special.factorial(order)) * rising
        # An overflow would meet the zero that `edge**-s` has then become.
        rising = jnp.minimum(rising * ((s + order - 1) / edge) * ((s + order) / edge), largest)
    head = sum((a + k) ** -s for k in range(terms))
    return head + edge ** (1 - s) / (s - 1) + edge**-s * correction


def continued(real: Callable[..., Any], x: Any, q: Any = None) -> Any:
    if q is None:
        return NotImplemented
    dtype = jax.eval_shape(real, x, q).dtype
    return _euler_maclaurin(*jnp.broadcast_arrays(jnp.asarray(x, dtype), jnp.asarray(q, dtype)))
