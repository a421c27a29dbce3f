from jaxcompat._catalog.libraries.model import Gone, LostKeyword

_COMPARISONS = ("close", "equal_comparator", "equal_shapes", "equal_structs")
_TOOK_IGNORE_NONES = """
    tree_has_only_ndarrays tree_is_on_device tree_is_on_host tree_is_sharded tree_shape_prefix
    tree_shape_suffix trees_all_close trees_all_close_ulp trees_all_equal trees_all_equal_comparator
    trees_all_equal_dtypes trees_all_equal_shapes trees_all_equal_shapes_and_dtypes
    trees_all_equal_sizes
"""

ENTRIES = (
    *(
        Gone(f"chex.assert_tree_all_{name}", "0.1.83", f"chex.assert_trees_all_{name}")
        for name in _COMPARISONS
    ),
    *(
        LostKeyword(
            f"chex.assert_{name}",
            "0.1.83",
            "ignore_nones",
            harmless=(True,),
            advice="Leave it out: `None` always passes, unless `assert_tree_no_nones` is called.",
        )
        for name in _TOOK_IGNORE_NONES.split()
    ),
    *(
        LostKeyword(f"chex.assert_{name}", "0.1.1", old, new)
        for name in ("exactly_one_is_none", "not_both_none")
        for old, new in (("x", "first"), ("y", "second"))
    ),
    *(
        Gone(f"chex.{kind}Device", "0.1.3", advice="Use `jax.Device`, and read its `platform`.")
        for kind in ("Cpu", "Gpu", "Tpu")
    ),
)
