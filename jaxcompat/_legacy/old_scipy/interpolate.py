"""`interp2d`, on the FITPACK routines that it called."""

from __future__ import annotations

from typing import Any

import numpy as np
import scipy

from jaxcompat._legacy.call_forms.arguments import Function

_DEGREES = {"linear": 1, "cubic": 3, "quintic": 5}


class Interpolator:
    def __init__(
        self,
        x: Any,
        y: Any,
        z: Any,
        kind: str = "linear",
        copy: bool = True,
        bounds_error: bool = False,
        fill_value: float | None = None,
    ) -> None:
        x, y, z = (np.asarray(each, float) for each in (x, y, z))
        x, y, degree = x.ravel(), y.ravel(), _DEGREES[kind]
        if z.size == len(x) * len(y):
            columns, rows = np.argsort(x), np.argsort(y)
            if z.ndim == 2 and z.shape != (len(y), len(x)):
                raise ValueError("on a grid, z needs a row for each y and a column for each x")
            table = (z.T if z.ndim == 2 else z.reshape(len(x), len(y)))[np.ix_(columns, rows)]
            x, y = x[columns], y[rows]
            spline = scipy.interpolate.RectBivariateSpline(x, y, table, kx=degree, ky=degree)
            self.tck = (*spline.tck, degree, degree)
        else:
            self.tck = scipy.interpolate.bisplrep(x, y, z.ravel(), kx=degree, ky=degree, s=0.0)
        self.x, self.y, self.bounds_error, self.fill_value = x, y, bounds_error, fill_value

    def __call__(
        self, x: Any, y: Any, dx: int = 0, dy: int = 0, assume_sorted: bool = False
    ) -> Any:
        """Evaluates the spline on the sorted points, and gives a row for each `y`."""
        x, y = np.sort(np.atleast_1d(x)), np.sort(np.atleast_1d(y))
        table = np.reshape(scipy.interpolate.bisplev(x, y, self.tck, dx, dy), (len(x), len(y))).T
        is_outside = _is_outside(x, self.x) | _is_outside(y, self.y)[:, None]
        if self.bounds_error and is_outside.any():
            raise ValueError("some points lie outside the range of the data")
        if self.fill_value is not None:
            table[is_outside] = self.fill_value
        return table[0] if len(table) == 1 else table


def _is_outside(points: Any, known: Any) -> Any:
    return (points < known.min()) | (points > known.max())


def interp2d(stub: Function, /, *args: Any, **kwargs: Any) -> Interpolator:
    return Interpolator(*args, **kwargs)
