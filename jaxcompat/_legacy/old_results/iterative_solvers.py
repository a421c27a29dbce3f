"""Iterative solvers, before they checked curvature and gave a gradient's solve its own settings."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.flatten_util import ravel_pytree
from jax.tree_util import tree_leaves, tree_map, tree_structure

from jaxcompat._legacy.old_results.handlers import Function


def cg(
    real: Function,
    /,
    A: Any,
    b: Any,
    x0: Any = None,
    *,
    tol: Any = 1e-5,
    atol: Any = 0.0,
    maxiter: Any = None,
    M: Any = None,
) -> tuple[Any, None]:
    b = tree_map(jnp.asarray, b)
    start = tree_map(jnp.zeros_like, b) if x0 is None else tree_map(jnp.asarray, x0)
    if _layout(start) != _layout(b):
        raise ValueError("x0 and b must have matching tree structure and matching shapes")
    steps = 10 * sum(leaf.size for leaf in tree_leaves(b)) if maxiter is None else maxiter
    precondition = (lambda x: x) if M is None else _as_function(M)

    def solve(apply: Function, target: Any) -> Any:
        enough = jnp.maximum(tol**2 * _inner(target, target), atol**2)

        def is_unfinished(state: tuple[Any, ...]) -> Any:
            step, _, residual, _, energy = state
            return (step < steps) & ((energy if M is None else _inner(residual, residual)) > enough)

        def descend(state: tuple[Any, ...]) -> tuple[Any, ...]:
            step, x, residual, direction, energy = state
            image = apply(direction)
            length = energy / _inner(direction, image)
            x, residual = _moved(x, length, direction), _moved(residual, -length, image)
            steepest = precondition(residual)
            left = _inner(residual, steepest)
            return step + 1, x, residual, _moved(steepest, left / energy, direction), left

        residual = tree_map(jnp.subtract, target, apply(start))
        steepest = precondition(residual)
        first = 0, start, residual, steepest, _inner(residual, steepest)
        return lax.while_loop(is_unfinished, descend, first)[1]

    is_real = not any(map(jnp.iscomplexobj, tree_leaves(b)))
    return lax.custom_linear_solve(_as_function(A), b, solve, solve, symmetric=is_real), None


def bicgstab(real: Function, /, A: Any, b: Any, x0: Any = None, **options: Any) -> Any:
    if x0 is None:
        return NotImplemented

    def solve(apply: Function, target: Any) -> Any:
        return real(apply, target, x0, **options)[0]

    return lax.custom_linear_solve(_as_function(A), tree_map(jnp.asarray, b), solve, solve), None


def gmres(
    real: Function, /, A: Any, b: Any, *rest: Any, tol: Any = 1e-5, atol: Any = 0.0, **options: Any
) -> Any:
    size = jnp.linalg.norm(lax.stop_gradient(ravel_pytree(b)[0]))
    return real(A, b, *rest, tol=0.0, atol=jnp.maximum(tol * size, atol), **options)


def _layout(tree: Any) -> object:
    """It is no tree itself, since a library's container may compare element by element."""
    return tree_structure(tree), [leaf.shape for leaf in tree_leaves(tree)]


def _as_function(operator: Any) -> Function:
    if isinstance(operator, jax.Array | np.ndarray):
        return lambda x: jnp.dot(operator, x, precision="highest")
    return operator if callable(operator) else lambda x: operator @ x


def _inner(first: Any, second: Any) -> Any:
    pairs = zip(tree_leaves(first), tree_leaves(second), strict=True)
    return sum(jnp.vdot(x, y, precision="highest").real for x, y in pairs)


def _moved(origin: Any, length: Any, direction: Any) -> Any:
    return tree_map(lambda x, y: x + length * y, origin, direction)
