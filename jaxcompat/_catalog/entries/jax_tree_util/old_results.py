"""Registered classes whose trees get another structure."""

from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    entry
    for name, handler, signs in (
        ("register_pytree_with_keys", "register", (Passed("flatten_func", 3),)),
        ("register_pytree_with_keys_class", "register_class", ()),
    )
    for entry in changed(
        "jax.tree_util",
        name,
        "0.4.36",
        f"keyed_trees.{handler}",
        "Flattening with paths takes the auxiliary data from the function with keys. It used to "
        "take those of the plain one.",
        "Return the same auxiliary data from both.",
        since="0.4.7",
        signs=signs,
        fidelity=EXACT,
    )
]
