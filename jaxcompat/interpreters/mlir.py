"""The mirror of `jax.interpreters.mlir`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.mlir import *
    from builtins import (
        map as _unsafe_map,
        zip as _unsafe_zip,
    )
    from jax import config as config
    from jax._src.interpreters.mlir import (
        broadcast_in_dim as broadcast_in_dim,
        custom_call as custom_call,
        delegate_lowering as delegate_lowering,
        dynamic_slice as dynamic_slice,
        dynamic_update_slice as dynamic_update_slice,
        eval_dynamic_shape as eval_dynamic_shape,
        flatten_ir_types as flatten_ir_types,
        flatten_ir_values as flatten_ir_values,
        get_constant_handler as get_constant_handler,
        pad as pad,
        reshape as reshape,
        slice_op as slice_op,
        unflatten_ir_values_like_types as unflatten_ir_values_like_types,
    )
    from jax._src.util import (
        safe_map as _map,
        safe_zip as _zip,
    )
    from jax.interpreters.mlir import merge_mlir_modules as _merge_mhlo_modules
    from jaxcompat import (
        core as core,
        dtypes as dtypes,
    )
    from jaxcompat._legacy.primitives.hlo_helpers import dense_int_array as _dense_int_array_v6
    from jaxcompat._legacy.primitives.lowerings import (
        T as T,
        add_jaxvals_lowering as add_jaxvals_lowering,
        cache_lowering as cache_lowering,
        compare_hlo as compare_hlo,
        compare_hlo as _compare_mhlo,
        convert_mhlo as _convert_hlo,
        convert_mhlo as convert_mhlo,
        create_token as create_token,
        dense_bool_array as dense_bool_array,
        dense_bool_elements as dense_bool_elements,
        dummy_token as dummy_token,
        dummy_token_type as dummy_token_type,
        flatten_lowering_ir_args as flatten_lowering_ir_args,
        full_like_aval as full_like_aval,
        ir_constants as ir_constants,
        max_hlo as max_hlo,
        max_hlo as _max_mhlo,
        min_hlo as min_hlo,
        min_hlo as _min_mhlo,
        sharded_aval as sharded_aval,
        create_token as _token,
        wrap_singleton_ir_values as wrap_singleton_ir_values,
        zeros_like_lowering as zeros_like_lowering,
    )
    from jaxcompat._legacy.xla.stablehlo import (
        to_mlir_module as _xla_computation_to_mhlo_module,
        to_mlir_module as _xla_computation_to_mlir_module,
    )
    from jaxcompat._legacy.xla.translations import xla_fallback_lowering as xla_fallback_lowering
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.interpreters import (
        ad as ad,
        xla as xla,
    )
    from jaxlib.mlir.dialects import (
        chlo as chlo,
        func as _func_dialect,
        stablehlo as _hlo,
        mhlo as mhlo,
    )
    from jaxlib.mlir.dialects.func import (
        FuncOp as FuncOp,
        FuncOp as _FuncOpType,
    )
    from typing import (
        TYPE_CHECKING as _MYPY,
        Any as _NameStack,
    )

    DimExprEvaluator = _untyped
    DimPolyEvaluator = _untyped
    FuncOpType = _FuncOpType
    LoweringContext = _untyped
    LoweringParameters = _untyped
    MYPY = _MYPY
    NameStack = _NameStack
    ReplicaAxisContext = _untyped
    ShapePolyLoweringState = _untyped
    build_xla_computation_helper = _untyped
    collective_rules = _untyped
    compare_mhlo = _compare_mhlo
    convert_hlo = _convert_hlo
    decompose_partition_rules = _untyped
    dense_int_array = _untyped
    dense_int_array_v6 = _dense_int_array_v6
    dtype = _untyped
    func_dialect = _func_dialect
    hlo = _hlo
    ir_attribute = _untyped
    ir_tree_registry = _untyped
    map = _map
    max_mhlo = _max_mhlo
    merge_mhlo_modules = _merge_mhlo_modules
    min_mhlo = _min_mhlo
    multi_broadcast_in_dim = _untyped
    partition_fun = _untyped
    receive_from_host = _untyped
    send_to_host = _untyped
    set_sharding = _untyped
    token = _token
    unsafe_map = _unsafe_map
    unsafe_zip = _unsafe_zip
    wrap_with_full_to_shard_op = _untyped
    wrap_with_shard_to_full_op = _untyped
    wrap_with_sharding_op = _untyped
    xla_computation_to_mhlo_module = _xla_computation_to_mhlo_module
    xla_computation_to_mlir_module = _xla_computation_to_mlir_module
    zip = _zip

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.mlir import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
