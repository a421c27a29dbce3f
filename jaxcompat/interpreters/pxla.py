"""The mirror of `jax.interpreters.pxla`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.pxla import *
    from jax import config as config
    from jax._src.abstract_arrays import array_types as array_types
    from jax._src.interpreters.pxla import (
        ArrayMapping as ArrayMapping,
        ExecuteReplicated as ExecuteReplicated,
        Index as Index,
        InputsHandler as InputsHandler,
        MeshComputation as MeshComputation,
        MeshExecutable as MeshExecutable,
        ResultsHandler as ResultsHandler,
        UnloadedMeshExecutable as UnloadedMeshExecutable,
        global_aval_to_result_handler as global_aval_to_result_handler,
        global_avals_to_results_handler as global_avals_to_results_handler,
        global_result_handlers as global_result_handlers,
        identity as identity,
        lower_sharding_computation as lower_sharding_computation,
        shard_arg_handlers as shard_arg_handlers,
        shard_args as shard_args,
        tile_aval_nd as tile_aval_nd,
        untile_aval_nd as untile_aval_nd,
    )
    from jax._src.mesh import (
        EMPTY_ENV as EMPTY_ENV,
        MeshAxisName as MeshAxisName,
        ResourceAxisName as ResourceAxisName,
        ResourceEnv as ResourceEnv,
        show_axes as show_axes,
        thread_resources as thread_resources,
    )
    from jax._src.op_shardings import (
        are_hlo_shardings_equal as are_hlo_shardings_equal,
        is_hlo_sharding_replicated as is_hlo_sharding_replicated,
        op_sharding_to_indices as op_sharding_to_indices,
    )
    from jax._src.sharding_impls import (
        UNSPECIFIED as __UNSPECIFIED,
        array_mapping_to_axis_resources as array_mapping_to_axis_resources,
    )
    from jax.interpreters.pxla import (
        ShardedDeviceArray as _ShardedDeviceArrayBase,
        ShardedDeviceArray as __ShardedDeviceArray,
    )
    from jax.sharding import (
        Mesh as Mesh,
        PartitionSpec as PartitionSpec,
    )
    from jaxcompat._legacy.parallel.aval_shapes import (
        get_global_aval as get_global_aval,
        get_local_aval as get_local_aval,
        shard_aval as shard_aval,
    )
    from jaxcompat._legacy.parallel.hlo_shardings import (
        are_op_shardings_equal as are_op_shardings_equal,
        is_op_sharding_replicated as is_op_sharding_replicated,
    )
    from jaxcompat._legacy.parallel.placement import (
        ShardedDeviceArray as ShardedDeviceArray,
        device_put as device_put,
        make_sharded_device_array as make_sharded_device_array,
        replicate as replicate,
    )
    from jaxcompat._legacy.parallel.sharded_jit import get_num_partitions as get_num_partitions
    from jaxcompat._legacy.parallel.sharding_specs import (
        Chunked as Chunked,
        NoSharding as NoSharding,
        Replicated as Replicated,
        ShardedAxis as ShardedAxis,
        ShardingSpec as ShardingSpec,
        Unstacked as Unstacked,
        spec_to_indices as spec_to_indices,
    )
    from jaxcompat._legacy.parallel.spec_conversions import (
        spec_for_aval as __create_pmap_sharding_spec,
        mesh_sharding_specs as mesh_sharding_specs,
        new_mesh_sharding_specs as new_mesh_sharding_specs,
        partitioned_sharding_spec as partitioned_sharding_spec,
    )
    from jaxcompat._legacy.parallel.unread_tables import (
        custom_resource_typing_rules as custom_resource_typing_rules,
        multi_host_supported_collectives as multi_host_supported_collectives,
    )
    from jaxcompat._legacy.tracing.maps import xla_pmap_p as xla_pmap_p
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat._src.sharding_impls import is_unspecified as __is_unspecified
    from jaxcompat.core import extend_axis_env as _maybe_extend_axis_env
    from jaxcompat.util import wrap_name as wrap_name
    from typing import TYPE_CHECKING as TYPE_CHECKING

    AUTO = _untyped
    DynamicAxisEnv = _untyped
    DynamicAxisEnvFrame = _untyped
    EmapInfo = _untyped
    MapTrace = _untyped
    MapTracer = _untyped
    OutputType = _untyped
    ParallelCallableInfo = _untyped
    PartitionInfo = _untyped
    PmapComputation = _untyped
    PmapExecutable = _untyped
    ReplicaInfo = _untyped
    SPMDBatchTrace = _untyped
    ShardInfo = _untyped
    ShardedDeviceArrayBase = _ShardedDeviceArrayBase
    TileManual = _untyped
    TileVectorize = _untyped
    UnloadedPmapExecutable = _untyped
    WeakRefList = _untyped
    _ShardedDeviceArray = __ShardedDeviceArray
    _UNSPECIFIED = __UNSPECIFIED
    _create_pmap_sharding_spec = __create_pmap_sharding_spec
    _is_unspecified = __is_unspecified
    array_result_handler = _untyped
    aval_to_result_handler = _untyped
    avals_to_results_handler = _untyped
    check_multihost_collective_allowlist = _untyped
    compile_and_wrap_mesh_hlo = _untyped
    create_compile_options = _untyped
    execute_replicated = _untyped
    find_partitions = _untyped
    find_replicas = _untyped
    full_to_shard_p = _untyped
    local_aval_to_result_handler = _untyped
    local_avals_to_results_handler = _untyped
    local_result_handlers = _untyped
    lower_mesh_computation = _untyped
    lower_parallel_callable = _untyped
    maybe_extend_axis_env = _maybe_extend_axis_env
    mesh_callable = _untyped
    parallel_callable = _untyped
    pxla_result_handlers = _untyped
    reconcile_num_partitions = _untyped
    resource_typecheck = _untyped
    sda_array_result_handler = _untyped
    shard_arg = _untyped
    shard_aval_handlers = _untyped
    shard_to_full_p = _untyped
    sharding_spec_sharding_proto = _untyped
    should_tuple_args = _untyped
    spmd_primitive_batchers = _untyped
    stage_parallel_callable = _untyped
    vtile_by_mesh = _untyped
    vtile_manual = _untyped
    xla_pmap = _untyped
    xla_pmap_impl = _untyped
    xla_pmap_impl_lazy = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.pxla import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
