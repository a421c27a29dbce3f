"""Old arguments and results of SciPy's integrals, special functions, filters and geometry."""

from __future__ import annotations

from typing import Any

import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function
from jaxcompat._legacy.old_scipy import simps


def simpson_of_both_ends(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) > 4 or kwargs.get("even"):
        return NotImplemented
    kwargs["even"] = "avg"
    return simps(*args, **kwargs)


def simpson_with_even(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "even" not in kwargs:
        return NotImplemented
    return simps(*args, **{**kwargs, "even": kwargs["even"] or "simpson"})


def first_value(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """`initial` was put in front, and not added to the rest."""
    kwargs.update(zip(("y", "x", "dx", "axis", "initial"), args, strict=False))
    if not (initial := kwargs.pop("initial", None)):
        return NotImplemented
    sums = real(**kwargs, initial=0)
    np.moveaxis(sums, kwargs.get("axis", -1), 0)[0] = initial
    return sums


def double_factorial(real: Function, /, n: Any, *args: Any, **kwargs: Any) -> Any:
    """The double factorial of -1 was 1, as integrals over Gaussian orbitals need it."""
    is_minus_one = np.equal(n, -1)
    return (
        real(np.where(is_minus_one, 0, n)[()], *args, **kwargs)
        if is_minus_one.any()
        else NotImplemented
    )


def factorial_of_whole_floats(real: Function, /, n: Any, exact: bool = False, **kwargs: Any) -> Any:
    numbers = np.asarray(n)
    if not exact or numbers.dtype.kind != "f" or (numbers % 1).any():
        return NotImplemented
    return real(numbers.astype(int)[()], exact=True, **kwargs)


def nyquist_frequency(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "nyq" not in kwargs:
        return NotImplemented
    if (nyquist := kwargs.pop("nyq")) is not None:
        kwargs["fs"] = 2 * nyquist
    return real(*args, **kwargs)


def hanning_window(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    def is_old(value: Any) -> bool:
        return isinstance(value, str) and value == "hanning"

    if not any(map(is_old, (*args, kwargs.get("window")))):
        return NotImplemented
    named = {name: "hann" if is_old(value) else value for name, value in kwargs.items()}
    return real(*("hann" if is_old(value) else value for value in args), **named)


def squeezed_vectors(real: Function, /, u: Any, v: Any, *args: Any, **kwargs: Any) -> Any:
    if np.ndim(u) == np.ndim(v) == 1:
        return NotImplemented
    return real(*(np.atleast_1d(np.squeeze(each)) for each in (u, v)), *args, **kwargs)


def angles_about_one_axis(
    real: Function, /, seq: str, angles: Any, *args: Any, **kwargs: Any
) -> Any:
    if len(seq) != 1 or np.ndim(angles) != 1:
        return NotImplemented
    return real(seq, np.asarray(angles)[:, None], *args, **kwargs)


vertices = property(lambda triangulation: triangulation.simplices)
