"""Old arguments and inputs of `jax.scipy`."""

from jaxcompat._catalog.call_forms import INTEGER_MASK, forms, keyword_only, took_lists
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult
from jaxcompat._catalog.signs import Passed

_LINALG = "jax.scipy.linalg"
_SPECIAL = "jax.scipy.special"

ENTRIES = [
    *forms(
        _LINALG,
        "solve",
        "0.4.21",
        "linear_algebra.symmetric_positive",
        signs=(Passed("sym_pos"),),
        summary="`sym_pos` was removed.",
        advice="Pass `assume_a='pos'` for True.",
        fidelity=EXACT,
        refinement="assume_positive",
    ),
    OldResult(
        f"{_LINALG}.solve",
        "0.4.21",
        positional=(
            "a",
            "b",
            "sym_pos",
            "lower",
            "overwrite_a",
            "overwrite_b",
            "debug",
            "check_finite",
        ),
        keyword_from=2,
        fidelity=EXACT,
    ),
    *forms(
        _LINALG,
        "solve",
        "0.5.0",
        "linear_algebra.batch_of_vectors",
        summary="`b` cannot be a batch of vectors.",
        advice="Use `solve(a, b[..., None])[..., 0]`.",
        fidelity=APPROXIMATE,
        difference="Without `as_of`, a `b` that could also be a batch of matrices is read as one.",
        refinement="leave_alone",
    ),
    keyword_only(
        f"{_LINALG}.polar",
        "0.3.11",
        "a side * method eps maxiter",
        renamed={"maxiter": "max_iterations"},
        fidelity=EXACT,
    ),
    CallForm(f"{_SPECIAL}.betaln", "0.4.0", renamed={"x": "a", "y": "b"}, fidelity=EXACT),
    CallForm(f"{_SPECIAL}.beta", "0.4.36", renamed={"x": "a", "y": "b"}, fidelity=EXACT),
    *forms(
        "jax.scipy.stats.gennorm", "cdf logpdf pdf", "0.4.27", renamed={"p": "beta"}, fidelity=EXACT
    ),
    *forms(
        _SPECIAL,
        "logsumexp",
        "0.8.0",
        "dtypes.integer_mask",
        **INTEGER_MASK,
        precondition="has_mask",
    ),
    *took_lists(_LINALG, "0.3.24", det="a", solve="a b", fidelity=EXACT),
    *took_lists(_SPECIAL, "0.3.7", expit="x", logit="x", fidelity=EXACT),
    *took_lists(_SPECIAL, "0.12.0", expn="n x", fidelity=EXACT),
    *took_lists(_SPECIAL, "0.12.1", hyp1f1="a b x", fidelity=EXACT),
    *took_lists("jax.scipy.stats.logistic", "0.3.7", cdf="x", isf="x", ppf="x", fidelity=EXACT),
]
