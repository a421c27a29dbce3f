"""Results that had another dtype, or were not weakly typed."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.old_results.handlers import (
    Function,
    all_integers,
    for_old_signature,
    is_numeric,
    promote_to_inexact,
)
from jaxcompat._runtime.shortcut import idle_on_floats


def _default_float() -> np.dtype[Any]:
    return jax.dtypes.canonicalize_dtype(float)


def _to_default_float(value: Any) -> jax.Array:
    return jnp.asarray(value, _default_float())


@idle_on_floats
def integers_as_default_floats(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Makes floats of integers, in a function whose positional arguments are all operands."""
    if not all_integers(*args):
        return NotImplemented
    all_weak = all(getattr(operand, "weak_type", isinstance(operand, int)) for operand in args)
    if not all_weak and _default_float() == "float32":
        return NotImplemented
    return real(*map(_to_default_float, args), **kwargs)


@idle_on_floats
def first_as_default_float(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Makes a float of an integer first argument. Only 64-bit mode shows the difference."""
    if not all_integers(*args[:1]) or _default_float() == "float32":
        return NotImplemented
    return real(_to_default_float(args[0]), *args[1:], **kwargs)


@idle_on_floats
def rounded_to_floats(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if not all_integers(*args[:1]):
        return NotImplemented
    return real(*promote_to_inexact(args[0]), *args[1:], **kwargs)


def _strengthened(array: jax.Array) -> jax.Array:
    is_weak_float = array.weak_type and jnp.issubdtype(array.dtype, jnp.inexact)
    return jnp.asarray(array, array.dtype) if is_weak_float else array


def strongly_typed(real: Function, /, *args: Any, **kwargs: Any) -> jax.Array:
    return _strengthened(real(*args, **kwargs))


def with_strong_quotient(real: Function, /, *args: Any, **kwargs: Any) -> tuple[jax.Array, ...]:
    quotient, remainder = real(*args, **kwargs)
    return _strengthened(quotient), remainder


def indices_as_default_integers(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return NotImplemented if _default_float() == "float32" else real(*args, **kwargs).astype(int)


@for_old_signature
def polyval_in_floats(real: Function, p: Any, x: Any, *, unroll: int = 16) -> Any:
    return real(*promote_to_inexact(p, x), unroll=unroll) if all_integers(p, x) else NotImplemented


@for_old_signature
def matrix_power_in_floats(real: Function, a: Any, n: int) -> Any:
    return real(*promote_to_inexact(a), n) if all_integers(a) else NotImplemented


@for_old_signature
def ldexp_as_numpy_promotes(real: Function, x1: Any, x2: Any) -> Any:
    if not all_integers(x1):
        return NotImplemented
    dtype = np.promote_types(jnp.result_type(x1), "float16")
    return real(jnp.asarray(x1, jax.dtypes.canonicalize_dtype(dtype)), x2)


def spaced_in_default_float(
    real: Function, /, start: Any, stop: Any, *args: Any, **kwargs: Any
) -> Any:
    if not (is_numeric(start) and is_numeric(stop)):
        return NotImplemented
    dtype = jnp.result_type(start, stop, _default_float())
    if not hasattr(start, "dtype") and not hasattr(stop, "dtype"):
        return NotImplemented
    return real(jnp.asarray(start, dtype), jnp.asarray(stop, dtype), *args, **kwargs)


def quantile_in_single_precision(real: Function, /, a: Any, *args: Any, **kwargs: Any) -> Any:
    if not is_numeric(a):
        return NotImplemented
    return real(jnp.asarray(a, jnp.result_type(a, "float32")), *args, **kwargs)


def quantile_promoted_with_q(real: Function, /, a: Any, q: Any, *args: Any, **kwargs: Any) -> Any:
    if not (is_numeric(a) and hasattr(q, "dtype")):
        return NotImplemented
    return real(*promote_to_inexact(a, q), *args, **kwargs)


@for_old_signature
def histogram_counted_in_own_dtype(
    real: Function,
    a: Any,
    bins: Any = 10,
    range: Any = None,
    weights: Any = None,
    density: Any = None,
) -> Any:
    counted = a if weights is None else weights
    if density or not all_integers(counted):
        return NotImplemented
    counts, edges = real(a, bins, range, weights)
    return counts.astype(jnp.result_type(counted)), _edges_as_given(bins, edges)


def _edges_as_given(bins: Any, edges: jax.Array) -> jax.Array:
    return jnp.asarray(bins) if np.ndim(bins) == 1 else edges


def bin_edges_as_given(real: Function, /, a: Any, bins: Any = 10, *args: Any, **kwargs: Any) -> Any:
    return _edges_as_given(bins, real(a, bins, *args, **kwargs))


@for_old_signature
def promote_types_past_32_bits(real: Function, a: Any, b: Any) -> Any:
    dtypes = sorted((np.dtype(real(each, each)) for each in (a, b)), key=lambda dtype: dtype.kind)
    is_mixed = dtypes[0].kind == "i" and dtypes[1] == "uint32" and int not in (a, b)
    return np.dtype("int64") if is_mixed else NotImplemented


@for_old_signature
def ravel_pytree_restoring_dtypes(real: Function, pytree: Any) -> tuple[jax.Array, Function]:
    flat, unravel = real(pytree)
    return flat, lambda vector: unravel(jnp.asarray(vector, flat.dtype))


def shapes_without_weakness(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    def is_weak(leaf: Any) -> bool:
        return isinstance(leaf, jax.ShapeDtypeStruct) and leaf.weak_type

    def strengthened(leaf: Any) -> Any:
        if not is_weak(leaf):
            return leaf
        return jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=leaf.sharding)

    shapes = real(*args, **kwargs)
    has_weak = any(map(is_weak, jax.tree_util.tree_leaves(shapes)))
    return jax.tree_util.tree_map(strengthened, shapes) if has_weak else shapes
