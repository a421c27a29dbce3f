"""Random matrices as SciPy drew them. Orthogonal ones were products of Householder reflections."""

from __future__ import annotations

from typing import Any

import numpy as np
import scipy

from jaxcompat._legacy.call_forms.arguments import Function


def _generator(real: Any, random_state: Any) -> Any:
    if random_state is None:
        return real.__self__.random_state
    is_seed = isinstance(random_state, int | np.integer)
    return np.random.RandomState(random_state) if is_seed else random_state


def _reflect(matrices: Any, column: int, generator: Any) -> Any:
    """Mirrors the columns from this one on, and gives the sign that keeps the draw uniform."""
    block = matrices[..., column:]
    normal = generator.normal(size=(*block.shape[:-2], block.shape[-1]))
    sign = np.where(normal[..., 0] < 0, -1.0, 1.0)
    normal[..., 0] += sign * np.linalg.norm(normal, axis=-1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    block -= 2 * (block @ normal[..., None]) * normal[..., None, :]
    return sign


def ortho_group(real: Function, /, dim: int, size: int = 1, random_state: Any = None) -> Any:
    generator, matrices = (
        _generator(real, random_state),
        np.tile(np.eye(int(dim)), (int(size), 1, 1)),
    )
    for matrix in matrices:
        for column in range(len(matrix)):
            sign = _reflect(matrix, column, generator)
            matrix[:, column:] *= -sign
    return matrices if size > 1 else matrices[0]


def special_ortho_group(
    real: Function, /, dim: int, size: int = 1, random_state: Any = None
) -> Any:
    generator, matrices = (
        _generator(real, random_state),
        np.tile(np.eye(int(dim)), (int(size), 1, 1)),
    )
    signs = np.ones(matrices.shape[:-1])
    for column in range(int(dim) - 1):
        signs[:, column] = _reflect(matrices, column, generator)
    signs[:, -1] = (-1) ** (int(dim) - 1) * signs.prod(-1)
    matrices *= signs[..., None]
    return matrices if size > 1 else matrices[0]


def rotations_one_by_one(
    real: Function, /, dim: int, size: int = 1, random_state: Any = None
) -> Any:
    if size <= 1:
        return NotImplemented
    generator = (
        np.random.RandomState(random_state)
        if isinstance(random_state, int | np.integer)
        else random_state
    )
    return np.stack([real(dim, random_state=generator) for _ in range(int(size))])


def invwishart(
    real: Function, /, df: float, scale: Any, size: Any = 1, random_state: Any = None
) -> Any:
    """SciPy drew this matrix by inverting a draw from the Wishart distribution."""
    precision = np.linalg.inv(np.diag(np.atleast_1d(scale)) if np.ndim(scale) < 2 else scale)
    generator = _generator(real, random_state)
    draws = scipy.stats.wishart.rvs(df, precision, size, generator)
    return np.linalg.inv(draws) if len(precision) > 1 else 1 / draws
