"""`None` as a prefix of any tree."""

from jaxcompat._catalog.call_forms import NONE_PREFIX, forms
from jaxcompat._catalog.model import EXACT

ENTRIES = forms(
    "jax.tree",
    "map",
    "0.4.34",
    "trees.none_prefix_in_map",
    after_error=True,
    fidelity=EXACT,
    **NONE_PREFIX,
    refinement="find_none",
    plain_form="keep_none_as_a_leaf",
)
