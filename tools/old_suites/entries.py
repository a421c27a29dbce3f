"""Entries for the private names that only JAX's own tests use. No user's process loads them."""

from jaxcompat._catalog import changed_names, index
from jaxcompat._catalog.build import gone
from jaxcompat._catalog.model import (
    APPROXIMATE,
    EXACT,
    PLACEHOLDER,
    CallForm,
    Entry,
    OldResult,
    Removed,
)

_API = "jax._src.api"
_JTU = "jax._src.test_util"
_HELPERS = "tools.old_suites.private_helpers"
_INTERNALS = "tools.old_suites.internals"
_ONE_KIND = "JAX has one implementation, which stands for both that in C++ and that in Python."

_COUNTERS = {
    "0.2.22": "count_device_put count_primitive_compiles",
    "0.4.9": "count_pjit_cpp_cache_miss",
    "0.4.16": "count_aot_jit_cpp_cache_miss",
    "0.4.24": "count_jit_tracing_cache_miss count_subjaxpr_to_hlo_conversion",
    "0.4.25": "count_device_put_fast_path_hit",
    "0.4.32": "count_jit_and_pmap_lowerings count_jit_compilation_cache_miss "
    "count_jax_array_shard_arg_calls",
}

# Each row is a path, the first release with it, the first without it, and what stands in for it.
_RESTORED = [
    (
        f"{_JTU}.count_subjaxpr_to_mhlo_conversion",
        "0.4.20",
        "0.4.24",
        f"{_JTU}.count_subjaxpr_to_hlo_conversion",
    ),
    (f"{_JTU}.create_global_mesh", "0.2.27", "0.4.32", f"{_HELPERS}.create_global_mesh"),
    (f"{_JTU}.numpy_vecdot", "0.4.24", "0.7.2", f"{_HELPERS}.numpy_vecdot"),
    (f"{_JTU}.skip_on_xla_cpu_mlir", "0.4.0", "0.4.17", f"{_HELPERS}.skip_on_xla_cpu_mlir"),
    ("jax._src.lax.lax._device_put_raw", "0.2.4", "0.3.8", f"{_INTERNALS}.device_put_raw"),
    (
        "jax._src.numpy.ufunc_api.get_if_single_primitive",
        "0.4.15",
        "0.4.32",
        f"{_INTERNALS}.get_if_single_primitive",
    ),
    ("jax._src.tree_util._process_pytree", "0.2.12", "0.3.14", f"{_INTERNALS}.process_pytree"),
    ("jax._src.util.tuple_replace", "0.4.36", "0.6.0", f"{_INTERNALS}.tuple_replace"),
]

ENTRIES: list[Entry] = [
    *(
        Removed(path, release, home, since=since, fidelity=EXACT)
        for path, since, release, home in _RESTORED
    ),
    *(
        Removed(
            f"{_API}.{name}", release, home, since=since, fidelity=APPROXIMATE, difference=_ONE_KIND
        )
        for name, since, release, home in [
            ("_cpp_jit", "0.2.13", "0.4.7", "jax.jit"),
            ("_python_jit", "0.2.13", "0.4.7", "jax.jit"),
            ("_jit", "0.3.14", "0.4.7", "jax.jit"),
            ("_cpp_pmap", "0.2.19", "0.10.0", "jax.pmap"),
            ("_python_pmap", "0.2.19", "0.4.9", "jax.pmap"),
        ]
    ),
    CallForm(
        f"{_API}._jit",
        "0.4.7",
        since="0.3.14",
        handler=f"{_INTERNALS}.jit_of_either_kind",
        summary="Its first argument chose the implementation.",
        advice="Leave that argument out.",
        fidelity=APPROXIMATE,
        difference=_ONE_KIND,
    ),
    Removed(
        "jax._src.lax.control_flow.common._pad_jaxpr_constvars",
        "0.7.0",
        f"{_INTERNALS}.pad_jaxpr_constvars",
        since="0.4.31",
        fidelity=PLACEHOLDER,
        difference="`cond` no longer pads its branches. Only `cache_clear` works.",
    ),
    *gone(
        "jax._src.numpy.util",
        "ParsedDoc _parse_numpydoc",
        "0.4.36",
        "JAX no longer builds its docstrings from NumPy's.",
        since="0.2.10",
    ),
    *(
        CallForm(
            f"{_JTU}.{name}",
            "0.5.1",
            since=since,
            handler=f"tools.old_suites.flag_blocks.{kind}_with_removed_flags",
            summary="It no longer knows the flags that were removed.",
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
            f"{_JTU}.{name}",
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
        f"{_JTU}.dtypes",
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
        f"{_JTU}.JIT_IMPLEMENTATION",
        "0.4.7",
        since="0.3.14",
        replace=f"{_HELPERS}.with_both_jits",
        summary="It has one `jit`. It had one in C++ and one in Python.",
        advice="Use `jax.jit`.",
        fidelity=APPROXIMATE,
        difference="Both are today's `jax.jit`.",
    ),
]


def add_to_catalog() -> None:
    """Call this before JAX is imported."""
    shipped = index.in_namespace

    def with_ours(namespace: str) -> tuple[Entry, ...]:
        ours = (each for each in ENTRIES if index.namespace_of(each.owner) == namespace)
        return (*shipped(namespace), *ours)

    index.in_namespace = with_ours  # type: ignore[assignment]
    index._by_owner.cache_clear()
    rows = changed_names._rows()
    for module, names in changed_names.rows_for(ENTRIES).items():
        rows[module] = f"{rows.get(module, '')} {names}"
