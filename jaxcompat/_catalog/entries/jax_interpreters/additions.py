"""What was added to `jax.interpreters` after the oldest supported release."""

from jaxcompat._catalog.build import added_only

ENTRIES = [
    *added_only(
        "jax.interpreters.batching",
        {"0.4.36": "fancy_primitive_batchers"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.interpreters.mlir",
        {
            "0.4.17": "LoweringParameters",
            "0.4.18": "ShapePolyLoweringState",
            "0.4.22": "dense_int_array",
            "0.4.31": "flatten_ir_types flatten_ir_values unflatten_ir_values_like_types",
            "0.7.1": "ir_attribute",
            "0.10.2": "ir_tree_registry",
        },
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.interpreters.partial_eval",
        {"0.11.1": "lower_jaxpr lower_jaxpr2 prune_closed_jaxpr_outputs"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.interpreters.pxla",
        {"0.10.0": "create_compile_options"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.interpreters.mlir",
        {"0.12.2": "collective_rules decompose_partition_rules partition_fun"},
        why="It is part of the machinery of that release.",
    ),
]
