"""Names and modules of `jax.experimental` that live on under another path."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

_LEGACY = "jaxcompat._legacy.removed.experimental"
_EXPORT = "jax.experimental.export"
_CACHE = "jax.experimental.compilation_cache"


def _module(name: str, since: str, release: str, *homes: str | Home) -> Removed:
    return Removed(
        f"jax.experimental.{name}", release, homes, since=since, module=True, fidelity=EXACT
    )


ENTRIES = [
    Removed(
        "jax.experimental.PartitionSpec",
        "0.4.11",
        "jax.sharding.PartitionSpec",
        since="0.2.8",
        deprecated="0.4.4",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"jax.experimental.{old}",
            "0.9.0",
            Home(new, "0.7.2"),
            since="0.6.1",
            deprecated="0.8.0",
            fidelity=EXACT,
        )
        for old, new in [("MutableArray", "jax.Ref"), ("mutable_array", "jax.new_ref")]
    ),
    _module("array", "0.3.14", "0.3.19", "jax"),
    *moved(
        "jax.experimental.array",
        "Shard",
        "0.3.19",
        "jax._src.array",
        since="0.3.14",
        fidelity=EXACT,
    ),
    _module("sharding", "0.3.14", "0.3.19", "jax.sharding"),
    Removed(
        "jax.experimental.sharding.MeshPspecSharding",
        "0.3.19",
        "jax.sharding.NamedSharding",
        since="0.3.14",
        fidelity=EXACT,
    ),
    _module("shard", "0.5.1", "0.7.0", Home("jax.sharding", since="0.7.0")),
    _module("sparse_ops", "0.2.13", "0.2.15", "jax.experimental.sparse.ops"),
    _module("ann", "0.2.25", "0.3.2", "jax.lax"),
    _module("array_api", "0.4.21", "0.5.0", Home("jax.numpy", since="0.4.32")),
    _module("gda_serialization", "0.2.26", "0.4.11", "jax.experimental.array_serialization"),
    _module("export", "0.4.16", "0.4.36", Home("jax.export", since="0.4.30")),
    Removed(
        f"{_EXPORT}.serialize",
        "0.4.36",
        Home(f"{_LEGACY}.serialize", "0.4.30"),
        since="0.4.24",
        advice="Use `exported.serialize()`.",
        fidelity=APPROXIMATE,
        difference="The bytes are in the installed release's format.",
    ),
    *(
        Removed(
            f"{_EXPORT}.{old}",
            "0.4.36",
            Home(new, "0.4.30"),
            since="0.4.24",
            advice=advice,
            fidelity=EXACT,
        )
        for old, new, advice in [
            ("call", f"{_LEGACY}.call_exported", "Use `exported.call`."),
            ("call_exported", f"{_LEGACY}.call_exported", "Use `exported.call`."),
            (
                "maximum_supported_serialization_version",
                "jax.export.maximum_supported_calling_convention_version",
                "",
            ),
            (
                "minimum_supported_serialization_version",
                "jax.export.minimum_supported_calling_convention_version",
                "",
            ),
            ("default_lowering_platform", "jax.export.default_export_platform", ""),
        ]
    ),
    Removed(
        f"{_EXPORT}.export",
        "0.4.36",
        Home(f"{_LEGACY}.export", "0.4.30"),
        since="0.4.16",
        fidelity=APPROXIMATE,
        difference="It is the function, and not the module that it was before JAX 0.4.24.",
        advice="Use `jax.export.export(jax.jit(f), platforms=...)`.",
    ),
    Removed(
        f"{_CACHE}.compilation_cache.initialize_cache",
        "0.8.0",
        Home(f"{_CACHE}.compilation_cache.set_cache_dir", since="0.4.24"),
        since="0.2.18",
        deprecated="0.4.24",
        fidelity=EXACT,
    ),
    Removed(
        f"{_CACHE}.compilation_cache.is_initialized",
        "0.8.0",
        "jax._src.compilation_cache.is_initialized",
        since="0.2.18",
        deprecated="0.4.24",
        advice="Test `jax.config.jax_compilation_cache_dir`.",
        fidelity=EXACT,
    ),
    _module(
        "compilation_cache.cache_interface",
        "0.2.19",
        "0.4.9",
        "jax._src.compilation_cache_interface",
    ),
    Removed(
        "jax.experimental.compute_on.compute_on2",
        "0.11.1",
        Home("jax.experimental.compute_on.compute_on", since="0.11.1"),
        since="0.10.1",
        fidelity=EXACT,
    ),
    Removed(
        "jax.experimental.layout.DeviceLocalLayout",
        "0.7.0",
        Home("jax.experimental.layout.Layout", since="0.7.0"),
        since="0.4.26",
        fidelity=EXACT,
    ),
    Removed(
        "jax.experimental.hijax.VJPHiPrimitive",
        "0.11.2",
        Home("jax.experimental.hijax.HiPrim", since="0.11.2"),
        since="0.8.1",
        fidelity=EXACT,
    ),
    Removed(
        "jax.experimental.scheduling_groups.xla_metadata_call_p",
        "0.11.0",
        Home("jax._src.xla_metadata.xla_metadata_call_p", since="0.11.0"),
        since="0.8.0",
        fidelity=EXACT,
    ),
    Removed(
        "jax.experimental.layout.with_dll_constraint",
        "0.6.1",
        Home("jax.experimental.layout.with_layout_constraint", since="0.6.1"),
        since="0.6.0",
        fidelity=EXACT,
    ),
    *moved(
        "jax.experimental.key_reuse",
        "KeyReuseError",
        "0.4.26",
        Home("jax.errors", since="0.4.26"),
        since="0.4.22",
        fidelity=EXACT,
    ),
    # What these modules imported for themselves.
    *(
        Removed(f"jax.experimental.{path}", release, home, since=since, fidelity=EXACT)
        for path, since, release, home in [
            (
                "custom_partitioning.flatten_fun_nokwargs",
                "0.3.24",
                "0.4.31",
                "jax.api_util.flatten_fun_nokwargs",
            ),
            ("fused.flatten_fun_nokwargs", "0.7.2", "0.11.1", "jax.api_util.flatten_fun_nokwargs"),
            ("scheduling_groups.flatten_fun", "0.8.1", "0.9.1", "jax.api_util.flatten_fun"),
            ("multihost_utils.pjit", "0.3.1", "0.4.32", "jax.experimental.pjit.pjit"),
            ("multihost_utils.FROM_GDA", "0.3.1", "0.4.7", "jax.experimental.pjit.FROM_GDA"),
            (
                "jet.custom_jvp_call_jaxpr_p",
                None,
                "0.3.17",
                "jax.custom_derivatives.custom_jvp_call_jaxpr_p",
            ),
        ]
    ),
]
