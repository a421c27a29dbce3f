"""Changed calls of `scipy.optimize`."""

from typing import Any

from jaxcompat._catalog.entries.scipy._forms import differs, places, raises
from jaxcompat._catalog.model import APPROXIMATE
from jaxcompat._catalog.signs import Passed, Spelled

_NARROW: dict[str, Any] = {
    "summary": "It searches in the precision of `x0`, and may stop at once with a float32. It "
    "used float64.",
    "advice": "Pass `numpy.asarray(x0, float)`.",
    "refinement": "widen_the_start",
}

ENTRIES = [
    *differs("optimize: fmin", "1.11", "optimize.in_double_precision", **_NARROW),
    *differs("optimize: minimize", "1.11", "optimize.simplex_in_double_precision", **_NARROW),
    *differs("optimize: minimize", "1.12", "optimize.others_in_double_precision", **_NARROW),
    *differs(
        "optimize: fmin_bfgs fmin_cg fmin_l_bfgs_b fmin_ncg fmin_tnc",
        "1.12",
        "optimize.in_double_precision",
        **_NARROW,
    ),
    *raises(
        "optimize: minimize",
        "1.11",
        "optimize.from_flat_start",
        summary="`x0` cannot have several axes. It was flattened.",
        advice="Pass `numpy.ravel(x0)`.",
    ),
    *differs(
        "optimize: minimize",
        "1.9",
        "optimize.simplex_tolerances",
        summary="Nelder-Mead ignores the options `xtol` and `ftol`.",
        advice="Pass `xatol` and `fatol`.",
        signs=(Spelled(r"(?i)nelder-mead"),),
    ),
    *differs(
        "optimize: minimize_scalar",
        "1.10",
        "optimize.ignoring_bounds",
        summary="`bounds` selects the bounded method. Without `method`, it was ignored.",
        advice="Pass `method='bounded'`, or leave `bounds` out.",
        signs=(Passed("bounds", 2),),
    ),
    *differs("optimize: linprog", "1.9", defaults=(("method", 6, "interior-point"),)),
    *differs(
        "optimize: least_squares",
        "1.16",
        defaults=(("x_scale", 8, 1.0),),
        fidelity=APPROXIMATE,
        difference="With `method='lm'`, `max_nfev` and `nfev` no longer count the Jacobian's calls",
    ),
    *raises("optimize: fmin_l_bfgs_b", "1.18", dropped={"iprint": None, "disp": None}),
    *raises("optimize: nnls", "1.18", **places("A b * maxiter"), dropped={"atol": None}),
    *raises(
        "optimize: dual_annealing", "1.10", renamed={"local_search_options": "minimizer_kwargs"}
    ),
]
