"""Functions that read integers differently now."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._legacy.old_results.handlers import (
    Function,
    all_integers,
    kind_of,
)


def isclose(real: Function, /, a: Any, b: Any, *args: Any, **kwargs: Any) -> Any:
    return jnp.equal(a, b) if all_integers(a, b) else NotImplemented


def allclose(real: Function, /, a: Any, b: Any, *args: Any, **kwargs: Any) -> Any:
    return jnp.equal(a, b).all() if all_integers(a, b) else NotImplemented


def packbits(real: Function, /, a: Any, *args: Any, **kwargs: Any) -> Any:
    return real(jnp.greater(a, 0), *args, **kwargs) if kind_of(a) == "i" else NotImplemented


def segment_sum_wrapping(
    real: Function,
    /,
    data: Any,
    segment_ids: Any,
    num_segments: Any = None,
    *args: Any,
    **kwargs: Any,
) -> jax.Array:
    ids = jnp.asarray(segment_ids)
    if num_segments is None:
        num_segments = max(int(ids.max()) + 1, -int(ids.min()))
    return real(data, ids % num_segments, num_segments, *args, **kwargs)
