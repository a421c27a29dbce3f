"""The operations that went with the Triton backend, for kernels that are interpreted.

The interpreter runs one program after another, so a load and a store are atomic together.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._jax import pallas
from jaxcompat._legacy.pallas.calls import TritonCompilerParams

CompilerParams = TritonCompilerParams
approx_tanh = jnp.tanh


def load(ref: Any, **options: Any) -> jax.Array:
    return pallas.load(ref, None, **options)


def store(ref: Any, val: Any, **options: Any) -> None:
    pallas.swap(ref, None, val, **options)


def _atomic(combine: Callable[[Any, Any], Any]) -> Callable[..., jax.Array]:
    def update(x_ref_or_view: Any, idx: Any, val: Any, *, mask: Any = None) -> jax.Array:
        old = pallas.load(x_ref_or_view, idx)
        new = jnp.broadcast_to(combine(old, val), old.shape).astype(old.dtype)
        return pallas.swap(x_ref_or_view, idx, new, mask=mask)

    return update


atomic_add = _atomic(jnp.add)
atomic_and = _atomic(jnp.bitwise_and)
atomic_max = _atomic(jnp.maximum)
atomic_min = _atomic(jnp.minimum)
atomic_or = _atomic(jnp.bitwise_or)
atomic_xchg = _atomic(lambda old, new: new)
atomic_xor = _atomic(jnp.bitwise_xor)


def atomic_cas(ref: Any, cmp: Any, val: Any) -> jax.Array:
    old = ref[...]
    ref[...] = jnp.where(old == cmp, val, old)
    return old


def max_contiguous(x: jax.Array, values: Any) -> jax.Array:
    """A hint to the compiler."""
    return x


def debug_barrier() -> None:
    """There is one thread to wait for."""


def dot(
    a: Any,
    b: Any,
    trans_a: bool = False,
    trans_b: bool = False,
    allow_tf32: bool | None = None,
    precision: Any = None,
) -> jax.Array:
    if allow_tf32 is not None:
        precision = "high" if allow_tf32 else "highest"
    sums = jnp.int32 if jnp.issubdtype(jnp.result_type(a, b), jnp.integer) else jnp.float32
    contracted = (0 if trans_a else 1,), (1 if trans_b else 0,)
    return jax.lax.dot_general(
        a, b, (contracted, ((), ())), precision, jnp.promote_types(sums, jnp.result_type(a, b))
    )
