"""`rng_bit_generator` under `vmap`, where each key drew its own bits until 0.4.26."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._jax import batching


def _key_by_key(args: Sequence[Any], axes: Sequence[int], **params: Any) -> Any:
    draw = partial(jax.lax.rng_bit_generator_p.bind, **params)
    return jax.lax.map(draw, jnp.moveaxis(args[0], axes[0], 0)), (0, 0)


def draw_for_each_key() -> None:
    batching.primitive_batchers[jax.lax.rng_bit_generator_p] = _key_by_key
