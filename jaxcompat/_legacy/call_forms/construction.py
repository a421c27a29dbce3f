"""What `jnp.array` and the functions built on it used to make of odd values."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function, converting
from jaxcompat._runtime.shortcut import idle_on_concrete_arrays


def _scalars_in(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _scalars_in(item)
    else:
        yield value


def _nan_for_none(value: Any) -> Any:
    if value is not None and not isinstance(value, list | tuple):
        return value
    if not any(scalar is None for scalar in _scalars_in(value)):
        return value
    return jax.tree_util.tree_map(
        lambda leaf: float("nan") if leaf is None else leaf,
        value,
        is_leaf=lambda node: node is None,
    )


none_as_nan = converting("object", 0, _nan_for_none, (list, tuple, type(None)))


@idle_on_concrete_arrays
def wrapping_integers(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """NumPy 1 wrapped a Python integer round to fit the dtype, where NumPy 2 refuses."""
    dtype = args[1] if len(args) > 1 else kwargs.get("dtype")
    if dtype is None or not args or not isinstance(args[0], int | list | tuple):
        return NotImplemented
    if not jnp.issubdtype(dtype, jnp.integer):
        return NotImplemented
    limits = jnp.iinfo(jax.dtypes.canonicalize_dtype(dtype))
    low, count = int(limits.min), 2**limits.bits

    def overflows(scalar: Any) -> bool:
        return isinstance(scalar, int) and not low <= scalar < low + count

    if not any(map(overflows, _scalars_in(args[0]))):
        return NotImplemented
    wrapped = jax.tree_util.tree_map(
        lambda leaf: (leaf - low) % count + low if overflows(leaf) else leaf, args[0]
    )
    return real(wrapped, *args[1:], **kwargs)


def wrapping_scalar_type(real: Function, scalar_type: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`jnp.uint32(-1)` and the like."""
    if len(args) != 1:
        return NotImplemented
    return wrapping_integers(lambda value, _: real(scalar_type, value), args[0], scalar_type.dtype)


def unequal_if_not_arrays(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    for operand in args[:2]:
        if not isinstance(operand, jax.Array | np.ndarray):
            try:
                jnp.asarray(operand)
            except (TypeError, ValueError):
                return False
    return NotImplemented


def none_in_scalar_type(real: Function, scalar_type: Any, /, *args: Any, **kwargs: Any) -> Any:
    return none_as_nan(partial(real, scalar_type), *args, **kwargs)


def _in_native_order(value: Any) -> Any:
    is_swapped = isinstance(value, np.ndarray) and not value.dtype.isnative
    return value.astype(value.dtype.newbyteorder("=")) if is_swapped else value


any_byte_order = converting("object", 0, _in_native_order)


def none_for_own_dtype(real: Function, /, operand: Any, new_dtype: Any = None) -> Any:
    return real(operand, jnp.result_type(operand)) if new_dtype is None else NotImplemented
