"""Two integrators that refine a rule until its answer settles."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import scipy

from jaxcompat._legacy.call_forms.arguments import Function


class AccuracyWarning(Warning):
    pass


def quadrature(
    func: Function,
    a: float,
    b: float,
    args: Any = (),
    tol: float = 1.49e-8,
    rtol: float = 1.49e-8,
    maxiter: int = 50,
    vec_func: bool = True,
    miniter: int = 1,
) -> tuple[Any, Any]:
    on_points = _on_points(func, args if isinstance(args, tuple) else (args,), vec_func)
    orders = range(miniter, max(miniter + 1, maxiter) + 1)
    estimates = (scipy.integrate.fixed_quad(on_points, a, b, n=n)[0] for n in orders)
    return _settled(estimates, tol, rtol)


def romberg(
    function: Function,
    a: float,
    b: float,
    args: Any = (),
    tol: float = 1.48e-8,
    rtol: float = 1.48e-8,
    show: bool = False,
    divmax: int = 10,
    vec_func: bool = False,
) -> Any:
    if np.isinf([a, b]).any():
        raise ValueError("romberg needs finite limits")
    on_points = _on_points(function, args, vec_func)

    def estimates() -> Iterator[Any]:
        for halvings in range(divmax + 1):
            points, step = np.linspace(a, b, 2**halvings + 1, retstep=True)
            yield scipy.integrate.romb(on_points(points), step)

    return _settled(estimates(), tol, rtol)[0]


def _on_points(function: Function, args: Iterable[Any], takes_arrays: bool) -> Function:
    if takes_arrays:
        return lambda points: function(points, *args)
    return lambda points: np.array([function(point, *args) for point in points])


def _settled(estimates: Iterable[Any], tol: float, rtol: float) -> tuple[Any, Any]:
    """The first estimate that is near the one before it, and their distance."""
    latest = change = np.inf
    for estimate in estimates:
        latest, change = estimate, abs(estimate - latest)
        if change < max(tol, rtol * abs(latest)):
            return latest, change
    message = f"the integral has not settled, and last changed by {change:e}"
    warnings.warn(message, AccuracyWarning, stacklevel=3)
    return latest, change
