"""The mirror of `jax.experimental.shard_map`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.shard_map import *
    from builtins import dict as _AxisNames
    from jax import pmap as pmap
    from jax._src.core import pvary_p as _pbroadcast_p
    from jax._src.lax.parallel import psum_invariant_p as _psum2_p
    from jax._src.shard_map import (
        AxisName as AxisName,
        NoFail as NoFail,
        ShardMapPrimitive as ShardMapPrimitive,
        ShardMapTrace as ShardMapTrace,
        ShardMapTracer as ShardMapTracer,
        SpecErrorType as SpecErrorType,
        Specs as Specs,
        eager_rules as eager_rules,
        get_mesh_from_args as get_mesh_from_args,
        no_fail as no_fail,
        shard_map_p as shard_map_p,
    )
    from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
    from jax.sharding import (
        Mesh as Mesh,
        PartitionSpec as _P,
    )
    from jaxcompat._legacy.parallel.shard_map import (
        accept_rule as _register_check,
        accept_primitive as _register_norewrite,
        accept_primitive as _register_reduction_collective,
        accept_rule as _register_rewrite,
        accept_rule as _register_rule,
        accept_primitive as _register_standard,
        accept_primitive as _register_standard_check,
        accept_primitive as _register_standard_collective,
        accept_primitive as _register_standard_rewrite,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.lax import pvary as _pbroadcast
    from jaxcompat.sharding import AbstractMesh as AbstractMesh
    from jaxcompat.tree_util import KeyPath as KeyPath

    AxisNames = _AxisNames
    P = _P
    RewriteTrace = _untyped
    RewriteTracer = _untyped
    T = _untyped
    get_replication = _untyped
    o = _untyped
    p = _untyped
    pbroadcast = _pbroadcast
    pbroadcast_p = _pbroadcast_p
    process_env_traces = _untyped
    psum2_p = _psum2_p
    register_check = _register_check
    register_norewrite = _register_norewrite
    register_reduction_collective = _register_reduction_collective
    register_rewrite = _register_rewrite
    register_rule = _register_rule
    register_standard = _register_standard
    register_standard_check = _register_standard_check
    register_standard_collective = _register_standard_collective
    register_standard_rewrite = _register_standard_rewrite
    shard_map = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.shard_map import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
