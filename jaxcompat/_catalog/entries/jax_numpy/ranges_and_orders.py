"""Ranges, orders and corners of arithmetic that changed."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm
from jaxcompat._catalog.results import HANDLERS, changed
from jaxcompat._catalog.signs import COMPLEX, NAN, Spelled, Written

_NUMPY = "jax.numpy"
_FROM_NUMPY = "Use `jax.numpy.array(numpy.arange(..., dtype=...))`."

ENTRIES = [
    *changed(
        _NUMPY,
        "arange",
        "0.9.2",
        "ranges.with_step",
        "With a step it is computed on the device, which rounds otherwise than NumPy did.",
        _FROM_NUMPY,
        signs=(Written("step", 2, "float"),),
        fidelity=EXACT,
        is_of_rounding=True,
    ),
    *changed(
        _NUMPY,
        "arange",
        "0.8.2",
        "ranges.with_start",
        "With a start it is computed on the device, which rounds otherwise than NumPy did.",
        _FROM_NUMPY,
        signs=(Spelled(r"\.\d*[1-9]"),),
        fidelity=EXACT,
        precondition="may_start_at_a_fraction",
        is_of_rounding=True,
    ),
    *changed(
        _NUMPY,
        "linspace",
        "0.2.21",
        "spaced_points.rounded_down",
        "It is compiled, which rounds otherwise. A point that is cut to an integer may be one off.",
        "Round the points before you make them integers.",
        fidelity=APPROXIMATE,
        difference="Ends that are traced, or hold several numbers, give today's rounding",
        hint=hints.WHOLE_POINTS,
    ),
    CallForm(
        f"{_NUMPY}.arange",
        "0.10.0",
        handler=f"{HANDLERS}.ranges.of_complex_numbers",
        after_error=True,
        signs=COMPLEX,
        refinement="rule_out_real_bounds",
        summary="It refuses complex bounds.",
        advice=_FROM_NUMPY,
        fidelity=EXACT,
        precondition="never",
    ),
    *forms(
        _NUMPY,
        "fabs hypot",
        "0.4.32",
        "magnitudes.of_complex_numbers",
        after_error=True,
        signs=COMPLEX,
        summary="It refuses complex numbers. It took their magnitudes.",
        advice="Apply `jax.numpy.abs` first.",
        fidelity=EXACT,
    ),
    *(
        entry
        for name in ("sort", "argsort")
        for entry in changed(
            _NUMPY,
            name,
            "0.2.27",
            f"sorting.{name}",
            "The two zeros tie and every NaN comes last. They were ordered by their sign bit.",
            "Replace NaN before sorting.",
            signs=NAN,
            fidelity=EXACT,
        )
    ),
    *changed(
        _NUMPY,
        "cov",
        "0.8.0",
        "statistics.covariance_of_nothing",
        "The covariance of no observations is NaN. It was zero.",
        "Test for an empty array first.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *changed(
        _NUMPY,
        "ldexp",
        "0.4.34",
        "flat_ldexp.without_gradient",
        "It has its true gradient. That used to be zero.",
        "Apply `jax.lax.stop_gradient` to the result.",
        fidelity=EXACT,
    ),
    *changed(
        _NUMPY,
        "nan_to_num",
        "0.12.2",
        "special.nan_to_finite",
        "An infinite `nan` stays infinite. It used to be replaced in its turn.",
        "Pass `nan=jax.numpy.finfo(x.dtype).max`, or `min`.",
        signs=(Spelled(r"inf\b"),),
        fidelity=EXACT,
    ),
    *changed(
        _NUMPY,
        "logspace",
        "0.12.2",
        "spaced_points.with_a_base_for_each_point",
        "Each of several bases gets a range of its own. They were broadcast against the points.",
        "Write `base ** jax.numpy.linspace(...)`.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *forms(_NUMPY, "logaddexp logaddexp2", "0.4.0", positional_only=("x1", "x2"), fidelity=EXACT),
]
