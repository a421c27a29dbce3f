"""Special functions, distributions and linear algebra that give other results."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.results import CHOLESKY_GRADIENT, changed, promoted_integers
from jaxcompat._catalog.signs import ALWAYS, COMPLEX, NAN, Passed

_SPECIAL, _STATS, _LINALG = "jax.scipy.special", "jax.scipy.stats", "jax.scipy.linalg"
_GUARD = "Handle those elements with `jax.numpy.where`."


def _by_formula(
    name: str, release: str, summary: str, advice: str, since: str | None
) -> list[OldResult]:
    return [
        entry
        for function in ("logpmf", "pmf")
        for entry in changed(
            f"{_STATS}.{name}",
            function,
            release,
            f"mass_functions.{name}_{function}",
            summary,
            advice,
            since=since,
            fidelity=EXACT,
        )
    ]


def _between_integers(name: str, release: str, since: str | None = None) -> list[OldResult]:
    summary = "A `k` that is no whole number has no mass. It used to follow the formula."
    advice = "For fractional `k`, write the formula with `xlogy` and `gammaln`."
    return _by_formula(name, release, summary, advice, since)


def _normal_quantile(module: str, name: str, since: str | None = None) -> list[OldResult]:
    flat_ends = changed(
        module,
        name,
        "0.12.0",
        "special.quantile_with_flat_ends",
        "Its gradient at the probabilities 0 and 1 is infinite. It used to be zero.",
        _GUARD,
        since=since,
        fidelity=EXACT,
        hint=hints.RARE,
    )
    return flat_ends + changed(
        module,
        name,
        "0.4.27",
        "special.quantile_of_clipped",
        "A probability outside [0, 1] gives NaN. It used to give an infinity.",
        "Clip the probability first.",
        since=since,
        fidelity=EXACT,
        hint=hints.RARE,
    )


ENTRIES = [
    *promoted_integers(
        _SPECIAL,
        "digamma entr erf erfc erfinv gammaln i0 i0e i1 i1e gammainc gammaincc xlogy xlog1py zeta",
        fidelity=EXACT,
    ),
    *changed(
        _SPECIAL,
        "zeta",
        "0.4.15",
        "zeta.continued",
        "It is NaN for `x` below 1 or very large. It used to have a value there.",
        "Use `scipy.special.zeta`, or mpmath's.",
        fidelity=EXACT,
    ),
    *promoted_integers(_SPECIAL, "logsumexp", "first_as_default_float", fidelity=EXACT),
    *promoted_integers(_LINALG, "solve solve_triangular", fidelity=EXACT),
    *promoted_integers(
        _LINALG,
        "cholesky cho_factor det eigh inv lu lu_factor qr svd",
        "first_as_default_float",
        fidelity=EXACT,
    ),
    *changed(
        _SPECIAL,
        "xlogy xlog1py",
        "0.4.9",
        "gradients.product_with_logarithm",
        "Where `x` is zero, the gradient is the logarithm, which can be infinite. It was zero.",
        _GUARD,
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *forms(
        _SPECIAL,
        "xlogy xlog1py",
        "0.4.34",
        "dtypes.with_integers_as_floats",
        summary="It cannot be differentiated if an operand is an integer, such as a count.",
        advice="Convert that operand with `astype(float)`.",
        fidelity=EXACT,
        precondition="may_get_integers",
    ),
    *changed(
        _SPECIAL,
        "entr",
        "0.4.9",
        "gradients.entr",
        "Its gradient at zero is infinite. It used to be zero.",
        _GUARD,
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *changed(
        _SPECIAL,
        "xlogy xlog1py",
        "0.10.2",
        "special.zero_times_nan",
        "A zero `x` and a NaN `y` give NaN. They used to give zero.",
        _GUARD,
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *changed(
        _SPECIAL,
        "gamma",
        "0.4.36",
        "special.gamma",
        "Negative integers give NaN. They used to give infinity.",
        _GUARD,
        since="0.4.9",
        fidelity=EXACT,
    ),
    *changed(
        _SPECIAL,
        "gammasgn",
        "0.4.36",
        "special.gammasgn",
        "Negative integers give NaN. They used to give one.",
        _GUARD,
        since="0.4.27",
        fidelity=EXACT,
    ),
    *changed(
        _SPECIAL,
        "logsumexp",
        "0.4.24",
        "special.logsumexp",
        "With `return_sign`, a complex sum's phase is in the sign instead of in the logarithm.",
        "Leave out `return_sign` for complex numbers.",
        signs=COMPLEX,
        since="0.2.14",
        fidelity=EXACT,
    ),
    *_normal_quantile(_SPECIAL, "ndtri"),
    *_normal_quantile(f"{_STATS}.norm", "ppf"),
    *_normal_quantile(f"{_STATS}.norm", "isf", since="0.4.7"),
    *_between_integers("poisson", "0.4.27"),
    *_between_integers("bernoulli", "0.12.1"),
    *_between_integers("geom", "0.12.1"),
    *_between_integers("nbinom", "0.12.1", since="0.2.21"),
    *_between_integers("binom", "0.12.1", since="0.4.14"),
    *_by_formula(
        "multinomial",
        "0.12.0",
        "Each row of counts must add up to `n`. The whole batch had to.",
        "Give each row its own `n`.",
        since="0.3.18",
    ),
    *changed(
        f"{_STATS}.betabinom",
        "logpmf pmf",
        "0.12.1",
        "mass_functions.betabinom_rounding_down",
        "A `k` that is no whole number has no mass. It used to be rounded down.",
        "Pass `jax.numpy.floor(k)`.",
        since="0.2.10",
        fidelity=EXACT,
    ),
    *changed(
        _STATS,
        "rankdata",
        "0.10.0",
        "special.rankdata",
        "A NaN makes every rank NaN. It used to rank last.",
        "Replace NaN with infinity first.",
        signs=NAN,
        since="0.4.3",
        fidelity=EXACT,
    ),
    *changed(
        _LINALG,
        "solve",
        "0.5.0",
        "linalg.solve_batched_vectors",
        "A `b` with one axis fewer than a batched `a` is a matrix. It was a batch of vectors.",
        "For a batch of vectors, use `solve(a, b[..., None])[..., 0]`.",
        signs=ALWAYS,
        fidelity=EXACT,
        refinement="solve_for_columns",
    ),
    *changed(
        _LINALG,
        "qr",
        "0.3.8",
        "linalg.qr_with_bare_r",
        "With `mode='r'` it returns a tuple of one matrix instead of the matrix.",
        "Take element `[0]` of the result.",
        signs=(Passed("mode", 3),),
        fidelity=EXACT,
    ),
    *changed(
        _LINALG,
        "toeplitz",
        "0.4.36",
        "linalg.toeplitz_of_flattened",
        "Leading axes of `c` and `r` are batch axes. They used to be flattened.",
        "Flatten the arguments with `jax.numpy.ravel`.",
        since="0.4.0",
        fidelity=EXACT,
    ),
    *(
        entry
        for name in ("cholesky", "cho_factor")
        for entry in changed(
            _LINALG,
            name,
            "0.11.2",
            f"gradients.{name}",
            CHOLESKY_GRADIENT,
            "Pass `(a + a.T) / 2`, for which the two agree.",
            fidelity=EXACT,
        )
    ),
]
