"""What NumPy 2 makes of `copy=False`."""

from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    # Not a call form: code for NumPy 2 passes `copy=False` to get the error.
    OldResult(
        "numpy.array",
        "2.0.0",
        handler="jaxcompat._legacy.old_numpy.copying.copy_if_needed",
        summary="With `copy=False`, a copy was made where one was needed; now that raises.",
        advice="Use `numpy.asarray`.",
        signs=(Passed("copy"),),
        fidelity=EXACT,
        refinement="copy_if_needed",
    ),
]
