"""The dtypes of unflattened trees."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed

ENTRIES = changed(
    "jax.flatten_util",
    "ravel_pytree",
    "0.2.27",
    "dtypes.ravel_pytree_restoring_dtypes",
    "If all leaves share a dtype, `unravel` keeps its argument's dtype instead of theirs.",
    "Convert the vector with `astype(flat.dtype)` first.",
    since="0.2.11",
    fidelity=EXACT,
    hint=hints.PRECISION,
)
