"""The mirror of `jax.interpreters.xla`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.xla import *
    from builtins import (
        map as _unsafe_map,
        zip as _unsafe_zip,
    )
    from jax import (
        Device as Device,
        config as _FLAGS,
        config as config,
    )
    from jax._src.abstract_arrays import array_types as array_types
    from jax._src.core import (
        Token as Token,
        abstract_token as abstract_token,
    )
    from jax._src.dispatch import (
        apply_primitive as apply_primitive,
        needs_check_special as needs_check_special,
    )
    from jax._src.source_info_util import new_name_stack as new_name_stack
    from jax._src.util import (
        safe_map as _map,
        partition_list as partition_list,
        safe_zip as _zip,
    )
    from jax.core import ShapedArray as ShapedArray
    from jax.lax import device_put_p as device_put_p
    from jaxcompat import (
        core as core,
        dtypes as dtypes,
    )
    from jaxcompat._legacy.tracing.calls import (
        xla_call_p as _xla_call,
        xla_call_p as xla_call_p,
    )
    from jaxcompat._legacy.xla.axes import (
        AxisEnv as AxisEnv,
        axis_groups as axis_groups,
        axis_read as axis_read,
        extend_axis_env as extend_axis_env,
    )
    from jaxcompat._legacy.xla.builder import (
        XlaBuilder as XlaBuilder,
        XlaBuilder as _XlaComputationBuilder,
        XlaOp as XlaOp,
        parameter as parameter,
        constant as _pyval_to_ir_constant,
        constant_general as _pyval_to_ir_constants,
        register_constant_handler as register_constant_handler,
        set_sharding as set_sharding,
        set_sharding_proto as set_sharding_proto,
        sharding_to_proto as sharding_to_proto,
        tuple_sharding_proto as tuple_sharding_proto,
        with_sharding as with_sharding,
        with_sharding_proto as with_sharding_proto,
        xla_destructure as xla_destructure,
        ops as _xops,
    )
    from jaxcompat._legacy.xla.computation import (
        backend_compile as backend_compile,
        backend_compile as _compile_or_get_cached,
    )
    from jaxcompat._legacy.xla.conventions import (
        TranslationContext as TranslationContext,
        TranslationRule as TranslationRule,
        check_backend_matches as check_backend_matches,
        check_backend_params as check_backend_params,
    )
    from jaxcompat._legacy.xla.device_array import (
        DeviceArray as DeviceArray,
        copy as copy,
        device_array_supports_weakrefs as device_array_supports_weakrefs,
        item as item,
        make_device_array as make_device_array,
        prefetch as prefetch,
        type_is_device_array as type_is_device_array,
    )
    from jaxcompat._legacy.xla.jaxprs import (
        jaxpr_collectives as jaxpr_collectives,
        jaxpr_literals as jaxpr_literals,
    )
    from jaxcompat._legacy.xla.metadata import (
        extend_name_stack as extend_name_stack,
        make_op_metadata as make_op_metadata,
        wrap_name as wrap_name,
    )
    from jaxcompat._legacy.xla.shapes import (
        shape_of as _aval_to_xla_shape,
        aval_to_xla_shapes as aval_to_xla_shapes,
        dtype_to_primitive_type as dtype_to_primitive_type,
        flatten_shape as flatten_shape,
        xla_shape_handlers as xla_shape_handlers,
    )
    from jaxcompat._legacy.xla.traced_rules import (
        add_jaxvals_translation_rule as add_jaxvals_translation_rule,
        jaxpr_subcomp as jaxpr_subcomp,
        lower_fun as lower_fun,
        lower_fun_initial_style as lower_fun_initial_style,
        primitive_computation as primitive_computation,
        primitive_subcomputation as primitive_subcomputation,
        zeros_like_translation_rule as zeros_like_translation_rule,
    )
    from jaxcompat._legacy.xla.translations import (
        context_first_translations_by_platform as __backend_specific_translations,
        collective_primitives as __collective_primitives,
        initial_style_primitives as __initial_style_primitives,
        context_first_translations as __translations,
        backend_specific_translations as backend_specific_translations,
        call_translations as call_translations,
        initial_style_translations as initial_style_translations,
        parallel_translations as parallel_translations,
        register_collective_primitive as register_collective_primitive,
        register_initial_style_primitive as register_initial_style_primitive,
        register_translation as register_translation,
        translations as translations,
        translations_with_avals as translations_with_avals,
    )
    from jaxcompat._legacy.xla.values import (
        abstractify as abstractify,
        arg_spec as arg_spec,
        canonicalize_dtype as canonicalize_dtype,
        check_special as check_special,
        device_put as device_put,
        identity as identity,
        xla_primitive_callable as xla_primitive_callable,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat._src import device_array as device_array
    from jaxcompat.core import (
        ConcreteArray as ConcreteArray,
        pytype_aval_mappings as pytype_aval_mappings,
    )
    from jaxcompat.interpreters import (
        ad as ad,
        partial_eval as _pe,
    )
    from jaxcompat.lib import (
        xla_bridge as _xb,
        xla_client as _xc,
        xla_extension as _xe,
    )
    from jaxlib.xla_client import (
        ArrayImpl as _Buffer,
        ArrayImpl as _PyLocalBuffer,
        LoadedExecutable as _XlaExecutable,
        LoadedExecutable as _XlaLoadedExecutable,
        Shape as _XlaShape,
        ArrayImpl as __CppDeviceArray,
        ArrayImpl as __DeviceArray,
    )
    from typing import (
        Any as _ArgSpec,
        Any as _DeviceArrayProtocol,
        TYPE_CHECKING as _MYPY,
        Any as _Shape,
        Any as _SpatialSharding,
    )

    ArgSpec = _ArgSpec
    Buffer = _Buffer
    DeletedBuffer = _untyped
    DeviceArrayProtocol = _DeviceArrayProtocol
    DeviceConstant = _untyped
    FLAGS = _FLAGS.FLAGS
    MYPY = _MYPY
    PyLocalBuffer = _PyLocalBuffer
    Shape = _Shape
    SpatialSharding = _SpatialSharding
    XlaCompiledComputation = _untyped
    XlaComputation = _untyped
    XlaComputationBuilder = _XlaComputationBuilder
    XlaExecutable = _XlaExecutable
    XlaLoadedExecutable = _XlaLoadedExecutable
    XlaShape = _XlaShape
    _CppDeviceArray = __CppDeviceArray
    _DeviceArray = __DeviceArray
    _backend_specific_translations = __backend_specific_translations
    _collective_primitives = __collective_primitives
    _initial_style_primitives = __initial_style_primitives
    _translations = __translations
    apply_outfeed_rewriter = _untyped
    array_result_handler = _untyped
    aval_to_result_handler = _untyped
    aval_to_xla_shape = _aval_to_xla_shape
    check_arg_avals_for_call = _untyped
    check_nans = _untyped
    compile_or_get_cached = _compile_or_get_cached
    deleted_buffer = _untyped
    device_put_handlers = _untyped
    eqn_replicas = _untyped
    initial_style_primitive_replicas = _untyped
    is_device_constant = _untyped
    jaxpr_has_pmap = _untyped
    jaxpr_replicas = _untyped
    jaxpr_uses_outfeed = _untyped
    lower_jaxpr_to_xla_module = _untyped
    lower_xla_callable = _untyped
    map = _map
    omnistaging_disabler = _untyped
    outfeed_primitives = _untyped
    outfeed_rewriter = _untyped
    pe = _pe
    primitive_uses_outfeed = _untyped
    pyval_to_ir_constant = _pyval_to_ir_constant
    pyval_to_ir_constants = _pyval_to_ir_constants
    raise_not_implemented = _untyped
    set_up_aliases = _untyped
    token = _untyped
    tracebacks = _untyped
    unsafe_map = _unsafe_map
    unsafe_zip = _unsafe_zip
    xb = _xb
    xc = _xc
    xe = _xe
    xla_call = _xla_call.bind
    xla_result_handlers = _untyped
    xops = _xops
    zip = _zip

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.xla import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
