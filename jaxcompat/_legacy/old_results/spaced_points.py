"""`linspace` before it was compiled, and `logspace` with several bases."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.old_results.handlers import (
    Function,
    for_old_signature,
    is_known_scalar,
    kind_of,
)


def _with_integers_made_by(to_integer: Function) -> Function:
    """The rounding of each step decides which integer a point is cut to."""

    @for_old_signature
    def linspace(
        real: Function,
        /,
        start: Any,
        stop: Any,
        num: int = 50,
        endpoint: bool = True,
        retstep: bool = False,
        dtype: Any = None,
        axis: int = 0,
    ) -> Any:
        is_whole = dtype is not None and jnp.issubdtype(dtype, jnp.integer)
        points, step = real(start, stop, num, endpoint, True, None if is_whole else dtype, axis)
        dtype = dtype if is_whole else points.dtype
        has_known_ends = all(
            is_known_scalar(end) and kind_of(end) in "iuf" for end in (start, stop)
        )
        if num > 1 and has_known_ends and kind_of(step) == "f":
            first, last, parts = np.array([start, stop, num - bool(endpoint)], step.dtype)
            counts = np.arange(num, dtype=step.dtype)
            if is_whole:
                points = first + counts * ((last - first) / parts)
            else:
                points = first * (1 - counts / parts) + last * (counts / parts)
        points = jnp.asarray(to_integer(points) if is_whole else points, dtype)
        return (points, step) if retstep else points

    return linspace


rounded_down = _with_integers_made_by(jnp.floor)
truncated = _with_integers_made_by(jnp.trunc)


@for_old_signature
def with_a_base_for_each_point(
    real: Function,
    /,
    start: Any,
    stop: Any,
    num: int = 50,
    endpoint: bool = True,
    base: Any = 10.0,
    dtype: Any = None,
    axis: int = 0,
) -> Any:
    if not np.ndim(base):
        return NotImplemented
    dtype = dtype or jnp.result_type(start, stop, float)
    return jnp.power(base, jnp.linspace(start, stop, num, endpoint, axis=axis)).astype(dtype)
