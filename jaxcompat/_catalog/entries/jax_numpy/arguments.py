"""Arguments of `jax.numpy` that were renamed, removed, or restricted to a name or a position."""

from jaxcompat._catalog.call_forms import forms, keyword_only
from jaxcompat._catalog.model import EXACT, CallForm
from jaxcompat._catalog.signs import Written

_UNARY = """absolute arccosh conj conjugate deg2rad degrees exp2 frexp isfinite isinf isnan
    log10 log2 modf rad2deg radians reciprocal rint sign signbit sinc square"""
_BINARY = """copysign divide divmod floor_divide fmod heaviside hypot ldexp power remainder
    right_shift true_divide"""

ENTRIES = [
    keyword_only(
        "jax.numpy.clip",
        "0.4.27",
        "a a_min a_max * out",
        dropped={"out": (None,)},
        helper="clip",
        fidelity=EXACT,
    ),
    CallForm(
        "jax.numpy.clip",
        "0.10.0",
        renamed={"a_min": "min", "a_max": "max"},
        positional_only=("a",),
        helper="clip",
        fidelity=EXACT,
    ),
    CallForm("jax.numpy.reshape", "0.4.36", renamed={"newshape": "shape"}, fidelity=EXACT),
    CallForm("jax.numpy.where", "0.4.27", positional_only=("condition", "x", "y"), fidelity=EXACT),
    CallForm("jax.numpy.broadcast_to", "0.3.24", renamed={"arr": "array"}, fidelity=EXACT),
    CallForm("jax.numpy.empty_like", "0.3.15", renamed={"a": "prototype"}, fidelity=EXACT),
    keyword_only("jax.numpy.array", "0.12.0", "object dtype * copy order ndmin", fidelity=EXACT),
    keyword_only("jax.numpy.compress", "0.4.28", "condition a axis * out", fidelity=EXACT),
    *(
        keyword_only(
            f"jax.numpy.{name}",
            "0.4.28",
            "a axis * kind order",
            dropped={"kind": None},
            advice="Leave `kind` out: every kind was a stable sort, which is still the default.",
            fidelity=EXACT,
        )
        for name in ("sort", "argsort")
    ),
    *forms(
        "jax.numpy",
        "quantile nanquantile percentile nanpercentile",
        "0.8.0",
        renamed={"interpolation": "method"},
        fidelity=EXACT,
    ),
    *forms(
        "jax.numpy",
        "quantile nanquantile percentile nanpercentile",
        "0.4.29",
        "quantiles.unused_interpolation",
        since="0.2.27",
        summary="`interpolation` cannot be `None`.",
        advice="Leave it out.",
        signs=(Written("interpolation", None, "none"),),
        fidelity=EXACT,
    ),
    *forms("jax.numpy", _UNARY, "0.4.0", positional_only=("x",), fidelity=EXACT),
    *forms("jax.numpy", _BINARY, "0.4.0", positional_only=("x1", "x2"), fidelity=EXACT),
    *forms("jax.numpy", "real imag", "0.4.0", positional_only=("val",), fidelity=EXACT),
    *forms("jax.numpy", "cbrt", "0.4.31", positional_only=("x",), fidelity=EXACT),
]
