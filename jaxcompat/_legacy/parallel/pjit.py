"""What `pjit` used to accept."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax
import numpy as np

from jaxcompat._jax import arrays
from jaxcompat._legacy.parallel.compiled import InFrontOf

_MISPLACED = ("does not match the sharding", "Received incompatible devices")


def name_argument_numbers(real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    """`static_argnums` and `donate_argnums` came fourth and fifth, where others now are."""
    if len(args) not in (4, 5):
        return NotImplemented
    if not all(isinstance(number, int) for number in jax.tree_util.tree_leaves(args[3:])):
        return NotImplemented
    given = zip(("static_argnums", "donate_argnums"), args[3:], strict=False)
    numbers = {name: value for name, value in given if value not in (None, ())}
    return real(*args[:3], **numbers, **kwargs)


def reshard_arguments(real: Callable[..., Any], fun: Any, *args: Any, **kwargs: Any) -> Any:
    if not args and not {"in_shardings", "in_axis_resources"} & kwargs.keys():
        return NotImplemented
    return _Resharding(real(fun, *args, **kwargs), fun)


class _Resharding(InFrontOf):
    """Like the old `pjit`, it takes arguments that lie elsewhere by way of the host."""

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        try:
            return self._compiled(*args, **kwargs)
        except ValueError as error:
            if not any(complaint in str(error) for complaint in _MISPLACED):
                raise
        return self._compiled(*jax.tree_util.tree_map(_uncommitted, args), **kwargs)


def _uncommitted(value: Any) -> Any:
    is_local = isinstance(value, arrays.ArrayImpl) and value.is_fully_addressable
    return np.asarray(value) if is_local and value._committed and not value.weak_type else value
