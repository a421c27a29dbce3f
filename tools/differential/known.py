"""Differences that `as_of` leaves, each with its reason."""

from __future__ import annotations

import re
from typing import NamedTuple

from jaxcompat._catalog.releases import Release, release


class Known(NamedTuple):
    """Differences of one `kind` in the cases that mention a name, on releases before `until`."""

    kind: str
    names: str
    reason: str
    until: str | None = None

    def covers(self, case: str, as_of: Release, difference: str) -> bool:
        mention = "|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in self.names.split())
        return (
            difference.startswith(self.kind)
            and (self.until is None or as_of < release(self.until))
            and re.search(mention, case) is not None
        )


_OLD_BUGS = (
    Known("values from NaN", "", "The old answer was NaN, where there is a value or a limit."),
    Known(
        "values",
        "heaviside uniform.pdf uniform.logpdf uniform.cdf rel_entr",
        "A NaN argument was swallowed.",
    ),
    Known("values", "nanvar nanstd", "Data with infinities had the variance zero.", "0.4.13"),
    Known("values", "logistic.logpdf log_ndtr", "The far left tail lost its precision."),
    Known("values", "mean", "A float16 sum overflowed on the way to a finite mean.", "0.4.17"),
    Known("values", "special.gamma", "The sign was lost for negative arguments.", "0.4.21"),
    Known("values", "expon.ppf", "The formula was wrong."),
    Known("values", "poisson.logpmf poisson.pmf", "A fractional `loc` was ignored.", "0.12.0"),
    Known("values", "frexp i0", "The gradient was wrong: everywhere, and at zero."),
    Known(
        "values",
        "divmod fmod mod remainder rem %",
        "The gradient by the divisor was off by one, and an integer modulo zero was undefined.",
        "0.4.13",
    ),
    Known(
        "values",
        "at[outside].add segment_sum",
        "An update that was dropped still received a gradient.",
        "0.3.8",
    ),
    Known("values", "arange", "Fractional steps with an integer dtype had NumPy's stray step."),
    Known("values", "a.fill", "`jnp.array` could share the memory of the NumPy array it copied."),
    Known("type", "compress extract trim_zeros", "A purely imaginary number counted as zero."),
    Known(
        "type",
        "median nanmedian quantile nanquantile percentile nanpercentile",
        "`keepdims` without `axis` kept only one axis.",
        "0.4.26",
    ),
    Known("values", "idct idctn", "`norm='backward'` was taken for `'ortho'`.", "0.4.31"),
    Known("type", "stats.sem", "`keepdims` was ignored."),
    Known("values", "x.sum wide.sum", "The method ignored `initial`.", "0.12.0"),
    Known("values", "nonzero(empty", "For an empty array, `fill_value` was ignored."),
    Known("values", "setdiff1d", "It sorted though it was told to assume no repeats.", "0.4.13"),
    Known("values", "log1p arctanh atanh", "A complex pole had a finite value.", "0.6.2"),
    Known("type", "choice", "An empty sample lost the axes that it was not drawn along."),
)

_OUTSIDE_THE_DOMAIN = (
    Known(
        "values",
        "acosh arccosh digamma betaln igamma igammac gammainc gammaincc zeta kl_div geomspace "
        "cauchy.ppf cauchy.isf var std log1mexp special.beta poch alpha=np.inf",
        "The function has no value there, and used to give an arbitrary one.",
    ),
    Known(
        "values",
        "acos arccos asin arcsin logit",
        "On a branch cut, the side now follows the sign of zero.",
    ),
    Known(
        "",
        "lexsort unravel_index matrix_rank pinv shuffle lax.prod shape_as_value",
        "The sweep passes arguments that mean nothing to this function.",
    ),
    Known("type", "var fftfreq", "An integer `dtype` cannot hold the result."),
    Known("values", "max_iterations=2 eps=2", "The iteration is stopped long before its end."),
    Known("values", "schur", "The phases of a complex decomposition are LAPACK's choice."),
)

_ROUNDING = (
    Known("values", "histogram histogram2d", "Data on a bin's edge follow the edge's rounding."),
    Known("values", "quantile nanquantile", "The gradient is the rounding error of a zero."),
    Known("values", "linspace logspace", "Half precision and integers show the last digit."),
    Known("values", "truncated_normal", "A bfloat16 draw shows the rounding of its steps."),
    Known("values", "lognormal", "A float32 result shows the rounding of a bfloat16 draw."),
)

_NOT_RESTORED = (
    Known(
        "",
        "sort searchsorted union1d",
        "NaNs were ordered and told apart by their bits, which depend on the hardware.",
        "0.2.27",
    ),
    Known("type", "repr array_repr", "Arrays printed as `DeviceArray`.", "0.4.0"),
    Known("type", "key_impl", "It gave an object that printed the generator's short name."),
    Known("type", "equal_nan=True", "Arrays of two shapes gave Python's `False`.", "0.4.13"),
    Known("type", "stop_gradient", "Python and NumPy values came back untouched."),
    Known("type", "polar_unitary", "The second result described an iteration that is gone."),
    Known(
        "type",
        "np.float16 linalg.norm sort_complex polygamma betaln gelu normalize soft_sign squareplus "
        "gammasgn vector_norm gradient sigmoid silu swish",
        "The width of the result was a by-product of a constant in the implementation.",
    ),
    Known(
        "weakness",
        "array_equal can_cast isclose iscomplex iscomplexobj isreal isrealobj isscalar issubdtype "
        "issubsctype iterable logical_and logical_not logical_or logical_xor cho_factor",
        "A weak boolean promotes as any other does.",
    ),
    Known(
        "weakness",
        "betaln celu cumprod cumproduct cumsum divmod empty_like factorial floor_divide gamma gelu "
        "gradient hypot imag lcm ones_like polygamma rfftfreq soft_sign softplus squareplus trapz "
        "unwrap xlog1py xlogy zeros_like zeros_like_array zeta ** grad value_and_grad scan "
        "jnp.array special.beta gammasgn sigmoid silu swish",
        "For Python numbers or integers, only whether the result is weakly typed differs.",
    ),
)

KNOWN = (*_OLD_BUGS, *_OUTSIDE_THE_DOMAIN, *_ROUNDING, *_NOT_RESTORED)


def reason_for(case: str, as_of: Release, difference: str) -> str | None:
    return next((known.reason for known in KNOWN if known.covers(case, as_of, difference)), None)
