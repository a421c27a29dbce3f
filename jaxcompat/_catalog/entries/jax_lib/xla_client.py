"""`jax.lib.xla_client`: all of jaxlib's module until 0.4.32, then a shrinking selection."""

from functools import partial

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

CLIENT = "jax.lib.xla_client"
JAXLIB = "jaxlib.xla_client"

names = partial(moved, CLIENT, to=JAXLIB)

ENTRIES = [
    Removed(CLIENT, "0.9.0", JAXLIB, module=True, deprecated="0.8.0", fidelity=EXACT),
    *names(
        "ConvolutionDimensionNumbers DTYPE_TO_XLA_ELEMENT_TYPE "
        "DotDimensionNumbers GatherDimensionNumbers HostBufferSemantics LoadedExecutable "
        "OpMetadata PaddingConfig PaddingConfigDimension PrecisionConfig ProgramShape ReplicaGroup "
        "ScatterDimensionNumbers ShapeIndex XLA_ELEMENT_TYPE_TO_DTYPE XlaOp "
        "make_convolution_dimension_numbers make_cpu_client make_dot_dimension_numbers "
        "make_padding_config make_replica_groups "
        "window_padding_type_to_pad_values",
        "0.4.32",
        fidelity=EXACT,
    ),
    *names(
        "FftType PaddingType PrimitiveType Shape XlaBuilder XlaComputation dtype_to_etype ops "
        "shape_from_pyval",
        "0.6.0",
        deprecated="0.4.35",
        advice="Register a lowering with `jax.interpreters.mlir.register_lowering`.",
        fidelity=EXACT,
    ),
    *names(
        "register_custom_call_target",
        "0.6.0",
        deprecated="0.4.35",
        advice="Use `jax.ffi.register_ffi_target` with `api_version=0`.",
        fidelity=EXACT,
    ),
    *names("ArrayImpl", "0.6.0", deprecated="0.4.36", advice="Use `jax.Array`.", fidelity=EXACT),
    *names("get_topology_for_devices", "0.7.0", since="0.4.18", deprecated="0.6.0", fidelity=EXACT),
    *names(
        "DeviceAssignment heap_profile mlir_api_version",
        "0.7.0",
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    *names(
        "Client CompileOptions Frame HloSharding OpSharding Traceback",
        "0.8.0",
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    Removed(f"{CLIENT}.Device", "0.5.0", "jax.Device", deprecated="0.4.34", fidelity=EXACT),
    Removed(
        f"{CLIENT}.XlaRuntimeError",
        "0.5.0",
        "jax.errors.JaxRuntimeError",
        deprecated="0.4.34",
        fidelity=EXACT,
    ),
    Removed(
        f"{CLIENT}.bfloat16", "0.4.38", "jax.dtypes.bfloat16", deprecated="0.4.32", fidelity=EXACT
    ),
    Removed(
        f"{CLIENT}._xla", "0.4.38", "jax.lib.xla_extension", deprecated="0.4.32", fidelity=EXACT
    ),
    Removed(
        f"{CLIENT}.execute_with_python_values",
        "0.4.34",
        "jaxcompat._legacy.xla.computation.execute_with_python_values",
        fidelity=EXACT,
    ),
    # These left with jaxlib's names, whose dates they take.
    *names("Buffer DeviceArrayBase", "0.4.13", fidelity=EXACT),
    *names("register_cpu_custom_call_target", "0.4.18", fidelity=EXACT),
    Removed(f"{CLIENT}.Executable", "0.4.13", f"{JAXLIB}.LoadedExecutable", fidelity=EXACT),
]
