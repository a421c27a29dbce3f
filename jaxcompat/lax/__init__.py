"""The mirror of `jax.lax`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        lax as lax,
        lax_control_flow as lax_control_flow,
        lax_fft as lax_fft,
        lax_parallel as lax_parallel,
        linalg as linalg,
    )
    from jax.lax import *
    from functools import partial as partial
    from jax._src.core import pvary as pvary
    from jax._src.lax.lax import (
        PrecisionLike as PrecisionLike,
        broadcasting_shape_rule as __broadcasting_shape_rule,
        _complex as __complex,
        _const as __const,
        _convert_element_type as __convert_element_type,
        _delta as __delta,
        _float as __float,
        dce_sink_p as dce_sink_p,
    )
    from jax._src.lax.parallel import (
        all_gather_reduced as all_gather_reduced,
        precv as precv,
        preduced as preduced,
        psend as psend,
        unreduced_psum as unreduced_psum,
        unreduced_psum_scatter as unreduced_psum_scatter,
    )
    from jax._src.lax.windowed_reductions import (
        _reduce_window_sum as __reduce_window_sum,
        _select_and_gather_add as __select_and_gather_add,
        _select_and_scatter_add as __select_and_scatter_add,
    )
    from jax.lax import (
        FftType as FftType,
        all_gather as _all_gather_start,
    )
    from jax.lax.scan_p import bind as _scan_bind
    from jax.numpy import (
        empty as empty,
        exp2 as exp2,
        log2 as log2,
        stack as stack,
        asarray as _stage,
        tile as tile,
    )
    from jaxcompat._backports.elementwise import (
        acospi as acospi,
        asinpi as asinpi,
        atan2pi as atan2pi,
        atanpi as atanpi,
        cospi as cospi,
        exp2m1 as exp2m1,
        fmuladd as _fma,
        fmuladd as fmuladd,
        log2p1 as log2p1,
        mulhi as mulhi,
        one_minus_square as one_minus_square,
        polygamma as polygamma,
        polynomial as polynomial,
        sinpi as sinpi,
        tanpi as tanpi,
        zeta as zeta,
    )
    from jaxcompat._backports.lax import (
        broadcast_like as broadcast_like,
        platform_dependent as platform_dependent,
        ragged_dot as ragged_dot,
        reduce_and as reduce_and,
        reduce_max as reduce_max,
        reduce_min as reduce_min,
        reduce_or as reduce_or,
        reduce_prod as reduce_prod,
        reduce_sum as reduce_sum,
        reduce_xor as reduce_xor,
        scatter_sub as scatter_sub,
        shape_as_value as shape_as_value,
        split as split,
        unstack as unstack,
    )
    from jaxcompat._backports.meshes import (
        axis_size as axis_size,
        pcast as pcast,
    )
    from jaxcompat._legacy.parallel.named_products import (
        pdot as pdot,
        xeinsum as xeinsum,
    )
    from jaxcompat._legacy.primitives.standard import (
        input_dtype as __input_dtype,
        naryop as naryop,
        naryop_dtype_rule as naryop_dtype_rule,
        standard_abstract_eval as standard_abstract_eval,
        standard_naryop as standard_naryop,
        standard_primitive as standard_primitive,
        standard_translate as standard_translate,
        standard_unop as standard_unop,
        unop as unop,
        unop_dtype_rule as unop_dtype_rule,
    )
    from jaxcompat._legacy.removed.feeds import (
        infeed as infeed,
        infeed_p as infeed_p,
        outfeed as outfeed,
        outfeed_p as outfeed_p,
    )
    from jaxcompat._legacy.removed.lax import (
        all_gather_done as all_gather_done,
        all_gather_invariant as all_gather_invariant,
        broadcast_p as broadcast_p,
        random_gamma_grad_p as random_gamma_grad_p,
        select_p as select_p,
        tie_in as tie_in,
        tie_in_p as tie_in_p,
        zeros_like_array as zeros_like_array,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat._src import dtypes as dtypes
    from jaxcompat._src.ad_checkpoint import _optimization_barrier as _optimization_barrier
    from jaxcompat._src.lax.lax import _reduce_sum as __reduce_sum
    from math import prod as prod

    AccuracyMode = _untyped
    BlockScaling = _untyped
    DotAlgorithm = _untyped
    DotAlgorithmPreset = _untyped
    RaggedDotDimensionNumbers = _untyped
    StructuredSparsity = _untyped
    Tolerance = _untyped
    TpuPipelineParams = _untyped
    _broadcasting_shape_rule = __broadcasting_shape_rule
    _complex = __complex
    _const = __const
    _convert_element_type = __convert_element_type
    _delta = __delta
    _float = __float
    _input_dtype = __input_dtype
    _reduce_sum = __reduce_sum
    _reduce_window_sum = __reduce_window_sum
    _select_and_gather_add = __select_and_gather_add
    _select_and_scatter_add = __select_and_scatter_add
    acospi_p = _untyped
    all_gather_start = _all_gather_start
    asinpi_p = _untyped
    atan2pi_p = _untyped
    atanpi_p = _untyped
    block_slice = _untyped
    block_update = _untyped
    composite = _untyped
    cospi_p = _untyped
    dce_sink = _untyped
    dot_general_ext = _untyped
    eq_to_p = _untyped
    exp2_p = _untyped
    exp2m1_p = _untyped
    fma = _fma
    fma_p = _untyped
    fmuladd_p = _untyped
    le_to_p = _untyped
    log2_p = _untyped
    log2p1_p = _untyped
    lt_to_p = _untyped
    make_bint = _untyped
    mulhi_p = _untyped
    nd_loop = _untyped
    one_minus_square_p = _untyped
    optimization_barrier = _optimization_barrier
    optimization_barrier_p = _untyped
    pbroadcast = _untyped
    polygamma_p = _untyped
    polynomial_p = _untyped
    psum_scatter_start = _untyped
    ragged_all_to_all = _untyped
    ragged_all_to_all_p = _untyped
    ragged_dot_general = _untyped
    scaled_dot = _untyped
    scan_bind = _scan_bind
    scatter_sub_p = _untyped
    sinpi_p = _untyped
    split_p = _untyped
    square_p = _untyped
    stack_p = _untyped
    stage = _stage
    stage_p = _untyped
    tanpi_p = _untyped
    tile_p = _untyped
    unstack_p = _untyped
    zeta_p = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.lax import *
    from . import (
        lax as lax,
        lax_control_flow as lax_control_flow,
        lax_fft as lax_fft,
        lax_parallel as lax_parallel,
        linalg as linalg,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
