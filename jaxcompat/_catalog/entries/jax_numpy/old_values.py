"""Functions that give other values, shapes or gradients."""

from typing import Any

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import APPROXIMATE, EXACT, OldResult
from jaxcompat._catalog.results import changed
from jaxcompat._catalog.signs import ALWAYS, COMPLEX, NAN, Passed

_WITH_INVERSE = (Passed("return_inverse", 2),)


def _each(handler: str, release: str, summary: str, advice: str, **fields: Any) -> list[OldResult]:
    """An entry whose handler has the function's own name."""
    return changed(
        "jax.numpy",
        handler.partition(".")[2],
        release,
        handler,
        summary,
        advice,
        fidelity=EXACT,
        **fields,
    )


ENTRIES = [
    *changed(
        "jax.numpy",
        "empty empty_like",
        "0.11.0",
        "creation.zeros",
        "Its elements may hold anything. They used to be zeros.",
        "Use `jax.numpy.zeros` or `jax.numpy.zeros_like`.",
        signs=ALWAYS,
        fidelity=EXACT,
        refinement="fill_with_zeros",
    ),
    *_each(
        "creation.isscalar",
        "0.4.35",
        "It is true for every array of rank zero. It used to be so only for weakly typed ones.",
        "Use `numpy.isscalar` to tell numbers from arrays.",
        signs=ALWAYS,
        helper="isscalar",
    ),
    *_each(
        "complex_numbers.sign",
        "0.4.24",
        "A complex number gives `z / abs(z)` instead of the sign of its real part.",
        "Pass `z.real`.",
        signs=COMPLEX,
    ),
    *_each(
        "complex_numbers.astype",
        "0.4.27",
        "A complex number is true if either part is not zero. Only the real part used to count.",
        "Convert `z.real`.",
        since="0.4.21",
        precondition="may_cast_to_bool",
        hint=hints.COMPLEX,
    ),
    *_each(
        "complex_numbers.geomspace",
        "0.4.26",
        "Complex ends are joined by the shorter spiral, not that of the principal logarithm.",
        "Use `exp(linspace(log(start), log(stop)))`.",
        signs=COMPLEX,
    ),
    *(
        entry
        for name in ("isclose", "allclose")
        for entry in _each(
            f"integers.{name}",
            "0.4.25",
            "Integers are compared within the tolerances. They used to be compared exactly.",
            "Compare integers with `==`.",
            hint=hints.RARE,
        )
    ),
    *_each(
        "integers.packbits",
        "0.6.1",
        "A negative integer sets its bit. Only positive ones used to.",
        "Pass `a > 0`.",
    ),
    *_each(
        "complex_numbers.sort_complex",
        "0.4.34",
        "It sorts along the last axis instead of the first.",
        "Use `jax.numpy.sort(a, axis=0)`.",
        signs=ALWAYS,
    ),
    *(
        entry
        for name in ("cov", "corrcoef")
        for entry in _each(
            f"covariance.{name}",
            "0.8.0",
            "With `rowvar=False`, a single row is one observation. It used to be one variable.",
            "Pass the row as a vector.",
            hint="rowvar",
        )
    ),
    *changed(
        "jax.numpy",
        "unique",
        "0.2.27",
        "unique.unique_with_every_nan",
        "It gives at most one NaN. It used to keep them all.",
        "Pass `equal_nan=False`.",
        signs=NAN,
        fidelity=APPROXIMATE,
        difference="JAX before 0.4.24 still gives one NaN",
    ),
    *changed(
        "jax.numpy",
        "unique",
        "0.4.24",
        "unique.unique_with_flat_inverse",
        "The inverse has the shape of the input. It used to be flat.",
        "Flatten the inverse with `ravel()`.",
        signs=_WITH_INVERSE,
        fidelity=EXACT,
    ),
    *changed(
        "jax.numpy",
        "unique",
        "0.4.31",
        "unique.unique_with_full_rank_inverse",
        "With `axis`, the inverse is a vector. It used to have the rank of the input.",
        "Reshape the inverse.",
        since="0.4.24",
        signs=_WITH_INVERSE,
        fidelity=EXACT,
    ),
    *changed(
        "jax.numpy",
        "power float_power",
        "0.3.17",
        "gradients.power",
        "The gradient of `x ** 0.0` at zero is NaN. It used to be zero.",
        "Use integer exponents.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *changed(
        "jax.numpy",
        "vander",
        "0.3.17",
        "gradients.vander",
        "Its gradient at zero is NaN.",
        "Use `x[:, None] ** jax.numpy.arange(n)`.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *changed(
        "jax.numpy",
        "hypot",
        "0.12.0",
        "gradients.hypot",
        "Its gradient at the origin is NaN. It used to be one half for each side.",
        "Keep the origin out of the call with `jax.numpy.where`.",
        since="0.2.7",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
]
