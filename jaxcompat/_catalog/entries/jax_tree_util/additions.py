"""What was added to `jax.tree_util` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import EXACT, NewForm
from jaxcompat._catalog.signs import Omitted, Passed, Written

ENTRIES = [
    *added(
        "jax.tree_util",
        {
            "0.4.15": "register_static",
            "0.4.27": "register_dataclass",
            "0.4.32": "KeyEntry KeyPath",
            "0.6.2": "tree_broadcast",
            "0.7.0": "tree_reduce_associative",
            "0.10.2": "flatten_one_level flatten_one_level_with_keys",
        },
        to="jaxcompat._backports.tree_util",
        fidelity=EXACT,
    ),
    NewForm(
        "jax.tree_util.register_dataclass",
        "0.4.36",
        handler="jaxcompat._backports.tree_util.dataclass_with_inferred_fields",
        signs=(Omitted("data_fields", 1), Passed("drop_fields")),
        summary="The fields may be left to the class.",
        fidelity=EXACT,
    ),
    NewForm(
        "jax.tree_util.tree_all",
        "0.4.30",
        handler="jaxcompat._backports.tree_util.all_with_is_leaf",
        summary="`is_leaf` was added.",
        signs=(Passed("is_leaf"),),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.tree_util.keystr",
        "0.5.1",
        handler="jaxcompat._backports.tree_util.simple_keystr",
        summary="`simple` and `separator` were added.",
        signs=(
            Passed("simple"),
            Passed("separator"),
        ),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.tree_util.tree_transpose",
        "0.4.25",
        handler="jaxcompat._backports.tree_util.transpose_inferring_inner",
        signs=(Written("inner_treedef", 1, "none"),),
        summary="The inner structure may be None.",
        fidelity=EXACT,
    ),
    *added_only(
        "jax.tree_util",
        {"0.4.25": "default_registry", "0.10.0": "is_tree_node"},
        why="It is part of the machinery of that release.",
    ),
]
