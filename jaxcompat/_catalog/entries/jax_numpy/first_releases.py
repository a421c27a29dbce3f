"""What changed within the first releases of 0.2."""

from jaxcompat._catalog.call_forms import HANDLERS, forms, keyword_only, took_lists
from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.signs import COMPLEX

ENTRIES = [
    *took_lists("jax.numpy", "0.2.10", pad="array", repeat="_ repeats", fidelity=EXACT),
    keyword_only(
        "jax.numpy.pad", "0.2.8", "array pad_width mode * constant_values", fidelity=EXACT
    ),
    *forms(
        "jax.numpy",
        "i0",
        "0.2.10",
        "magnitudes.of_complex_numbers",
        after_error=True,
        signs=COMPLEX,
        summary="It refuses complex numbers. It took their magnitudes.",
        advice="Apply `jax.numpy.abs` first.",
        fidelity=EXACT,
    ),
    OldResult(
        "jax.numpy.arccosh",
        "0.2.8",
        handler=f"{HANDLERS}.first_releases.arccosh_on_other_branch",
        signs=COMPLEX,
        summary="Left of the imaginary axis it gives NumPy's branch. It gave the negative of that.",
        advice="Negate the result where `x.real < 0`.",
        fidelity=EXACT,
    ),
]
