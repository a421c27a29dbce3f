"""What was added to `jax.tree` after the oldest supported release."""

from jaxcompat._catalog.build import added
from jaxcompat._catalog.model import EXACT, Backport, NewForm
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    Backport("jax.tree.all", "0.4.25", "jax.tree_util.tree_all", fidelity=EXACT),
    Backport("jax.tree.flatten", "0.4.25", "jax.tree_util.tree_flatten", fidelity=EXACT),
    Backport("jax.tree.leaves", "0.4.25", "jax.tree_util.tree_leaves", fidelity=EXACT),
    Backport("jax.tree.map", "0.4.25", "jax.tree_util.tree_map", fidelity=EXACT),
    Backport("jax.tree.reduce", "0.4.25", "jax.tree_util.tree_reduce", fidelity=EXACT),
    Backport("jax.tree.structure", "0.4.25", "jax.tree_util.tree_structure", fidelity=EXACT),
    Backport("jax.tree.transpose", "0.4.25", "jax.tree_util.tree_transpose", fidelity=EXACT),
    Backport("jax.tree.unflatten", "0.4.25", "jax.tree_util.tree_unflatten", fidelity=EXACT),
    Backport(
        "jax.tree.flatten_with_path",
        "0.4.38",
        "jax.tree_util.tree_flatten_with_path",
        fidelity=EXACT,
    ),
    Backport(
        "jax.tree.leaves_with_path", "0.4.38", "jax.tree_util.tree_leaves_with_path", fidelity=EXACT
    ),
    Backport(
        "jax.tree.map_with_path", "0.4.38", "jax.tree_util.tree_map_with_path", fidelity=EXACT
    ),
    Backport(
        "jax.tree.broadcast",
        "0.6.2",
        "jaxcompat._backports.tree_util.tree_broadcast",
        fidelity=EXACT,
    ),
    Backport(
        "jax.tree.reduce_associative",
        "0.7.0",
        "jaxcompat._backports.tree_util.tree_reduce_associative",
        fidelity=EXACT,
    ),
    *added("jax.tree", {"0.9.1": "static"}, to="jaxcompat._backports.tree_util", fidelity=EXACT),
    NewForm(
        "jax.tree.all",
        "0.4.30",
        handler="jaxcompat._backports.tree_util.all_with_is_leaf",
        summary="`is_leaf` was added.",
        signs=(Passed("is_leaf"),),
        fidelity=EXACT,
    ),
]
