"""The mirror of `jax.interpreters.batching`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.batching import *
    from builtins import (
        map as _unsafe_map,
        zip as _unsafe_zip,
    )
    from jax import config as config
    from jax._src.interpreters.batching import (
        Array as Array,
        AxisSize as AxisSize,
        BatchTrace as BatchTrace,
        BatchTracer as BatchTracer,
        Elt as Elt,
        FromEltHandler as FromEltHandler,
        GetIdx as GetIdx,
        MakeIotaHandler as MakeIotaHandler,
        MapSpec as MapSpec,
        NotMapped as NotMapped,
        ToEltHandler as ToEltHandler,
        Vmappable as Vmappable,
        ZeroIfMapped as ZeroIfMapped,
        batch as batch,
        batch_custom_jvp_subtrace as batch_custom_jvp_subtrace,
        batch_jaxpr as batch_jaxpr,
        batch_jaxpr2 as batch_jaxpr2,
        batch_jaxpr_axes as batch_jaxpr_axes,
        batch_subtrace as batch_subtrace,
        broadcast_batcher as broadcast_batcher,
        from_elt_handlers as from_elt_handlers,
        is_vmappable as is_vmappable,
        make_iota as make_iota,
        make_iota_handlers as make_iota_handlers,
        matchaxis as matchaxis,
        moveaxis as moveaxis,
        reducer_batcher as reducer_batcher,
        spec_types as spec_types,
        to_elt as to_elt,
        to_elt_handlers as to_elt_handlers,
        vectorized_batcher as vectorized_batcher,
        vmappables as vmappables,
        zero_if_mapped as zero_if_mapped,
    )
    from jax._src.util import (
        safe_map as _map,
        safe_zip as _zip,
    )
    from jax.interpreters.ad import (
        Zero as Zero,
        Zero as _Zeros,
        add_jaxvals as add_jaxvals,
        add_jaxvals_p as add_jaxvals_p,
    )
    from jaxcompat._legacy.primitives.batchers import (
        add_batched as add_batched,
        flatten_fun_for_vmap as flatten_fun_for_vmap,
        not_mapped as not_mapped,
        vtile as vtile,
        zeros_like_batched as zeros_like_batched,
    )
    from jaxcompat._legacy.primitives.tables import (
        get_primitive_batcher as get_primitive_batcher,
        initial_style_batchers as initial_style_batchers,
        spmd_axis_primitive_batchers as spmd_axis_primitive_batchers,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.interpreters.ad import (
        zeros_like_jaxval as zeros_like_jaxval,
        zeros_like_p as zeros_like_p,
    )
    from typing import (
        Any as _AxesSpec,
        Any as _BatchDim,
        Any as _BatchDims,
        Callable as _BatchingRule,
    )

    AxesSpec = _AxesSpec
    BatchDim = _BatchDim
    BatchDims = _BatchDims
    BatchingRule = _BatchingRule
    ConcatAxis = _untyped
    IndexedAxisSize = _untyped
    Jumble = _untyped
    JumbleAxis = _untyped
    JumbleTy = _untyped
    Pile = _untyped
    PileAxis = _untyped
    PileTy = _untyped
    RaggedAxis = _untyped
    SPMDBatchTrace = _untyped
    Zeros = _Zeros
    batch_custom_vjp_bwd = _untyped
    batch_fun = _untyped
    batch_fun2 = _untyped
    batch_subtrace_instantiate = _untyped
    batched_traceable = _untyped
    batchfun = _untyped
    collective_rules = _untyped
    fancy_primitive_batchers = _untyped
    from_elt = _untyped
    jumble_axis = _untyped
    map = _map
    omnistaging_disabler = _untyped
    pile_axis = _untyped
    reassemble_concat_axes = _untyped
    segment_sum = _untyped
    split_axis = _untyped
    split_axis_rules = _untyped
    unpack_concat_axes = _untyped
    unsafe_map = _unsafe_map
    unsafe_zip = _unsafe_zip
    zip = _zip

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.batching import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
