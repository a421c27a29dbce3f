"""The rest of what `jax.lib` showed of jaxlib's two modules, until 0.4.32 made a selection.

The census does not read jaxlib. These names were seen in its releases from 0.1.75 to 0.4.30.
"""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import EXACT, Removed

_CLIENT, _EXTENSION = "jax.lib.xla_client", "jax.lib.xla_extension"
_INSIDE = "It was part of jaxlib's bindings to XLA, which no longer offer it"

ENTRIES = [
    *(
        Removed(path, "0.4.32", home, fidelity=EXACT)
        for path, home in [
            (f"{_CLIENT}.np", "numpy"),
            (f"{_CLIENT}.profiler", "jaxlib.xla_extension.profiler"),
            (f"{_CLIENT}.PmapSharding", "jax.sharding.PmapSharding"),
            (f"{_EXTENSION}.PmapSharding", "jax.sharding.PmapSharding"),
            (f"{_EXTENSION}.ShapeIndex", "jaxlib.xla_client.ShapeIndex"),
            *((f"{_CLIENT}.{name}", name) for name in ("gzip", "inspect", "ml_dtypes")),
        ]
    ),
    *moved(_CLIENT, "Sequence Union", "0.4.32", "typing", fidelity=EXACT),
    *moved(
        _CLIENT,
        "float8_e4m3b11fnuz float8_e4m3fn float8_e5m2",
        "0.4.32",
        "ml_dtypes",
        fidelity=EXACT,
    ),
    *gone(
        _CLIENT,
        "CurrentSourceInfoMetadata execute_with_python_values_replicated make_gpu_client "
        "make_tfrt_tpu_c_api_client make_tpu_client tracebacks weakref_lru_cache",
        "0.4.32",
        _INSIDE,
    ),
    *gone(
        _EXTENSION,
        "CallInliner FlattenCallGraph FrontendAttributes HloDCE HloModuleGroup HloPassInterface "
        "PrecisionConfig_Precision TupleSimplifier WeakrefLRUCache outfeed_receiver "
        "transfer_guard_lib weakref_lru_cache",
        "0.4.32",
        _INSIDE,
    ),
    # 0.4.13 is the oldest release that is known to lack these.
    *gone(
        _EXTENSION,
        "ChannelHandle ChannelHandle_ChannelType CompiledFunctionCache GpuAllocatorConfig "
        "bfloat16_dtype get_cpu_client get_gpu_client",
        "0.4.13",
        _INSIDE,
    ),
]
