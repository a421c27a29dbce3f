"""Helpers that JAX's own test suite still has, and that changed."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult

_MODULE = "jax._src.test_util"
_CASES = "jaxcompat._legacy.test_util.strict_cases"
_HELPERS = "jaxcompat._legacy.test_util.private_helpers"
_ADVICE = "Use `absl.testing.parameterized.TestCase`, and set the flags that you want."
_COUNTERS = {
    "0.2.22": "count_device_put count_primitive_compiles",
    "0.4.9": "count_pjit_cpp_cache_miss",
    "0.4.16": "count_aot_jit_cpp_cache_miss",
    "0.4.24": "count_jit_tracing_cache_miss count_subjaxpr_to_hlo_conversion",
    "0.4.25": "count_device_put_fast_path_hit",
    "0.4.32": "count_jit_and_pmap_lowerings count_jit_compilation_cache_miss "
    "count_jax_array_shard_arg_calls",
}

_REMOVED_FLAGS = "It no longer knows the flags that were removed."

ENTRIES = [
    CallForm(
        "jax._src.config.update",
        "0.4.20",
        since="0.4.19",
        replace="jaxcompat._legacy.config.view.update_of_any_flag",
        summary=_REMOVED_FLAGS,
        fidelity=EXACT,
    ),
    CallForm(
        "jax._src.config.config",
        "0.4.13",
        since="0.2.12",
        replace="jaxcompat._legacy.config.view.view_of",
        takes_era=True,
        summary=_REMOVED_FLAGS,
        fidelity=EXACT,
    ),
    *(
        CallForm(
            f"{_MODULE}.{name}",
            "0.5.1",
            since=since,
            handler=f"jaxcompat._legacy.test_util.flag_blocks.{kind}_with_removed_flags",
            summary=_REMOVED_FLAGS,
            fidelity=EXACT,
        )
        for name, since, kind in [
            ("global_config_context", "0.4.29", "block"),
            ("thread_local_config_context", "0.5.0", "block"),
            ("with_config", "0.2.22", "class"),
            ("with_global_config", "0.5.0", "class"),
        ]
    ),
    *(
        OldResult(
            f"{_MODULE}.{name}",
            release,
            since="0.2.22",
            replace=f"{_CASES}.{replace}",
            summary=summary,
            advice=_ADVICE,
            fidelity=APPROXIMATE,
            difference="It does not turn on JAX's internal checks, nor count compilations in "
            "`_CompileAndCheck`.",
        )
        for name in ("JaxTestCase", "BufferDonationTestCase")
        for release, replace, summary in [
            ("0.5.0", "with_process_wide_flags", "Its flags now hide those of `config.update`."),
            ("0.4.15", "allowing_raw_keys", "It refuses the keys of `PRNGKey`."),
            ("0.3.14", "allowing_dtype_promotion", "It refuses implicit dtype promotion."),
            ("0.3.1", "allowing_rank_promotion", "It refuses implicit rank promotion."),
        ]
    ),
    *(
        OldResult(
            f"jax._src.config.{name}",
            release,
            since=since,
            replace="jaxcompat._legacy.config.view.state_with_old_default",
            summary="Its default was `False`.",
            advice=f"Set `jax_{name}`.",
            fidelity=EXACT,
        )
        for name, since, release in [
            ("threefry_partitionable", "0.4.19", "0.5.0"),
            ("pmap_no_rank_reduction", "0.4.24", "0.4.34"),
            ("pmap_shmap_merge", "0.4.9", "0.8.0"),
        ]
    ),
    OldResult(
        f"{_MODULE}.with_config",
        "0.5.0",
        since="0.2.22",
        replace=f"{_CASES}.with_process_wide_config",
        summary="It sets flags for one thread. It set them for the process.",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *(
        OldResult(
            f"{_MODULE}.{name}",
            "0.4.38",
            since=since,
            handler=f"{_HELPERS}.count_in_list",
            summary="It gives a function that returns the count. It gave a list that held it.",
            advice="Write `count()` for `count[0]`.",
            fidelity=APPROXIMATE,
            difference="It counts the events of the installed release, whose caches differ.",
        )
        for since, names in _COUNTERS.items()
        for name in names.split()
    ),
    OldResult(
        f"{_MODULE}.dtypes",
        "0.4.36",
        since="0.4.15",
        replace=f"{_HELPERS}.with_every_custom_float",
        summary="`custom_floats` has only those that the device supports.",
        advice="List the dtypes that you want.",
        fidelity=EXACT,
    ),
    OldResult(
        "jax._src.internal_test_util.lax_test_util.lax_ops",
        "0.12.1",
        since="0.4.6",
        replace=f"{_HELPERS}.operations_of_the_era",
        takes_era=True,
        summary="It lists the operations that were added since.",
        advice="List the operations that you want.",
        fidelity=APPROXIMATE,
        difference="The dtypes and tolerances are today's.",
    ),
    OldResult(
        f"{_MODULE}.JIT_IMPLEMENTATION",
        "0.4.7",
        since="0.3.14",
        replace=f"{_HELPERS}.with_both_jits",
        summary="It has one `jit`. It had one in C++ and one in Python.",
        advice="Use `jax.jit`.",
        fidelity=APPROXIMATE,
        difference="Both are today's `jax.jit`.",
    ),
]
