"""Softmax with a mask, which used to leave the masked places as they came."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._legacy.old_results.handlers import (
    Function,
    for_old_signature,
)


def _shifted(x: Any, axis: Any, where: Any, initial: Any) -> tuple[jax.Array, jax.Array]:
    """`x` less its peak, and the sum of the exponentials that `where` selects."""
    where = jnp.asarray(where, bool)
    initial = -jnp.inf if initial is None else initial
    peak = jnp.max(x, axis, where=where, initial=initial, keepdims=True)
    shifted = x - jax.lax.stop_gradient(peak)
    return shifted, jnp.exp(shifted).sum(axis, where=where, keepdims=True)


@for_old_signature
def softmax_unmasked(
    real: Function, x: Any, axis: Any = -1, where: Any = None, initial: Any = None
) -> Any:
    if where is None:
        return NotImplemented
    shifted, total = _shifted(x, axis, where, initial)
    return jnp.exp(shifted) / total


@for_old_signature
def log_softmax_unmasked(
    real: Function, x: Any, axis: Any = -1, where: Any = None, initial: Any = None
) -> Any:
    if where is None:
        return NotImplemented
    shifted, total = _shifted(x, axis, where, initial)
    return shifted - jnp.log(total)
