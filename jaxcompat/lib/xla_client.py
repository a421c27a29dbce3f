"""The mirror of `jax.lib.xla_client`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.lib.xla_client import *
    from jax import Device as Device
    from jax.dtypes import bfloat16 as bfloat16
    from jaxcompat._legacy.xla.builder import (
        XlaBuilder as XlaBuilder,
        XlaOp as XlaOp,
        mlir_api_version as mlir_api_version,
        ops as ops,
    )
    from jaxcompat._legacy.xla.computation import (
        execute_with_python_values as execute_with_python_values,
        heap_profile as heap_profile,
    )
    from jaxcompat._legacy.xla.configs import (
        ConvolutionDimensionNumbers as ConvolutionDimensionNumbers,
        DotDimensionNumbers as DotDimensionNumbers,
        GatherDimensionNumbers as GatherDimensionNumbers,
        OpMetadata as OpMetadata,
        PaddingConfig as PaddingConfig,
        PaddingConfigDimension as PaddingConfigDimension,
        PaddingType as PaddingType,
        PrecisionConfig as PrecisionConfig,
        ReplicaGroup as ReplicaGroup,
        ScatterDimensionNumbers as ScatterDimensionNumbers,
        ShapeIndex as ShapeIndex,
        make_convolution_dimension_numbers as make_convolution_dimension_numbers,
        make_dot_dimension_numbers as make_dot_dimension_numbers,
        make_padding_config as make_padding_config,
        make_replica_groups as make_replica_groups,
        window_padding_type_to_pad_values as window_padding_type_to_pad_values,
    )
    from jaxcompat._legacy.xla.shapes import (
        DTYPE_TO_XLA_ELEMENT_TYPE as DTYPE_TO_XLA_ELEMENT_TYPE,
        XLA_ELEMENT_TYPE_TO_DTYPE as XLA_ELEMENT_TYPE_TO_DTYPE,
        dtype_to_etype as dtype_to_etype,
        shape_from_pyval as shape_from_pyval,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.errors import JaxRuntimeError as _XlaRuntimeError
    from jaxcompat.lax import FftType as FftType
    from jaxcompat.lib import xla_extension as __xla
    from jaxcompat.numpy import DeviceArray as _DeviceArrayBase
    from jaxcompat.sharding import PmapSharding as PmapSharding
    from jaxlib import _profiler as _profiler
    from jaxlib.xla_client import (
        ArrayImpl as ArrayImpl,
        ArrayImpl as _Buffer,
        Client as Client,
        CompileOptions as CompileOptions,
        DeviceAssignment as DeviceAssignment,
        LoadedExecutable as _Executable,
        Frame as Frame,
        HloSharding as HloSharding,
        HostBufferSemantics as HostBufferSemantics,
        LoadedExecutable as LoadedExecutable,
        OpSharding as OpSharding,
        PrimitiveType as PrimitiveType,
        ProgramShape as ProgramShape,
        Shape as Shape,
        Traceback as Traceback,
        XlaComputation as XlaComputation,
        get_topology_for_devices as get_topology_for_devices,
        make_cpu_client as make_cpu_client,
        register_custom_call_target as _register_cpu_custom_call_target,
        register_custom_call_target as register_custom_call_target,
    )
    from ml_dtypes import (
        float8_e4m3b11fnuz as float8_e4m3b11fnuz,
        float8_e4m3fn as float8_e4m3fn,
        float8_e5m2 as float8_e5m2,
    )
    from typing import (
        Sequence as Sequence,
        Union as Union,
    )

    Buffer = _Buffer
    CurrentSourceInfoMetadata = _untyped
    DeviceArrayBase = _DeviceArrayBase
    Executable = _Executable
    XlaRuntimeError = _XlaRuntimeError
    _xla = __xla
    execute_with_python_values_replicated = _untyped
    gzip = _untyped
    inspect = _untyped
    make_gpu_client = _untyped
    make_tfrt_tpu_c_api_client = _untyped
    make_tpu_client = _untyped
    ml_dtypes = _untyped
    np = _untyped
    profiler = _profiler
    register_cpu_custom_call_target = _register_cpu_custom_call_target
    tracebacks = _untyped
    weakref_lru_cache = _untyped
    from jaxlib.xla_client import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.lib.xla_client import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
