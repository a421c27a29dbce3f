"""The mirror of `jax.experimental`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        ann as ann,
        array as array,
        array_api as array_api,
        array_serialization as array_serialization,
        attrs as attrs,
        buffer_callback as buffer_callback,
        callback as callback,
        checkify as checkify,
        colocated_python as colocated_python,
        compilation_cache as compilation_cache,
        compute_on as compute_on,
        control_deps as control_deps,
        custom_dce as custom_dce,
        custom_partitioning as custom_partitioning,
        djax as djax,
        donation_recovery as donation_recovery,
        doubledouble as doubledouble,
        export as export,
        fused as fused,
        gda_serialization as gda_serialization,
        general_map as general_map,
        global_device_array as global_device_array,
        hijax as hijax,
        host_callback as host_callback,
        jet as jet,
        key_reuse as key_reuse,
        layout as layout,
        loops as loops,
        maps as maps,
        mesh_utils as mesh_utils,
        multihost_utils as multihost_utils,
        ode as ode,
        optimizers as optimizers,
        optix as optix,
        overlap as overlap,
        pallas as pallas,
        pjit as pjit,
        profiler as profiler,
        random as random,
        rnn as rnn,
        roofline as roofline,
        scheduling_groups as scheduling_groups,
        shard as shard,
        shard_alike as shard_alike,
        shard_map as shard_map,
        sharding as sharding,
        source_mapper as source_mapper,
        sparse as sparse,
        sparse_ops as sparse_ops,
        stax as stax,
        thunky as thunky,
        transfer as transfer,
        vectorize as vectorize,
        x64_context as x64_context,
        xla_metadata as xla_metadata,
    )
    from jax.experimental import *
    from jax.sharding import PartitionSpec as PartitionSpec
    from jaxcompat import (
        Ref as _MutableArray,
        enable_x64 as enable_x64,
        new_ref as _mutable_array,
    )
    from jaxcompat._legacy.removed.derivatives import (
        saved_input_vjp as saved_input_vjp,
        saved_input_vjp as _si_vjp,
    )
    from jaxcompat._legacy.removed.x64 import disable_x64 as disable_x64
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.interpreters.sharded_jit import (
        sharded_jit as sharded_jit,
        with_sharding_constraint as with_sharding_constraint,
    )

    EArray = _untyped
    MutableArray = _MutableArray
    cur_qdd = _untyped
    mutable_array = _mutable_array
    primal_tangent_dtype = _untyped
    si_vjp = _si_vjp

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental import *
    from . import (
        ann as ann,
        array as array,
        array_api as array_api,
        array_serialization as array_serialization,
        attrs as attrs,
        buffer_callback as buffer_callback,
        callback as callback,
        checkify as checkify,
        colocated_python as colocated_python,
        compilation_cache as compilation_cache,
        compute_on as compute_on,
        control_deps as control_deps,
        custom_dce as custom_dce,
        custom_partitioning as custom_partitioning,
        djax as djax,
        donation_recovery as donation_recovery,
        doubledouble as doubledouble,
        export as export,
        fused as fused,
        gda_serialization as gda_serialization,
        general_map as general_map,
        global_device_array as global_device_array,
        hijax as hijax,
        host_callback as host_callback,
        jet as jet,
        key_reuse as key_reuse,
        layout as layout,
        loops as loops,
        maps as maps,
        mesh_utils as mesh_utils,
        multihost_utils as multihost_utils,
        ode as ode,
        optimizers as optimizers,
        optix as optix,
        overlap as overlap,
        pallas as pallas,
        pjit as pjit,
        profiler as profiler,
        random as random,
        rnn as rnn,
        roofline as roofline,
        scheduling_groups as scheduling_groups,
        shard as shard,
        shard_alike as shard_alike,
        shard_map as shard_map,
        sharding as sharding,
        source_mapper as source_mapper,
        sparse as sparse,
        sparse_ops as sparse_ops,
        stax as stax,
        thunky as thunky,
        transfer as transfer,
        vectorize as vectorize,
        x64_context as x64_context,
        xla_metadata as xla_metadata,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
