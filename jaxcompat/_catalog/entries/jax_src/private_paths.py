"""Private paths to what JAX still has. An editor that adds imports often chooses these."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.entries.jax_interpreters.pxla import old_shard_args
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Home, Homes, Removed

_API = "jax._src.api"
_PXLA = "jax._src.interpreters.pxla"
_SPECS = "jax._src.sharding_specs"
_DTYPES = "jaxcompat._legacy.call_forms.private_dtypes"
_FLAGS = "jaxcompat._legacy.config.removed_flags"

_Row = tuple[str, str | None, str, Homes]

# Each row is a path, the first release with it, the first without it, and JAX's own object today.
_ALIASES: list[_Row] = [
    (f"{_API}.pmap", "0.2.13", "0.10.0", "jax.pmap"),
    (f"{_API}.closure_convert", "0.2.13", "0.4.5", "jax.closure_convert"),
    (f"{_API}.linear_call", "0.2.13", "0.4.9", "jax.custom_derivatives.linear_call"),
    (f"{_API}.custom_transpose", "0.2.27", "0.4.9", "jax.custom_transpose.custom_transpose"),
    (f"{_API}.custom_vmap", "0.2.27", "0.4.9", "jax.custom_batching.custom_vmap"),
    (f"{_API}.xla_computation", "0.2.13", "0.4.34", "jax.xla_computation"),
    (f"{_API}.si_vjp", "0.6.0", "0.8.2", "jax.experimental.si_vjp"),
    (f"{_API}.saved_input_vjp", "0.6.0", "0.8.2", "jax.experimental.saved_input_vjp"),
    (f"{_API}.vjp3", "0.7.1", "0.8.2", "jax.vjp"),
    (
        "jax._src.abstract_arrays.make_shaped_array",
        "0.2.14",
        "0.4.0",
        "jax.abstract_arrays.make_shaped_array",
    ),
    ("jax._src.ad_checkpoint.custom_remat", "0.10.2", "0.12.0", "jax.custom_remat"),
    ("jax._src.dtypes._to_complex_dtype", "0.3.14", "0.3.17", "jax._src.dtypes.to_complex_dtype"),
    ("jax._src.dtypes._to_inexact_dtype", "0.3.14", "0.3.17", "jax._src.dtypes.to_inexact_dtype"),
    ("jax._src.dtypes.bit_width", "0.5.0", "0.8.2", Home("jax._src.dtypes.itemsize_bits", "0.8.2")),
    ("jax._src.lax.lax._reduce_sum", "0.2.4", "0.5.1", Home("jax.lax.reduce_sum", "0.5.1")),
    (
        "jax._src.lib._xla_extension_version",
        "0.2.21",
        "0.3.15",
        "jax._src.lib.xla_extension_version",
    ),
    ("jax._src.lib.mlir_api_version", "0.2.27", "0.6.1", "jaxlib.xla_client.mlir_api_version"),
    ("jax._src.random.PRNGKeyArray", "0.4.11", "0.4.20", "jax._src.prng.PRNGKeyArray"),
    ("jax._src.random.threefry2x32_key", "0.2.22", "0.4.24", "jax.random.threefry2x32_key"),
    ("jax._src.sharding.NamedSharding", "0.3.24", "0.4.7", "jax.sharding.NamedSharding"),
    ("jax._src.sharding.PmapSharding", "0.3.19", "0.4.7", "jax.sharding.PmapSharding"),
    (
        "jax._src.sharding.SingleDeviceSharding",
        "0.3.19",
        "0.4.7",
        "jax.sharding.SingleDeviceSharding",
    ),
    ("jax._src.sharding_impls.AxisEnv", "0.4.9", "0.10.1", "jax.interpreters.xla.AxisEnv"),
    ("jax._src.sharding_impls.PmapSharding", "0.4.7", "0.10.0", "jax.sharding.PmapSharding"),
    ("jax._src.util.NumpyComplexWarning", "0.4.15", "0.6.2", "numpy.exceptions.ComplexWarning"),
    (
        f"{_PXLA}.make_sharded_device_array",
        "0.4.3",
        "0.4.14",
        "jax.interpreters.pxla.make_sharded_device_array",
    ),
    (f"{_PXLA}.replicate", "0.4.3", "0.4.15", "jax.interpreters.pxla.replicate"),
    (f"{_PXLA}.spec_to_indices", "0.4.3", "0.4.9", f"{_SPECS}.spec_to_indices"),
]
_REBUILT: list[_Row] = [
    (
        f"{_SPECS}.create_pmap_sharding_spec",
        "0.4.9",
        "0.10.0",
        "jaxcompat._legacy.parallel.spec_conversions.create_pmap_sharding_spec",
    ),
    (
        f"{_PXLA}._create_pmap_sharding_spec",
        "0.4.3",
        "0.4.15",
        "jaxcompat._legacy.parallel.spec_conversions.spec_for_aval",
    ),
]

ENTRIES = [
    old_shard_args(_PXLA),
    *(
        Removed(path, release, home, since=since, fidelity=EXACT)
        for path, since, release, home in _ALIASES + _REBUILT
    ),
    *moved(
        _API,
        "checkpoint remat custom_gradient custom_jvp custom_vjp",
        "0.4.9",
        "jax",
        since="0.2.13",
        fidelity=EXACT,
    ),
    *moved(
        _API,
        "default_backend device_count devices local_device_count local_devices process_count "
        "process_index host_count host_id host_ids",
        "0.4.5",
        "jax",
        since="0.2.13",
        fidelity=EXACT,
    ),
    *moved(
        _PXLA,
        "Chunked NoSharding Replicated ShardedAxis ShardingSpec Unstacked",
        "0.10.0",
        _SPECS,
        since="0.4.3",
        fidelity=EXACT,
    ),
    CallForm(
        "jax._src.dtypes.dtype",
        "0.7.2",
        since="0.2.26",
        handler=f"{_DTYPES}.dtype_with_flag",
        summary="`canonicalize` was removed.",
        advice="Use `jax.dtypes.canonicalize_dtype`.",
        fidelity=APPROXIMATE,
        difference="Python numbers and NumPy arrays are canonicalized whatever it says.",
    ),
    CallForm(
        "jax._src.lax.lax._convert_element_type",
        "0.7.2",
        since="0.2.12",
        handler=f"{_DTYPES}.scalar_type_as_dtype",
        summary="It takes only a NumPy dtype. It took scalar types and names too.",
        advice="Use `jax.lax.convert_element_type`.",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"jax._src.config.{name}",
            release,
            f"{_FLAGS}.jax_{name.removeprefix('jax_')}",
            since=since,
            fidelity=APPROXIMATE,
            difference="It has only the values that the flag of that name can still be given.",
        )
        for name, since, release in [
            ("custom_vjp_disable_shape_check", "0.4.27", "0.8.2"),
            ("default_dtype_bits", "0.4.19", "0.10.0"),
            ("dynamic_shapes", "0.4.19", "0.8.2"),
            ("eager_pmap", "0.4.19", "0.6.0"),
            ("jax_array", "0.3.14", "0.4.14"),
            ("pmap_no_rank_reduction", "0.4.24", "0.9.0"),
            ("pmap_shmap_merge", "0.4.9", "0.10.0"),
            ("use_simplified_jaxpr_constants", "0.7.0", "0.12.2"),
            ("vjp3", "0.7.2", "0.8.2"),
        ]
    ),
    Removed(
        "jax._src.scipy.eigh",
        "0.3.14",
        "jax._src.lax.eigh",
        since="0.2.18",
        module=True,
        fidelity=APPROXIMATE,
        difference="It is the module that took its place, whose functions have other options.",
    ),
]
