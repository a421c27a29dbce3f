"""`None` as a prefix of any tree."""

from jaxcompat._catalog.call_forms import NONE_PREFIX, forms

ENTRIES = forms(
    "jax.tree", "map", "0.4.34", "trees.none_prefix_in_map", after_error=True, **NONE_PREFIX
)
