"""The mirror of `jax.lib.xla_extension`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.lib.xla_extension import *
    from jax import Device as Device
    from jax.tree_util import PyTreeDef as PyTreeDef
    from jaxcompat._legacy.parallel import jax_jit as jax_jit
    from jaxcompat._legacy.parallel.device_classes import (
        CpuDevice as CpuDevice,
        GpuDevice as GpuDevice,
        TpuDevice as TpuDevice,
    )
    from jaxcompat._legacy.removed.pmap_function import PmapFunction as PmapFunction
    from jaxcompat._legacy.xla.configs import ShapeIndex as ShapeIndex
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.errors import JaxRuntimeError as _XlaRuntimeError
    from jaxcompat.numpy import DeviceArray as _DeviceArrayBase
    from jaxcompat.sharding import PmapSharding as PmapSharding
    from jaxlib import _profiler as _profiler
    from jaxlib._hlo import (
        HloModule as HloModule,
        HloPrintOptions as HloPrintOptions,
        HloSharding as HloSharding,
        OpSharding as OpSharding,
        hlo_module_to_dot_graph as hlo_module_to_dot_graph,
    )
    from jaxlib._jax import (
        ArrayImpl as ArrayImpl,
        Client as Client,
        CompileOptions as CompileOptions,
        PjitFunction as _CompiledFunction,
        DistributedRuntimeClient as DistributedRuntimeClient,
        PjitFunction as PjitFunction,
        PjitFunctionCache as PjitFunctionCache,
        Traceback as Traceback,
        get_distributed_runtime_client as get_distributed_runtime_client,
        get_distributed_runtime_service as get_distributed_runtime_service,
        hlo_module_cost_analysis as hlo_module_cost_analysis,
        mlir as mlir,
        pytree as pytree,
    )
    from jaxlib.xla_client import (
        ArrayImpl as _Buffer,
        ArrayImpl as _DeviceArray,
    )

    Buffer = _Buffer
    CallInliner = _untyped
    ChannelHandle = _untyped
    ChannelHandle_ChannelType = _untyped
    CompiledFunction = _CompiledFunction
    CompiledFunctionCache = _untyped
    DeviceArray = _DeviceArray
    DeviceArrayBase = _DeviceArrayBase
    FlattenCallGraph = _untyped
    FrontendAttributes = _untyped
    GpuAllocatorConfig = _untyped
    HloDCE = _untyped
    HloModuleGroup = _untyped
    HloPassInterface = _untyped
    PrecisionConfig_Precision = _untyped
    TupleSimplifier = _untyped
    WeakrefLRUCache = _untyped
    XlaRuntimeError = _XlaRuntimeError
    bfloat16_dtype = _untyped
    get_cpu_client = _untyped
    get_gpu_client = _untyped
    outfeed_receiver = _untyped
    pmap_lib = _untyped
    profiler = _profiler
    transfer_guard_lib = _untyped
    weakref_lru_cache = _untyped
    from jaxlib.xla_extension import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.lib.xla_extension import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
