"""Empty arrays, and what counts as a scalar."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.old_results.handlers import (
    Function,
    for_old_signature,
)


def zeros(real: Function, /, *args: Any, **kwargs: Any) -> jax.Array:
    return jnp.zeros_like(real(*args, **kwargs))


@for_old_signature
def isscalar(real: Function, element: Any) -> Any:
    if isinstance(element, jax.Array):
        return element.ndim == 0 and element.weak_type
    return False if isinstance(element, np.ndarray) else NotImplemented
