"""Flags that JAX removed."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Patch, RemovedFlag


def _inert(name: str, since: str, release: str, default: object) -> RemovedFlag:
    """A flag that chose between implementations or diagnostics with the same results."""
    return RemovedFlag(
        f"jax.config.{name}",
        release,
        since=since,
        default=default,
        honoured=None,
        summary="It did not affect results.",
        advice="Delete the setting.",
        fidelity=EXACT,
    )


def _fixed(
    name: str, since: str | None, release: str, value: object, advice: str = ""
) -> RemovedFlag:
    """A flag of which JAX kept the behaviour of one value."""
    return RemovedFlag(
        f"jax.config.{name}",
        release,
        since=since,
        default=value,
        honoured=(value,),
        summary=f"JAX now always behaves as it did with `{value!r}`.",
        advice=advice or "Delete the setting.",
        fidelity=APPROXIMATE,
        difference=f"Any value but `{value!r}` gives a warning and has no effect.",
    )


_OPTIMIZATION = "Set `jax_optimization_level` or `jax_memory_fitting_level`."

ENTRIES = [
    Patch(
        "jax.config.environment",
        "0.2.21",
        apply="jaxcompat._legacy.config.removed_flags.read_environment",
        summary="The environment variable of a removed flag is ignored without a word.",
        advice="Unset it.",
        fidelity=APPROXIMATE,
        difference="A value that cannot be honoured gives a warning, and has no effect",
    ),
    _fixed("jax_omnistaging", None, "0.3.15", True),
    _fixed("jax_array", "0.3.14", "0.4.14", True),
    _fixed("jax_jit_pjit_api_merge", "0.4.2", "0.4.14", True),
    _fixed("jax_parallel_functions_output_gda", "0.2.27", "0.4.26", False),
    _fixed("jax_gsda_out", "0.2.26", "0.2.27", False),
    _fixed("jax_dynamic_shapes", "0.2.28", "0.8.2", False),
    _fixed("jax_default_dtype_bits", "0.2.26", "0.10.0", "64", "Pass 32-bit dtypes explicitly."),
    _fixed("jax_host_callback_ad_transforms", "0.2.27", "0.4.15", False),
    _fixed("jax_new_checkpoint", "0.3.16", "0.3.17", True),
    _fixed("after_neurips", "0.3.11", "0.3.16", True),
    _fixed("jax_eager_pmap", "0.3.17", "0.6.0", True),
    _fixed("jax_enable_memories", "0.4.15", "0.5.1", True),
    RemovedFlag(
        "jax.config.jax_pmap_no_rank_reduction",
        "0.9.0",
        since="0.4.24",
        default=True,
        earlier_default=("0.4.34", False),
        honoured=None,
        summary="The shards of a `pmap` result now always keep their leading axis.",
        fidelity=EXACT,
    ),
    _fixed("jax_safer_randint", "0.7.1", "0.9.0", True),
    _fixed("jax_varying_axes_in_types", "0.5.3", "0.6.1", True),
    _fixed("jax_sharding_in_types", "0.4.32", "0.5.1", False, "Use a mesh with explicit axes."),
    _fixed("jax_data_dependent_tracing_fallback", "0.4.36", "0.6.0", False),
    _fixed("jax_enable_custom_vjp_by_custom_transpose", "0.3.5", "0.10.0", False),
    _fixed("jax_refs_to_pins", "0.8.0", "0.11.1", False),
    _fixed("jax_iree_backend", "0.3.14", "0.4.14", "cpu"),
    _fixed("jax_exec_time_optimization_effort", "0.4.36", "0.11.1", 0.0, _OPTIMIZATION),
    _fixed("jax_memory_fitting_effort", "0.4.36", "0.11.1", 0.0, _OPTIMIZATION),
    _fixed("jax_share_autotune_config_between_hosts", "0.4.25", "0.4.38", False),
    _fixed(
        "jax_custom_vjp_disable_shape_check",
        "0.4.27",
        "0.8.2",
        False,
        "Set `jax_disable_bwd_checks`.",
    ),
    _fixed("jax_enable_key_reuse_checks", "0.4.22", "0.4.26", False, "Set `jax_debug_key_reuse`."),
    _fixed(
        "jax_cpu_enable_gloo_collectives",
        "0.4.22",
        "0.8.0",
        False,
        "Set `jax_cpu_collectives_implementation` to `'gloo'`.",
    ),
    _fixed("jax2tf_default_experimental_native_lowering", "0.3.15", "0.4.8", True),
    _fixed(
        "jax_pallas_enable_runtime_assert",
        "0.4.35",
        "0.6.2",
        False,
        "Set `jax_pallas_enable_debug_checks`.",
    ),
    _fixed(
        "jax_pallas_use_mosaic_gpu",
        "0.10.2",
        "0.11.2",
        True,
        "Pass `compiler_params` to `pallas_call`.",
    ),
    _fixed("jax_pallas_dump_promela_to", "0.4.31", "0.8.1", ""),
    _fixed("jax_ragged_dot_use_gpu_pallas_triton_lowering", "0.10.0", "0.12.0", False),
    _fixed("use_mock_gpu_client", "0.4.17", "0.4.31", False, "Set `mock_num_gpu_processes`."),
    _fixed("mock_num_gpus", "0.4.17", "0.4.31", 1, "Set `mock_num_gpu_processes`."),
    _inert("experimental_cpp_jit", "0.2.2", "0.4.9", True),
    _inert("experimental_cpp_pmap", "0.2.19", "0.4.9", True),
    _inert("experimental_cpp_pjit", "0.3.18", "0.4.9", True),
    _inert("experimental_xmap_spmd_lowering", "0.2.18", "0.4.31", False),
    _inert("experimental_xmap_spmd_lowering_manual", "0.3.0", "0.4.31", False),
    _inert("experimental_xmap_ensure_fixed_sharding", "0.2.18", "0.4.31", False),
    _inert("jax_cpu_backend_variant", "0.2.15", "0.2.21", "tfrt"),
    _inert("jax_enable_mlir", "0.2.26", "0.3.5", True),
    _inert("jax2tf_use_stablehlo", "0.4.0", "0.4.7", True),
    _inert("jax_remat_opt_barrier", "0.3.1", "0.6.0", True),
    RemovedFlag(
        "jax.config.jax_experimental_name_stack",
        "0.3.25",
        since="0.3.2",
        default=True,
        earlier_default=("0.3.14", False),
        honoured=None,
        summary="`named_call` now always names a scope, and no longer traces its function.",
        advice="Delete the setting.",
        fidelity=EXACT,
    ),
    _inert("jax_experimental_subjaxpr_lowering_cache", "0.3.15", "0.4.4", False),
    _inert("jax_unique_mhlo_module_names", "0.3.15", "0.3.21", False),
    _inert("jax_coordination_service", "0.3.14", "0.4.15", True),
    _inert("jax_spmd_mode", "0.3.24", "0.6.1", "allow_jit"),
    _inert("jax_use_original_compilation_cache_key_generation", "0.4.15", "0.4.22", False),
    _inert("jax_force_tuple_args", "0.4.17", "0.4.21", False),
    _inert("jax_require_devices_during_lowering", "0.4.22", "0.4.24", True),
    _inert("jax_triton_compile_via_xla", "0.4.25", "0.4.27", True),
    _inert("jax_enable_empty_arrays", "0.5.3", "0.7.1", False),
    _inert("jax_vjp3", "0.7.2", "0.8.2", True),
    _inert("jax_vmap_primitive", "0.8.0", "0.8.1", False),
    _inert("jax_collectives_common_channel_id", "0.8.0", "0.9.0", True),
    _inert("jax_host_callback_inline", "0.2.9", "0.4.35", False),
    _inert("jax_host_callback_outfeed", "0.2.17", "0.4.35", False),
    _inert("jax_host_callback_max_queue_byte_size", "0.2.11", "0.4.35", 256_000_000),
    _inert("jax_host_callback_legacy", "0.4.27", "0.4.35", False),
    _inert("jax_use_simplified_jaxpr_constants", "0.7.0", "0.12.2", True),
    _fixed("jax_accurate_default_erfc", "0.12.1", "0.12.2", True),
]
