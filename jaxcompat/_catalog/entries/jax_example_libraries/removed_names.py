"""Imports that these modules dropped, and that `from ... import *` used to pass on."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    *moved(
        "jax.example_libraries.optimizers",
        "register_pytree_node tree_flatten tree_map tree_unflatten",
        "0.4.32",
        "jax.tree_util",
        since="0.2.25",
        fidelity=EXACT,
    ),
    Removed(
        "jax.example_libraries.stax.normalize",
        "0.3.5",
        "jax.nn.standardize",
        since="0.2.25",
        fidelity=EXACT,
    ),
]
