"""The builder and its helpers in `jaxlib.xla_client`, and the array classes before `jax.Array`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

CLIENT = "jaxlib.xla_client"
LEGACY = "jaxcompat._legacy.xla"
ARRAY_IMPL = f"{CLIENT}.ArrayImpl"
USE_MLIR = "Register a lowering with `jax.interpreters.mlir.register_lowering`."

ENTRIES = [
    *moved(
        CLIENT,
        "ops XlaBuilder XlaOp",
        "0.6.1",
        f"{LEGACY}.builder",
        advice=USE_MLIR,
        fidelity=APPROXIMATE,
        difference="Collectives, infeed, dynamic shapes and matrix decompositions raise, and a "
        "wrong shape raises at the operation and not when the computation is built.",
    ),
    *moved(
        CLIENT,
        "ConvolutionDimensionNumbers DotDimensionNumbers GatherDimensionNumbers OpMetadata "
        "PaddingConfig PaddingConfigDimension PaddingType PrecisionConfig ReplicaGroup "
        "ScatterDimensionNumbers ShapeIndex make_convolution_dimension_numbers "
        "make_dot_dimension_numbers make_padding_config make_replica_groups "
        "window_padding_type_to_pad_values",
        "0.6.1",
        f"{LEGACY}.configs",
        advice=USE_MLIR,
        fidelity=EXACT,
    ),
    *moved(
        CLIENT,
        "DTYPE_TO_XLA_ELEMENT_TYPE XLA_ELEMENT_TYPE_TO_DTYPE dtype_to_etype shape_from_pyval",
        "0.6.1",
        f"{LEGACY}.shapes",
        advice=USE_MLIR,
        fidelity=EXACT,
    ),
    Removed(f"{CLIENT}.FftType", "0.6.1", "jax.lax.FftType", fidelity=EXACT),
    Removed(f"{CLIENT}.bfloat16", "0.6.1", "jax.dtypes.bfloat16", fidelity=EXACT),
    Removed(
        f"{CLIENT}.heap_profile", "0.6.1", f"{LEGACY}.computation.heap_profile", fidelity=EXACT
    ),
    Removed(
        f"{CLIENT}.mlir_api_version",
        "0.6.1",
        f"{LEGACY}.builder.mlir_api_version",
        fidelity=APPROXIMATE,
        difference="It is the last value that jaxlib gave it.",
    ),
    # The jaxlib wheels just before these releases are no longer published.
    Removed(
        f"{CLIENT}.register_cpu_custom_call_target",
        "0.4.18",
        f"{CLIENT}.register_custom_call_target",
        advice="Use `jax.ffi.register_ffi_target` with `api_version=0`.",
        fidelity=EXACT,
    ),
    Removed(f"{CLIENT}.Buffer", "0.4.13", ARRAY_IMPL, advice="Use `jax.Array`.", fidelity=EXACT),
    Removed(f"{CLIENT}.DeviceArrayBase", "0.4.13", "jax.numpy.DeviceArray", fidelity=EXACT),
]
