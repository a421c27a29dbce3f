"""What `jax.lib` passed on from jaxlib."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import EXACT, PLACEHOLDER, Home, Removed

_EXTENSION = "jax.lib.xla_extension"
_JAXLIB = "jaxlib.xla_extension"
_NO_PMAP_LIB = "From JAX 0.10.0 on, `pmap` is built on `jit` and has no C++ part."
_KERNELS = "jaxlib now keeps these kernels behind XLA's foreign function interface."


ENTRIES = [
    Removed(
        "jax.lib._xla_extension_version",
        "0.2.21",
        "jax._src.lib.xla_extension_version",
        since="0.2.8",
        fidelity=EXACT,
    ),
    Removed(
        _EXTENSION, "0.9.0", _JAXLIB, since="0.2.9", deprecated="0.8.0", module=True, fidelity=EXACT
    ),
    *moved(
        _EXTENSION,
        "ArrayImpl XlaRuntimeError",
        "0.6.0",
        _JAXLIB,
        deprecated="0.4.36",
        fidelity=EXACT,
    ),
    *moved(_EXTENSION, "Device", "0.7.0", "jax", deprecated="0.6.0", fidelity=EXACT),
    *moved(
        _EXTENSION,
        "DistributedRuntimeClient HloModule OpSharding PjitFunctionCache jax_jit pytree "
        "get_distributed_runtime_client get_distributed_runtime_service",
        "0.7.0",
        _JAXLIB,
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    *moved(
        _EXTENSION,
        "HloPrintOptions PjitFunction hlo_module_cost_analysis hlo_module_to_dot_graph mlir "
        "profiler",
        "0.8.0",
        _JAXLIB,
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    *moved(_EXTENSION, "PmapFunction", "0.8.0", _JAXLIB, deprecated="0.6.0", fidelity=EXACT),
    Removed(
        f"{_EXTENSION}.pmap_lib",
        "0.7.0",
        Home("jax._src.lib.pmap_lib", until="0.10.0"),
        deprecated="0.6.0",
        fidelity=PLACEHOLDER,
        difference=_NO_PMAP_LIB,
    ),
    *moved(
        _EXTENSION, "Client CompileOptions HloSharding Traceback", "0.4.32", _JAXLIB, fidelity=EXACT
    ),
    *moved(_EXTENSION, "CompiledFunction", "0.4.26", _JAXLIB, fidelity=EXACT),
    *moved(
        _EXTENSION,
        "Buffer DeviceArray DeviceArrayBase PyTreeDef",
        "0.4.13",
        _JAXLIB,
        fidelity=EXACT,
    ),
    *moved(
        "jax.lib", "jax_jit jaxlib lapack pytree version", "0.2.21", "jax._src.lib", fidelity=EXACT
    ),
    *moved("jax.lib", "cuda_path", "0.2.21", "jax._src.lib", since="0.2.13", fidelity=EXACT),
    *moved(
        "jax.lib", "cpu_feature_guard", "0.2.21", "jax._src.lib", since="0.2.14", fidelity=EXACT
    ),
    Removed("jax.lib.jaxlib_version", "0.2.21", "jaxlib.version", fidelity=EXACT),
    Removed(
        "jax.lib.pmap_lib",
        "0.2.21",
        Home("jax._src.lib.pmap_lib", until="0.10.0"),
        since="0.2.10",
        fidelity=PLACEHOLDER,
        difference=_NO_PMAP_LIB,
    ),
    *gone("jax.lib", "cuda_prng cusolver", "0.2.21", _KERNELS),
    *gone("jax.lib", "cuda_linalg cusparse", "0.2.21", _KERNELS, since="0.2.13"),
    *gone("jax.lib", "rocsolver", "0.2.21", _KERNELS, since="0.2.8"),
    *gone("jax.lib", "pocketfft", "0.2.21", "XLA computes FFTs by itself now.", since="0.2.5"),
    *gone(
        "jax.lib", "tpu_driver_client", "0.2.21", "jaxlib has no TPU driver now.", since="0.2.14"
    ),
]
