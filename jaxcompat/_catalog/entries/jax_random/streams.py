"""Samplers that give other numbers for the same key."""

from typing import Any

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import APPROXIMATE, EXACT, OldResult
from jaxcompat._catalog.signs import ALWAYS, BFLOAT16, Passed, Spelled

_CODE = "jaxcompat._legacy.samplers"
_NO_NEW_SPELLING = "The old stream has no modern spelling. Record new expected values."


def _stream(name: str, release: str, handler: str, summary: str, **fields: Any) -> OldResult:
    fields.setdefault("advice", _NO_NEW_SPELLING)
    fields.setdefault("is_of_stream", True)
    return OldResult(
        f"jax.random.{name}", release, handler=f"{_CODE}.{handler}", summary=summary, **fields
    )


_BUILT_ON_GAMMA = {
    "gamma": None,
    "beta": None,
    "dirichlet": None,
    "t": None,
    "loggamma": "0.3.5",
    "generalized_normal": "0.3.14",
    "ball": "0.3.14",
    "chisquare": "0.4.5",
    "f": "0.4.5",
}
_OTHERS_BUILT_ON_UNIFORM = (
    "uniform normal truncated_normal bernoulli categorical choice cauchy exponential gumbel "
    "laplace logistic pareto maxwell double_sided_maxwell weibull_min"
)
_BUILT_ON_UNIFORM = dict.fromkeys(_OTHERS_BUILT_ON_UNIFORM.split()) | _BUILT_ON_GAMMA

ENTRIES = [
    *(
        _stream(
            name,
            "0.4.14",
            f"gamma.{name}",
            "Gamma draws with a shape parameter below one come from another stream.",
            since=since,
            signs=ALWAYS,
            refinement="rule_out_large_shapes",
            fidelity=EXACT,
        )
        for name, since in _BUILT_ON_GAMMA.items()
    ),
    *(
        _stream(
            name,
            "0.4.7",
            "bfloat16.sampler",
            "Draws in bfloat16 use 8 random bits each instead of 16, so they are other numbers.",
            since=since,
            signs=BFLOAT16,
            fidelity=EXACT,
            precondition="may_get_bfloat16",
        )
        for name, since in _BUILT_ON_UNIFORM.items()
    ),
    *(
        _stream(
            name,
            "0.3.5",
            f"gamma.{name}_without_logs",
            "It works with logarithms, so tiny parameters no longer underflow to equal shares.",
            fidelity=EXACT,
        )
        for name in ("beta", "dirichlet")
    ),
    _stream(
        "t",
        "0.4.5",
        "gamma.t_with_one_key",
        "Its normal and gamma draws no longer share a key.",
        signs=ALWAYS,
        fidelity=EXACT,
    ),
    _stream(
        "poisson",
        "0.12.1",
        "poisson.poisson",
        "In an array of draws with rates from 10 up, each keeps its first accepted proposal "
        "instead of its last.",
        signs=ALWAYS,
        fidelity=APPROXIMATE,
        difference="at rates in the thousands, rounding can decide whether a proposal is accepted",
        refinement="rule_out_low_rates",
    ),
    _stream(
        "PRNGKey",
        "0.2.6",
        "discrete.key_with_high_word",
        "Without 64-bit mode, a negative or large seed no longer fills the key's first word.",
        advice="Set the first word of the key with `.at[0].set`.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    _stream(
        "randint",
        "0.2.12",
        "discrete.randint_with_wrapped_limits",
        "Limits outside the dtype's range are clipped instead of wrapping around.",
        advice="Pass limits that the dtype can hold.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    _stream(
        "randint",
        "0.7.2",
        "discrete.randint_in_own_width",
        "8-bit and 16-bit integers are drawn as 32-bit ones, which removes a bias.",
        signs=(Passed("dtype", 4),),
        fidelity=EXACT,
        refinement="rule_out_wide_integers",
        hint=hints.SMALL_INTEGERS,
    ),
    _stream(
        "bernoulli",
        "0.7.2",
        "discrete.bernoulli_in_single_precision",
        "In 64-bit mode, the default `p` is a float64, which takes other random bits.",
        advice="Pass `p=numpy.float32(0.5)`.",
        fidelity=EXACT,
        precondition="has_default_probability",
        hint=hints.PRECISION,
    ),
    _stream(
        "choice",
        "0.3.15",
        "discrete.choice_in_default_precision",
        "It draws in the dtype of `p` instead of the default float dtype.",
        advice="Pass `p.astype(float)`.",
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
    _stream(
        "categorical",
        "0.3.25",
        "discrete.categorical_without_broadcasting",
        "A batch axis of length one in `logits` is broadcast to `shape`. It used to stay one long.",
        advice="Pass the shape that the result had.",
        is_of_stream=False,
        fidelity=EXACT,
    ),
    _stream(
        "multinomial",
        "0.12.0",
        "discrete.multinomial_with_outcome_axis",
        "`shape` no longer includes the axis of outcomes.",
        since="0.5.3",
        advice="Pass `shape[:-1]`.",
        is_of_stream=False,
        signs=(Passed("shape"),),
        fidelity=EXACT,
    ),
    *(
        _stream(
            name,
            "0.12.2",
            "generators.from_one_stream",
            'With `mode="highest"` it takes two words from each block, so the draws are others.',
            since="0.10.0",
            signs=(Spelled("highest"),),
            fidelity=EXACT,
        )
        for name in ("gumbel", "categorical")
    ),
    _stream(
        "gumbel",
        "0.2.8",
        "continuous.gumbel",
        "Its uniform draws start at the smallest normal float instead of at epsilon.",
        fidelity=EXACT,
    ),
    _stream(
        "logistic",
        "0.2.8",
        "continuous.logistic_with_shifted_odds",
        "Its uniform draws start at epsilon, which used to be added to them.",
        fidelity=EXACT,
    ),
    _stream(
        "logistic",
        "0.7.0",
        "continuous.logistic",
        "Its uniform draws start at the smallest normal float instead of at epsilon, which shows "
        "in half precision and in the far tails.",
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
    _stream(
        "lognormal",
        "0.10.1",
        "continuous.lognormal",
        "The result has `dtype` even where `sigma` is wider.",
        since="0.4.15",
        advice="Convert the result with `astype`.",
        is_of_stream=False,
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
    _stream(
        "triangular",
        "0.10.2",
        "continuous.triangular",
        "The result has `dtype` even where the parameters are wider.",
        since="0.4.15",
        advice="Convert the result with `astype`.",
        is_of_stream=False,
        fidelity=EXACT,
        hint=hints.PRECISION,
    ),
]
