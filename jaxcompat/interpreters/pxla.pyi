# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import Any as _Any
from jax.interpreters.pxla import *
AUTO: _Any
from jax._src.interpreters.pxla import ArrayMapping as ArrayMapping
from jaxcompat._legacy.parallel.sharding_specs import Chunked as Chunked
DynamicAxisEnv: _Any
DynamicAxisEnvFrame: _Any
from jax._src.mesh import EMPTY_ENV as EMPTY_ENV
EmapInfo: _Any
from jax._src.interpreters.pxla import ExecuteReplicated as ExecuteReplicated
from jax._src.interpreters.pxla import Index as Index
from jax._src.interpreters.pxla import InputsHandler as InputsHandler
MapTrace: _Any
MapTracer: _Any
from jax.sharding import Mesh as Mesh
from jax._src.mesh import MeshAxisName as MeshAxisName
from jax._src.interpreters.pxla import MeshExecutable as MeshExecutable
from jaxcompat._legacy.parallel.sharding_specs import NoSharding as NoSharding
OutputType: _Any
ParallelCallableInfo: _Any
PartitionInfo: _Any
from jax.sharding import PartitionSpec as PartitionSpec
PmapComputation: _Any
PmapExecutable: _Any
ReplicaInfo: _Any
from jaxcompat._legacy.parallel.sharding_specs import Replicated as Replicated
from jax._src.mesh import ResourceAxisName as ResourceAxisName
from jax._src.mesh import ResourceEnv as ResourceEnv
from jax._src.interpreters.pxla import ResultsHandler as ResultsHandler
SPMDBatchTrace: _Any
ShardInfo: _Any
from jaxcompat._legacy.parallel.sharding_specs import ShardedAxis as ShardedAxis
from jaxcompat._legacy.parallel.placement import ShardedDeviceArray as ShardedDeviceArray
from jaxcompat.interpreters.pxla import ShardedDeviceArray as _ShardedDeviceArrayBase
ShardedDeviceArrayBase = _ShardedDeviceArrayBase
from jaxcompat._legacy.parallel.sharding_specs import ShardingSpec as ShardingSpec
from typing import TYPE_CHECKING as TYPE_CHECKING
TileManual: _Any
TileVectorize: _Any
from jax._src.interpreters.pxla import UnloadedMeshExecutable as UnloadedMeshExecutable
UnloadedPmapExecutable: _Any
from jaxcompat._legacy.parallel.sharding_specs import Unstacked as Unstacked
WeakRefList: _Any
from jaxcompat.interpreters.pxla import ShardedDeviceArray as __ShardedDeviceArray
_ShardedDeviceArray = __ShardedDeviceArray
from jax._src.sharding_impls import UNSPECIFIED as __UNSPECIFIED
_UNSPECIFIED = __UNSPECIFIED
from jax._src.sharding_impls import is_unspecified as __is_unspecified
_is_unspecified = __is_unspecified
from jax._src.op_shardings import are_hlo_shardings_equal as are_hlo_shardings_equal
from jaxcompat._legacy.parallel.hlo_shardings import are_op_shardings_equal as are_op_shardings_equal
from jax._src.sharding_impls import array_mapping_to_axis_resources as array_mapping_to_axis_resources
array_result_handler: _Any
from jax._src.abstract_arrays import array_types as array_types
aval_to_result_handler: _Any
avals_to_results_handler: _Any
check_multihost_collective_allowlist: _Any
compile_and_wrap_mesh_hlo: _Any
from jaxcompat import config as config
from jaxcompat._legacy.parallel.unread_tables import custom_resource_typing_rules as custom_resource_typing_rules
from jaxcompat._legacy.parallel.placement import device_put as device_put
execute_replicated: _Any
find_partitions: _Any
find_replicas: _Any
full_to_shard_p: _Any
from jaxcompat._legacy.parallel.aval_shapes import get_global_aval as get_global_aval
from jaxcompat._legacy.parallel.aval_shapes import get_local_aval as get_local_aval
from jaxcompat._legacy.parallel.sharded_jit import get_num_partitions as get_num_partitions
from jax._src.interpreters.pxla import global_aval_to_result_handler as global_aval_to_result_handler
from jax._src.interpreters.pxla import global_result_handlers as global_result_handlers
from jax._src.interpreters.pxla import identity as identity
from jax._src.op_shardings import is_hlo_sharding_replicated as is_hlo_sharding_replicated
from jaxcompat._legacy.parallel.hlo_shardings import is_op_sharding_replicated as is_op_sharding_replicated
local_aval_to_result_handler: _Any
local_avals_to_results_handler: _Any
local_result_handlers: _Any
lower_mesh_computation: _Any
lower_parallel_callable: _Any
from jax._src.interpreters.pxla import lower_sharding_computation as lower_sharding_computation
from jaxcompat._legacy.parallel.placement import make_sharded_device_array as make_sharded_device_array
from jaxcompat.core import extend_axis_env as _maybe_extend_axis_env
maybe_extend_axis_env = _maybe_extend_axis_env
mesh_callable: _Any
from jaxcompat._legacy.parallel.spec_conversions import mesh_sharding_specs as mesh_sharding_specs
from jaxcompat._legacy.parallel.unread_tables import multi_host_supported_collectives as multi_host_supported_collectives
from jaxcompat._legacy.parallel.spec_conversions import new_mesh_sharding_specs as new_mesh_sharding_specs
from jax._src.op_shardings import op_sharding_to_indices as op_sharding_to_indices
parallel_callable: _Any
from jaxcompat._legacy.parallel.spec_conversions import partitioned_sharding_spec as partitioned_sharding_spec
pxla_result_handlers: _Any
reconcile_num_partitions: _Any
from jaxcompat._legacy.parallel.placement import replicate as replicate
resource_typecheck: _Any
sda_array_result_handler: _Any
shard_arg: _Any
from jax._src.interpreters.pxla import shard_arg_handlers as shard_arg_handlers
from jax._src.interpreters.pxla import shard_args as shard_args
from jaxcompat._legacy.parallel.aval_shapes import shard_aval as shard_aval
shard_aval_handlers: _Any
shard_to_full_p: _Any
sharding_spec_sharding_proto: _Any
should_tuple_args: _Any
from jax._src.mesh import show_axes as show_axes
from jaxcompat._legacy.parallel.sharding_specs import spec_to_indices as spec_to_indices
spmd_primitive_batchers: _Any
stage_parallel_callable: _Any
from jax._src.interpreters.pxla import tile_aval_nd as tile_aval_nd
from jax._src.interpreters.pxla import untile_aval_nd as untile_aval_nd
vtile_by_mesh: _Any
vtile_manual: _Any
from jaxcompat.util import wrap_name as wrap_name
xla_pmap: _Any
xla_pmap_impl: _Any
xla_pmap_impl_lazy: _Any
from jaxcompat._legacy.tracing.maps import xla_pmap_p as xla_pmap_p
