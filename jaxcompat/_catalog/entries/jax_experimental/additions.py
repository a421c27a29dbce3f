"""What was added to `jax.experimental` after the oldest supported release."""

from jaxcompat._catalog.build import added_only
from jaxcompat._catalog.model import EXACT, Backport

ENTRIES = [
    Backport(
        "jax.experimental.compilation_cache.compilation_cache.set_cache_dir",
        "0.4.24",
        "jax.experimental.compilation_cache.compilation_cache.initialize_cache",
        fidelity=EXACT,
    ),
    *added_only(
        "jax.experimental",
        {"0.4.27": "EArray", "0.4.34": "primal_tangent_dtype"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.experimental",
        {
            "0.4.14": "profiler",
            "0.4.21": "layout",
            "0.4.22": "key_reuse",
            "0.4.29": "compute_on",
            "0.4.32": "xla_metadata",
            "0.4.36": "colocated_python roofline",
            "0.5.1": "source_mapper transfer",
            "0.6.1": "buffer_callback",
            "0.7.1": "scheduling_groups",
            "0.7.2": "fused",
            "0.8.1": "hijax",
            "0.9.0": "random",
            "0.11.1": "overlap",
            "0.12.0": "thunky",
            "0.12.2": "donation_recovery",
        },
        why="It is part of the machinery of that release.",
        module=True,
    ),
    *added_only(
        "jax.experimental.array_serialization",
        {"0.6.1": "tensorstore_impl", "0.6.2": "pytree_serialization pytree_serialization_utils"},
        why="It is part of the machinery of that release.",
        module=True,
    ),
    *added_only(
        "jax.experimental.custom_partitioning",
        {"0.5.0": "ArrayMapping BATCHING CompoundFactor SdyShardingRule"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.experimental.jet",
        {"0.7.0": "jet2"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.experimental.mesh_utils",
        {"0.4.15": "device_kind_handler_dict"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.experimental.multihost_utils",
        {"0.5.1": "live_devices", "0.10.1": "ProcessFailureError"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.experimental.rnn",
        {"0.5.0": "swap_lstm_gates"},
        why="It is part of the machinery of that release.",
    ),
]
