"""What was added to `jax.extend` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Backport, Home

ENTRIES = [
    Backport("jax.extend.core", "0.4.17", "jax.core", module=True, fidelity=EXACT),
    Backport(
        "jax.extend.linear_util", "0.4.16", "jax._src.linear_util", module=True, fidelity=EXACT
    ),
    Backport("jax.extend.backend", "0.4.26", "jax._src.xla_bridge", module=True, fidelity=EXACT),
    Backport("jax.extend.random", "0.4.15", "jax._src.prng", module=True, fidelity=EXACT),
    Backport(
        "jax.extend.source_info_util",
        "0.4.19",
        "jax._src.source_info_util",
        module=True,
        fidelity=EXACT,
    ),
    Backport(
        "jax.extend.backend.clear_backends", "0.4.26", "jax._src.api.clear_backends", fidelity=EXACT
    ),
    Backport(
        "jax.extend.backend.backend_xla_version",
        "0.4.32",
        Home("jax._src.xla_bridge.backend_xla_version", since="0.4.27"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.27, it is a placeholder.",
    ),
    *added(
        "jax.extend.backend",
        {"0.4.32": "backends get_backend register_backend_factory"},
        to="jax._src.xla_bridge",
        fidelity=EXACT,
    ),
    Backport(
        "jax.extend.backend.get_compile_options",
        "0.7.0",
        (
            Home("jax._src.compiler.get_compile_options", since="0.4.15"),
            Home("jax._src.xla_bridge.get_compile_options", until="0.4.15"),
        ),
        fidelity=EXACT,
    ),
    Backport(
        "jax.extend.core.DebugInfo",
        "0.10.0",
        Home("jax.core.DebugInfo", since="0.5.1"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.5.1, it is a placeholder.",
    ),
    Backport(
        "jax.extend.core.TraceTag",
        "0.10.0",
        Home("jax.core.TraceTag", since="0.4.36"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.36, it is a placeholder.",
    ),
    Backport(
        "jax.extend.core.get_opaque_trace_state",
        "0.10.0",
        Home("jax.core.get_opaque_trace_state", since="0.4.34"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.34, it is a placeholder.",
    ),
    Backport(
        "jax.extend.core.nonempty_axis_env_DO_NOT_USE",
        "0.10.0",
        Home("jax.core.nonempty_axis_env_DO_NOT_USE", since="0.4.34"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.34, it is a placeholder.",
    ),
    Backport(
        "jax.extend.core.set_current_trace",
        "0.10.0",
        Home("jax.core.set_current_trace", since="0.4.36"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.36, it is a placeholder.",
    ),
    Backport(
        "jax.extend.core.take_current_trace",
        "0.9.2",
        Home("jax.core.take_current_trace", since="0.4.36"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.36, it is a placeholder.",
    ),
    Backport(
        "jax.extend.core.unsafe_am_i_under_a_jit_DO_NOT_USE",
        "0.10.0",
        Home("jax.core.unsafe_am_i_under_a_jit_DO_NOT_USE", since="0.4.34"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.34, it is a placeholder.",
    ),
    Backport(
        "jax.extend.core.unsafe_am_i_under_a_vmap_DO_NOT_USE",
        "0.10.0",
        Home("jax.core.unsafe_am_i_under_a_vmap_DO_NOT_USE", since="0.4.34"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.34, it is a placeholder.",
    ),
    Backport(
        "jax.extend.core.unsafe_get_axis_names_DO_NOT_USE",
        "0.10.0",
        Home("jax.core.unsafe_get_axis_names_DO_NOT_USE", since="0.4.34"),
        fidelity=APPROXIMATE,
        difference="Before JAX 0.4.34, it is a placeholder.",
    ),
    *added(
        "jax.extend.core",
        {
            "0.4.27": "ClosedJaxpr Jaxpr JaxprEqn Literal Primitive Token Var jaxpr_as_fun",
            "0.9.0": "mapped_aval unmapped_aval",
            "0.10.0": (
                "AbstractToken DropVar Effect Effects InconclusiveDimensionOperation "
                "JaxprTypeError check_jaxpr concrete_or_error find_top_trace gensym "
                "jaxprs_in_params new_jaxpr_eqn no_effects primal_dtype_to_tangent_dtype "
                "subjaxprs valid_jaxtype"
            ),
        },
        to="jax.core",
        fidelity=EXACT,
    ),
    Backport(
        "jax.extend.core.primitives",
        "0.4.27",
        ("jax.lax", "jax.lax.linalg", "jax.custom_derivatives", "jax._src.ad_util"),
        module=True,
        fidelity=EXACT,
    ),
    Backport("jax.extend.core.primitives.jit_p", "0.7.0", "jax._src.pjit.pjit_p", fidelity=EXACT),
    *added(
        "jax.extend.core.primitives",
        {"0.8.2": "name_p remat_p"},
        to="jax._src.ad_checkpoint",
        fidelity=EXACT,
    ),
    *added(
        "jax.extend.core.primitives",
        {"0.4.31": "random_bits_p random_fold_in_p random_seed_p random_split_p"},
        to="jax._src.prng",
        fidelity=EXACT,
    ),
    *added(
        "jax.extend.core.primitives",
        {"0.10.0": "get_p swap_p"},
        to="jax._src.state.primitives",
        fidelity=EXACT,
    ),
    *added("jax.extend.random", {"0.4.19": "random_seed"}, to="jax._src.prng", fidelity=EXACT),
    *added_only(
        "jax.extend", {"0.10.0": "pallas"}, why="It is part of the machinery of that release."
    ),
    *added_only(
        "jax.extend",
        {
            "0.4.22": "mlir",
            "0.4.34": "ifrt_programs",
            "0.7.0": "sharding",
            "0.10.0": "lowering",
            "0.10.2": "xla",
        },
        why="It is part of the machinery of that release.",
        module=True,
    ),
    *added_only(
        "jax.extend.backend",
        {
            "0.4.36": "get_default_device",
            "0.7.0": "register_backend_cache",
            "0.7.1": "ifrt_proxy",
            "0.9.1": "clear_in_memory_compilation_cache",
        },
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.extend.core",
        {"0.11.1": "create_call_primitive eval_jaxpr_transpose register_call_primitive_rules"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.extend.core.primitives",
        {"0.11.1": "create_call_primitive eval_jaxpr_transpose register_call_primitive_rules"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.extend.core.primitives",
        {
            "0.4.36": "square_p",
            "0.4.38": "ragged_all_to_all_p",
            "0.8.1": "empty2_p",
            "0.11.2": "log2_p one_minus_square_p",
            "0.12.0": "polynomial_p",
            "0.12.1": (
                "acospi_p asinpi_p atan2pi_p atanpi_p cospi_p exp2m1_p fma_p fmuladd_p "
                "log2p1_p sinpi_p tanpi_p"
            ),
        },
        why="The compiler has no such primitive.",
    ),
    *added_only(
        "jax.extend.linear_util",
        {"0.4.36": "transformation2 transformation_with_aux2"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.extend.mlir",
        {
            "0.7.1": (
                "deserialize_portable_artifact hlo_to_stablehlo refine_polymorphic_shapes "
                "serialize_portable_artifact"
            ),
            "0.9.1": "lower_with_sharding_in_types",
        },
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.extend.mlir.dialects",
        {"0.4.31": "sdy", "0.8.1": "mpmd"},
        why="It is part of the machinery of that release.",
        module=True,
    ),
    *added_only(
        "jax.extend.random",
        {"0.4.20": "define_prng_impl"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.extend",
        {"0.12.2": "dtypes"},
        why="It is part of the machinery of that release.",
        module=True,
    ),
    *added_only(
        "jax.extend.core.primitives",
        {"0.12.2": "psum_invariant_p"},
        why="It is part of the machinery of that release.",
    ),
]
