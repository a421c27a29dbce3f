"""Results that have another dtype, or are weakly typed now."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.results import changed, promoted_integers
from jaxcompat._catalog.signs import Written

_NUMPY = "jax.numpy"
_QUANTILES = "quantile nanquantile percentile nanpercentile"
_GIVEN_AN_INTEGER = (Written("x", 0, "int"),)
_CONVERT = "Convert the argument to the dtype that you want."


def _now_weak(names: str, release: str, handler: str = "strongly_typed") -> list[OldResult]:
    return changed(
        _NUMPY,
        names,
        release,
        f"dtypes.{handler}",
        "Python numbers give a weakly typed result, which no longer widens half-precision arrays.",
        "Convert the result with `astype(float)`.",
        hint=hints.PRECISION,
        fidelity=EXACT,
    )


ENTRIES = [
    OldResult(
        "jax.numpy.tri",
        "0.11.2",
        defaults=(("dtype", 3, "float32"),),
        summary="In 64-bit mode, the result is float64 instead of float32.",
        hint=hints.DOUBLE_PRECISION,
        fidelity=EXACT,
    ),
    OldResult(
        "jax.numpy.indices",
        "0.4.31",
        defaults=(("dtype", 1, "int32"),),
        summary="In 64-bit mode, the indices are int64 instead of int32.",
        hint=hints.DOUBLE_PRECISION,
        fidelity=EXACT,
    ),
    *promoted_integers(
        _NUMPY,
        "sqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan arcsin arccos arctan sinh cosh "
        "tanh arcsinh arccosh arctanh deg2rad rad2deg degrees radians fabs i0 sinc reciprocal",
        signs=_GIVEN_AN_INTEGER,
        fidelity=EXACT,
    ),
    *promoted_integers(
        _NUMPY,
        "modf frexp ceil floor trunc fix arctan2 divide true_divide float_power copysign heaviside "
        "hypot logaddexp logaddexp2 nextafter polyval interp",
        fidelity=EXACT,
    ),
    *promoted_integers(
        _NUMPY,
        "mean var std nanmean nanvar nanstd average cov corrcoef gradient trapz "
        "poly polyder polyint",
        "first_as_default_float",
        fidelity=EXACT,
    ),
    *changed(
        _NUMPY,
        "searchsorted digitize",
        "0.3.14",
        "dtypes.indices_as_default_integers",
        "In 64-bit mode, the indices are int32 instead of int64.",
        "Convert the result with `astype(int)`.",
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
    *_now_weak("exp2", "0.4.15"),
    *_now_weak("logaddexp2", "0.4.36"),
    *_now_weak("floor_divide", "0.10.2"),
    *_now_weak("divmod", "0.10.2", "with_strong_quotient"),
    *_now_weak("log2", "0.11.2"),
    *changed(
        _NUMPY,
        "ceil floor trunc fix",
        "0.4.31",
        "dtypes.rounded_to_floats",
        "Integers and booleans keep their dtype. They used to give floats.",
        "Convert the argument with `jax.numpy.asarray(x, float)`.",
        signs=_GIVEN_AN_INTEGER,
        fidelity=EXACT,
        plain_form="convert_to_float",
    ),
    *changed(
        _NUMPY,
        "polyval",
        "0.10.1",
        "dtypes.polyval_in_floats",
        "Integers give integers, which can overflow. They used to give floats.",
        _CONVERT,
        since="0.2.20",
        fidelity=EXACT,
    ),
    *changed(
        _NUMPY,
        "ldexp",
        "0.3.14",
        "dtypes.ldexp_as_numpy_promotes",
        "Integers up to 32 bits give float32, not the float that NumPy would choose.",
        _CONVERT,
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
    *changed(
        _NUMPY,
        "linspace logspace geomspace",
        "0.3.14",
        "dtypes.spaced_in_default_float",
        "The points have the dtype of the ends. They were at least of the default float dtype.",
        "Pass `dtype=float`.",
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
    *changed(
        _NUMPY,
        "linspace",
        "0.2.10",
        "spaced_points.truncated",
        "With an integer `dtype` the points are rounded down instead of towards zero.",
        "Leave out `dtype`, and convert the result with `astype`.",
        fidelity=EXACT,
    ),
    *changed(
        _NUMPY,
        f"{_QUANTILES} median nanmedian",
        "0.2.26",
        "dtypes.quantile_in_single_precision",
        "Half-precision data give a half-precision result instead of float32.",
        _CONVERT,
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
    *changed(
        _NUMPY,
        _QUANTILES,
        "0.3.14",
        "dtypes.quantile_promoted_with_q",
        "A wider `q` no longer widens the result.",
        _CONVERT,
        since="0.2.26",
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
    *changed(
        _NUMPY,
        "histogram",
        "0.3.14",
        "dtypes.histogram_counted_in_own_dtype",
        "Integer data or weights give counts and edges as floats.",
        "Convert the counts with `astype(int)`.",
        fidelity=EXACT,
    ),
    *changed(
        _NUMPY,
        "histogram_bin_edges",
        "0.3.14",
        "dtypes.bin_edges_as_given",
        "Edges that are given come back as floats.",
        "Use the edges that you passed.",
        fidelity=EXACT,
    ),
    *changed(
        _NUMPY,
        "promote_types",
        "0.7.2",
        "dtypes.promote_types_past_32_bits",
        "Without 64-bit mode, uint32 and a signed integer promote to int32 instead of int64.",
        "Use `numpy.promote_types`.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
]
