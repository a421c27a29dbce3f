"""`arange`, which NumPy computed on the host."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.old_results.handlers import Function, is_known_scalar, kind_of


def _on_host(start: Any, stop: Any, step: Any, dtype: Any, placement: dict[str, Any]) -> Any:
    given = [bound for bound in (start, stop, step) if bound is not None]
    if not all(map(is_known_scalar, given)):
        return NotImplemented
    dtype = jax.dtypes.canonicalize_dtype(jnp.result_type(*given) if dtype is None else dtype)
    # Whole numbers come out the same either way.
    if jnp.issubdtype(dtype, jnp.integer) and all(kind_of(bound) in "biu" for bound in given):
        return NotImplemented
    start, stop, step = (b if b is None else np.asarray(b)[()] for b in (start, stop, step))
    values = jnp.array(np.arange(start, stop, step, dtype=dtype))
    target = placement.get("out_sharding") or placement.get("device")
    return values if target is None else jax.device_put(values, target)


def _is_complex(*bounds: Any) -> bool:
    return "c" in map(kind_of, bounds)


def with_step(
    real: Function, /, start: Any, stop: Any = None, step: Any = None, dtype: Any = None, **to: Any
) -> Any:
    if step is None or _is_complex(start, stop, step):
        return NotImplemented
    return _on_host(start, stop, step, dtype, to)


def with_start(
    real: Function, /, start: Any, stop: Any = None, step: Any = None, dtype: Any = None, **to: Any
) -> Any:
    if stop is None or step is not None or (type(start) in (int, float) and start == 0):
        return NotImplemented
    return _on_host(start, stop, step, dtype, to)


def of_complex_numbers(
    real: Function, /, start: Any, stop: Any = None, step: Any = None, dtype: Any = None, **to: Any
) -> Any:
    if not _is_complex(start, stop, step):
        return NotImplemented
    return _on_host(start, stop, step, dtype, to)
