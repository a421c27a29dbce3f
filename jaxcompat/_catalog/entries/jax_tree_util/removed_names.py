from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

_LEGACY = "jaxcompat._legacy.removed.trees"

ENTRIES = [
    Removed(
        "jax.tree_util.tree_multimap",
        "0.3.16",
        "jax.tree_util.tree_map",
        deprecated="0.3.5",
        fidelity=EXACT,
    ),
    Removed(
        "jax.tree_util.build_tree",
        "0.7.0",
        f"{_LEGACY}.build_tree",
        deprecated="0.6.0",
        advice="Flatten the nested lists, and use `jax.tree_util.tree_unflatten`.",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"jax.tree_util.{name}",
            "0.4.24",
            f"{_LEGACY}.{name}",
            since="0.3.1",
            deprecated="0.4.16",
            advice=f"Use {modern}.",
            fidelity=EXACT,
        )
        for name, modern in [
            ("AttributeKeyPathEntry", "`jax.tree_util.GetAttrKey`"),
            ("GetitemKeyPathEntry", "`jax.tree_util.DictKey` or `jax.tree_util.SequenceKey`"),
        ]
    ),
    Removed(
        "jax.tree_util.register_keypaths",
        "0.4.24",
        (
            Home("jax._src.tree_util._register_keypaths", until="0.4.36"),
            f"{_LEGACY}.register_keypaths",
        ),
        since="0.3.1",
        deprecated="0.4.6",
        fidelity=APPROXIMATE,
        difference="From JAX 0.4.36 on, key paths number the children instead of naming them.",
        advice="Register the type with `jax.tree_util.register_pytree_with_keys`.",
    ),
]
