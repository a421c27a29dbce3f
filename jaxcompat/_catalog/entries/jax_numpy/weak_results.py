"""Before 0.2.10 only Python numbers were weakly typed, and never an array that JAX computed."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import RESULTS_BECAME_WEAK, STATE_THE_DTYPE, changed

ENTRIES = changed(
    "jax.numpy",
    "abs absolute add arccos arcsin arctan arctan2 array asarray broadcast_to ceil clip copysign "
    "cos cosh divide dot exp expm1 float_power floor floor_divide fmod full hypot log log10 log1p "
    "log2 logaddexp maximum minimum mod multiply negative outer power reciprocal remainder sign "
    "sin sinh sqrt square subtract tan tanh true_divide where",
    "0.2.10",
    "weak_types.never_weak",
    RESULTS_BECAME_WEAK,
    STATE_THE_DTYPE,
    fidelity=EXACT,
    hint=hints.PRECISION,
)
