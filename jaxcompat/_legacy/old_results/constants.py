"""Arrays of constants that keep their values under `jit`."""

from __future__ import annotations

from typing import Any

import jax
import numpy as np

from jaxcompat._jax import core
from jaxcompat._legacy.old_results.handlers import Function


def _is_on_host(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_on_host, value))
    return isinstance(value, int | float | complex | range | np.ndarray | np.generic)


def _stays_concrete(value: Any) -> bool:
    """A list that held a JAX array was stacked, which was traced."""
    is_whole_array = isinstance(value, jax.Array) and not isinstance(value, jax.core.Tracer)
    return not core.trace_state_clean() and (is_whole_array or _is_on_host(value))


def concrete_array(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if not args or not _stays_concrete(args[0]):
        return NotImplemented
    with core.eval_context():
        return real(*args, **kwargs)


def concrete_range(
    real: Function, /, start: Any, stop: Any = None, step: Any = None, *args: Any, **kwargs: Any
) -> Any:
    """A range from zero was staged even then."""
    bounds = [each for each in (start, stop, step) if each is not None]
    if len(bounds) == 1 or not _stays_concrete(bounds):
        return NotImplemented
    with core.eval_context():
        return real(start, stop, step, *args, **kwargs)


def concrete_scalar(real: Function, scalar_type: Any, /, *args: Any, **kwargs: Any) -> Any:
    return concrete_array(lambda *a, **k: real(scalar_type, *a, **k), *args, **kwargs)
