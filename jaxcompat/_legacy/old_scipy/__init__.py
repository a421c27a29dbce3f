"""SciPy as old code had it. The removed functions here keep their paths, which pickles name."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy

from jaxcompat._catalog import dates
from jaxcompat._runtime import scope


def simps(y: Any, x: Any = None, dx: float = 1.0, axis: int = -1, even: str | None = None) -> Any:
    """With an even number of points, one end was a trapezoid, or the mean of both ways."""
    if even is None:
        view = scope.caller()
        is_recent = view and view.as_of and view.as_of >= dates.first_jax_beside("scipy", "1.11.0")
        even = "simpson" if is_recent else "avg"
    if even not in ("avg", "first", "last", "simpson"):
        raise ValueError(f"`even` is 'avg', 'first', 'last' or 'simpson', not {even!r}")
    y = np.moveaxis(np.asarray(y), axis, -1)
    x = np.moveaxis(np.asarray(x), axis, -1) if np.ndim(x) > 1 else x

    def part(rule: Callable[..., Any], points: slice) -> Any:
        return rule(y[..., points], x=None if x is None else np.asarray(x)[..., points], dx=dx)

    simpson, trapezoid = scipy.integrate.simpson, scipy.integrate.trapezoid
    if y.shape[-1] % 2 or even == "simpson":
        return part(simpson, slice(None))
    first = part(simpson, slice(-1)) + part(trapezoid, slice(-2, None))
    last = part(simpson, slice(1, None)) + part(trapezoid, slice(2))
    return {"first": first, "last": last, "avg": (first + last) / 2}[even]


def _doubled(x: Any) -> Any:
    """The successors keep a `float32`, in which high orders overflow."""
    return np.asarray(x, complex if np.iscomplexobj(x) else float)


def sph_harm(m: Any, n: Any, theta: Any, phi: Any) -> Any:
    """Order came before degree, and the azimuth before the polar angle."""
    m, n = np.asarray(m, int), np.asarray(n, int)
    values = scipy.special.sph_harm_y(n, m, _doubled(phi), _doubled(theta))
    return np.where(abs(m) > n, np.nan, values)[()]


def lpmn(m: int, n: int, z: float) -> tuple[Any, Any]:
    """Values and slopes by order and then degree. A negative `m` counts the orders downwards."""
    m, n, z = int(m), int(n), float(z)
    if abs(m) > n:
        raise ValueError(f"the order {m} is beyond the degree {n}")
    cut = 2 if abs(z) <= 1 else 3
    if z < -1:  # SciPy now gives NaN there.
        signs, (values, slopes) = (-1) ** np.arange(n + 1), lpmn(m, n, -z)
        return values * signs, -slopes * signs
    table = scipy.special.assoc_legendre_p_all(n, abs(m), z, branch_cut=cut, diff_n=1)
    values, slopes = table[:, :, np.sign(m) * np.arange(abs(m) + 1)].swapaxes(1, 2)
    return values, slopes


def lpn(n: int, z: float) -> tuple[Any, Any]:
    values, slopes = scipy.special.legendre_p_all(int(n), _doubled(z), diff_n=1)
    return values, slopes


def central_diff_weights(Np: int, ndiv: int = 1) -> Any:
    if Np % 2 == 0 or Np <= ndiv:
        raise ValueError("the number of points must be odd, and above the derivative's order")
    powers = np.vander(np.arange(Np, dtype=float) - Np // 2, increasing=True)
    return math.factorial(ndiv) * np.linalg.inv(powers)[ndiv]


def derivative(
    func: Callable[..., Any],
    x0: Any,
    dx: float = 1.0,
    n: int = 1,
    args: tuple[Any, ...] = (),
    order: int = 3,
) -> Any:
    weights = enumerate(central_diff_weights(order, n), -(order // 2))
    return sum(weight * func(x0 + step * dx, *args) for step, weight in weights) / dx**n
