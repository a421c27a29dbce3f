"""All of JAX, with old names and new: `import jaxcompat as jax`.

`jaxcompat.install()` gives the old names to code that says `import jax`.

PYTEST_DONT_REWRITE: under `jaxcompat run`, this is imported before pytest and pytest would warn.
"""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
TYPE_CHECKING = False  # `typing` is slow to import.

if TYPE_CHECKING:
    from . import (
        _src as _src,
        abstract_arrays as abstract_arrays,
        ad_checkpoint as ad_checkpoint,
        ad_util as ad_util,
        api as api,
        api_util as api_util,
        avals as avals,
        cloud_tpu_init as cloud_tpu_init,
        core as core,
        custom_derivatives as custom_derivatives,
        custom_transpose as custom_transpose,
        debug as debug,
        distributed as distributed,
        dlpack as dlpack,
        dtypes as dtypes,
        errors as errors,
        example_libraries as example_libraries,
        executor as executor,
        experimental as experimental,
        export as export,
        extend as extend,
        ffi as ffi,
        flatten_util as flatten_util,
        image as image,
        interpreters as interpreters,
        jax as jax,
        jaxpr_util as jaxpr_util,
        lax as lax,
        lax_linalg as lax_linalg,
        lax_reference as lax_reference,
        lazy as lazy,
        lib as lib,
        linear_util as linear_util,
        monitoring as monitoring,
        nn as nn,
        numpy as numpy,
        ops as ops,
        pprint_util as pprint_util,
        prng as prng,
        profiler as profiler,
        random as random,
        ref as ref,
        scipy as scipy,
        sharding as sharding,
        source_info_util as source_info_util,
        stages as stages,
        test_util as test_util,
        tools as tools,
        traceback_util as traceback_util,
        tree as tree,
        tree_util as tree_util,
        typing as typing,
        util as util,
    )
    from jaxcompat._backports.jit_type import jit as jit
    from jax import *
    from functools import partial as partial
    from jax import (
        Ref as _ArrayRef,
        new_ref as _array_ref,
        debug_key_reuse as _enable_key_reuse_checks,
        typeof as _get_ty,
    )
    from jax._src.api import (
        device_put_replicated as device_put_replicated,
        device_put_sharded as device_put_sharded,
    )
    from jax._src.util import curry as curry
    from jax.api_util import (
        argnums_partial as argnums_partial,
        flatten_fun_nokwargs as flatten_fun_nokwargs,
    )
    from jax.core import ShapedArray as ShapedArray
    from jax.sharding import (
        NamedSharding as NamedSharding,
        PartitionSpec as _P,
    )
    from jax.stages import (
        Compiled as Compiled,
        Lowered as Lowered,
    )
    from jax.tree_util import (
        tree_flatten as tree_flatten,
        tree_leaves as tree_leaves,
        tree_map as tree_map,
        tree_map as _tree_multimap,
        tree_structure as tree_structure,
        tree_transpose as tree_transpose,
        tree_unflatten as tree_unflatten,
        treedef_is_leaf as treedef_is_leaf,
    )
    from jaxcompat._backports.meshes import (
        get_mesh as get_mesh,
        make_mesh as make_mesh,
        set_mesh as set_mesh,
        shard_map as shard_map,
    )
    from jaxcompat._backports.transformations import (
        copy_to_host_async as copy_to_host_async,
        fwd_and_bwd as fwd_and_bwd,
        process_indices as process_indices,
        threefry_partitionable as threefry_partitionable,
        typeof as typeof,
    )
    from jaxcompat._legacy.config.removed_flags import (
        jax_enable_custom_vjp_by_custom_transpose as _enable_custom_vjp_by_custom_transpose,
        jax_spmd_mode as _spmd_mode,
    )
    from jaxcompat._legacy.custom_rules.remat import custom_remat as custom_remat
    from jaxcompat._legacy.custom_transforms import (
        custom_transforms as custom_transforms,
        defjvp as defjvp,
        defjvp_all as defjvp_all,
        defvjp as defvjp,
        defvjp_all as defvjp_all,
    )
    from jaxcompat._legacy.parallel.xmap import soft_pmap as soft_pmap
    from jaxcompat._legacy.removed.derivatives import (
        custom_ivjp as custom_ivjp,
        invertible as invertible,
    )
    from jaxcompat._legacy.removed.padded_shapes import (
        mask as mask,
        shapecheck as shapecheck,
    )
    from jaxcompat._legacy.xla.computation import xla_computation as xla_computation
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.experimental import enable_x64 as enable_x64
    from jaxcompat.extend.backend import clear_backends as clear_backends
    from jaxcompat.interpreters import (
        ad as ad,
        partial_eval as partial_eval,
        pxla as pxla,
        xla as xla,
    )

    ArrayRef = _ArrayRef
    CompilerEffortLevel = _untyped
    Inline = _untyped
    P = _P
    Ref = _untyped
    allow_f16_reductions = _untyped
    array_garbage_collection_guard = _untyped
    array_ref = _array_ref
    auto_pcast = _untyped
    debug_key_reuse = _untyped
    ds = _untyped
    empty_ref = _untyped
    enable_custom_vjp_by_custom_transpose = _enable_custom_vjp_by_custom_transpose
    enable_key_reuse_checks = _enable_key_reuse_checks
    execution_options = _untyped
    explain_cache_misses = _untyped
    free_ref = _untyped
    freeze = _untyped
    get_abstract_mesh = _untyped
    get_ty = _get_ty
    jax_to_pallas = _untyped
    legacy_prng_key = _untyped
    make_array_from_process_local_data = _untyped
    make_user_context = _untyped
    new_ref = _untyped
    no_execution = _untyped
    no_tracing = _untyped
    remove_size_one_mesh_axis_from_type = _untyped
    reshard = _untyped
    smap = _untyped
    spmd_mode = _spmd_mode
    thread_guard = _untyped
    tree_multimap = _tree_multimap
    use_abstract_mesh = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax import *
    from . import (
        _src as _src,
        abstract_arrays as abstract_arrays,
        ad_checkpoint as ad_checkpoint,
        ad_util as ad_util,
        api as api,
        api_util as api_util,
        avals as avals,
        cloud_tpu_init as cloud_tpu_init,
        core as core,
        custom_derivatives as custom_derivatives,
        custom_transpose as custom_transpose,
        debug as debug,
        distributed as distributed,
        dlpack as dlpack,
        dtypes as dtypes,
        errors as errors,
        example_libraries as example_libraries,
        executor as executor,
        experimental as experimental,
        export as export,
        extend as extend,
        ffi as ffi,
        flatten_util as flatten_util,
        image as image,
        interpreters as interpreters,
        jax as jax,
        jaxpr_util as jaxpr_util,
        lax as lax,
        lax_linalg as lax_linalg,
        lax_reference as lax_reference,
        lazy as lazy,
        lib as lib,
        linear_util as linear_util,
        monitoring as monitoring,
        nn as nn,
        numpy as numpy,
        ops as ops,
        pprint_util as pprint_util,
        prng as prng,
        profiler as profiler,
        random as random,
        ref as ref,
        scipy as scipy,
        sharding as sharding,
        source_info_util as source_info_util,
        stages as stages,
        test_util as test_util,
        tools as tools,
        traceback_util as traceback_util,
        tree as tree,
        tree_util as tree_util,
        typing as typing,
        util as util,
    )
    from jaxcompat._backports.jit_type import jit as jit
    from jax import __version__ as __version__, __version_info__ as __version_info__
    from jaxcompat import methods as methods
    from jaxcompat._runtime.install import install as install
    from . import (
        v0_2_0 as v0_2_0,
        v0_2_1 as v0_2_1,
        v0_2_2 as v0_2_2,
        v0_2_3 as v0_2_3,
        v0_2_4 as v0_2_4,
        v0_2_5 as v0_2_5,
        v0_2_6 as v0_2_6,
        v0_2_7 as v0_2_7,
        v0_2_8 as v0_2_8,
        v0_2_9 as v0_2_9,
        v0_2_10 as v0_2_10,
        v0_2_11 as v0_2_11,
        v0_2_12 as v0_2_12,
        v0_2_13 as v0_2_13,
        v0_2_14 as v0_2_14,
        v0_2_15 as v0_2_15,
        v0_2_16 as v0_2_16,
        v0_2_17 as v0_2_17,
        v0_2_18 as v0_2_18,
        v0_2_19 as v0_2_19,
        v0_2_20 as v0_2_20,
        v0_2_21 as v0_2_21,
        v0_2_22 as v0_2_22,
        v0_2_23 as v0_2_23,
        v0_2_24 as v0_2_24,
        v0_2_25 as v0_2_25,
        v0_2_26 as v0_2_26,
        v0_2_27 as v0_2_27,
        v0_2_28 as v0_2_28,
        v0_3_0 as v0_3_0,
        v0_3_1 as v0_3_1,
        v0_3_2 as v0_3_2,
        v0_3_3 as v0_3_3,
        v0_3_4 as v0_3_4,
        v0_3_5 as v0_3_5,
        v0_3_6 as v0_3_6,
        v0_3_7 as v0_3_7,
        v0_3_8 as v0_3_8,
        v0_3_9 as v0_3_9,
        v0_3_10 as v0_3_10,
        v0_3_11 as v0_3_11,
        v0_3_12 as v0_3_12,
        v0_3_13 as v0_3_13,
        v0_3_14 as v0_3_14,
        v0_3_15 as v0_3_15,
        v0_3_16 as v0_3_16,
        v0_3_17 as v0_3_17,
        v0_3_18 as v0_3_18,
        v0_3_19 as v0_3_19,
        v0_3_20 as v0_3_20,
        v0_3_21 as v0_3_21,
        v0_3_22 as v0_3_22,
        v0_3_23 as v0_3_23,
        v0_3_24 as v0_3_24,
        v0_3_25 as v0_3_25,
        v0_4_0 as v0_4_0,
        v0_4_1 as v0_4_1,
        v0_4_2 as v0_4_2,
        v0_4_3 as v0_4_3,
        v0_4_4 as v0_4_4,
        v0_4_5 as v0_4_5,
        v0_4_6 as v0_4_6,
        v0_4_7 as v0_4_7,
        v0_4_8 as v0_4_8,
        v0_4_9 as v0_4_9,
        v0_4_10 as v0_4_10,
        v0_4_11 as v0_4_11,
        v0_4_12 as v0_4_12,
        v0_4_13 as v0_4_13,
        v0_4_14 as v0_4_14,
        v0_4_15 as v0_4_15,
        v0_4_16 as v0_4_16,
        v0_4_17 as v0_4_17,
        v0_4_18 as v0_4_18,
        v0_4_19 as v0_4_19,
        v0_4_20 as v0_4_20,
        v0_4_21 as v0_4_21,
        v0_4_22 as v0_4_22,
        v0_4_23 as v0_4_23,
        v0_4_24 as v0_4_24,
        v0_4_25 as v0_4_25,
        v0_4_26 as v0_4_26,
        v0_4_27 as v0_4_27,
        v0_4_28 as v0_4_28,
        v0_4_29 as v0_4_29,
        v0_4_30 as v0_4_30,
        v0_4_31 as v0_4_31,
        v0_4_32 as v0_4_32,
        v0_4_33 as v0_4_33,
        v0_4_34 as v0_4_34,
        v0_4_35 as v0_4_35,
        v0_4_36 as v0_4_36,
        v0_4_37 as v0_4_37,
        v0_4_38 as v0_4_38,
        v0_5_0 as v0_5_0,
        v0_5_1 as v0_5_1,
        v0_5_2 as v0_5_2,
        v0_5_3 as v0_5_3,
        v0_6_0 as v0_6_0,
        v0_6_1 as v0_6_1,
        v0_6_2 as v0_6_2,
        v0_7_0 as v0_7_0,
        v0_7_1 as v0_7_1,
        v0_7_2 as v0_7_2,
        v0_8_0 as v0_8_0,
        v0_8_1 as v0_8_1,
        v0_8_2 as v0_8_2,
        v0_8_3 as v0_8_3,
        v0_9_0 as v0_9_0,
        v0_9_0_1 as v0_9_0_1,
        v0_9_1 as v0_9_1,
        v0_9_2 as v0_9_2,
        v0_10_0 as v0_10_0,
        v0_10_1 as v0_10_1,
        v0_10_2 as v0_10_2,
        v0_11_0 as v0_11_0,
        v0_11_1 as v0_11_1,
        v0_11_2 as v0_11_2,
        v0_12_0 as v0_12_0,
        v0_12_0_1 as v0_12_0_1,
        v0_12_1 as v0_12_1,
        v0_12_2 as v0_12_2,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
