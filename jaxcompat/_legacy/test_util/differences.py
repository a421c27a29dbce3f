"""Arithmetic on trees in NumPy, for checking derivatives against finite differences."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from jax.tree_util import tree_leaves, tree_map

from jaxcompat._legacy.test_util.tolerances import dtype_of

EPS = 1e-4


def _keeping_dtype(operation: np.ufunc) -> Callable[..., Any]:
    def on_leaves(first: Any, *others: Any) -> Any:
        return operation(first, *others, dtype=dtype_of(first))

    return lambda *trees: tree_map(on_leaves, *trees)


add = _keeping_dtype(np.add)
sub = _keeping_dtype(np.subtract)
conj = _keeping_dtype(np.conj)


def safe_sub(xs: Any, ys: Any) -> Any:
    """Subtracts as `sub` does, except that equal infinities cancel."""
    with np.errstate(invalid="ignore"):
        differences = sub(xs, ys)
    return tree_map(
        lambda x, y, d: np.where(np.equal(x, y), np.zeros_like(d), d), xs, ys, differences
    )


def scalar_mul(xs: Any, a: Any) -> Any:
    return tree_map(lambda x: np.asarray(x) * np.asarray(a, dtype_of(x)), xs)


def inner_prod(xs: Any, ys: Any) -> Any:
    return sum(tree_leaves(tree_map(lambda x, y: np.vdot(x, y).real, xs, ys)))


def rand_like(rng: np.random.RandomState, x: Any) -> np.ndarray:
    dtype = dtype_of(x)
    values = rng.standard_normal(np.shape(x))
    if dtype.kind == "c":
        values = values + 1j * rng.standard_normal(np.shape(x))
    return np.asarray(values, dtype)


def numerical_jvp(f: Callable[..., Any], primals: Any, tangents: Any, eps: float = EPS) -> Any:
    step = scalar_mul(tangents, eps)
    return scalar_mul(safe_sub(f(*add(primals, step)), f(*sub(primals, step))), 0.5 / eps)
