"""Ranks, and the statistics of no observations."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.old_results.handlers import Function, for_old_signature


def whole_ranks(real: Function, /, a: Any, method: str = "average", **kwargs: Any) -> Any:
    return NotImplemented if method == "average" else real(a, method, **kwargs).astype(int)


def mode_of_nothing(real: Function, /, a: Any, *args: Any, **kwargs: Any) -> Any:
    if np.size(a):
        return NotImplemented
    result = real(a, *args, **kwargs)
    return result._replace(count=jnp.full(result.count.shape, jnp.nan, float))


@for_old_signature
def covariance_of_nothing(
    real: Function,
    /,
    m: Any,
    y: Any = None,
    rowvar: bool = True,
    bias: bool = False,
    ddof: int | None = None,
    fweights: Any = None,
    aweights: Any = None,
) -> Any:
    """An empty sum, divided by the degrees of freedom."""
    if np.size(m) or fweights is not None or aweights is not None:
        return NotImplemented
    freedom = -(int(not bias) if ddof is None else ddof)
    return jnp.zeros_like(real(m, y, rowvar)) / freedom
