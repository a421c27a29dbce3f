"""Dataclasses that were registered without all their fields."""

from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import EXACT

ENTRIES = forms(
    "jax.tree_util",
    "register_dataclass",
    "0.4.32",
    "trees.unlisted_fields",
    summary="Every field must be listed. The others used to go back to their defaults.",
    advice="Name those in `drop_fields`.",
    fidelity=EXACT,
)
