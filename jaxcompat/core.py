"""The mirror of `jax.core`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.core import *
    from builtins import (
        map as _unsafe_map,
        zip as _unsafe_zip,
    )
    from collections import namedtuple as namedtuple
    from functools import (
        partial as partial,
        total_ordering as total_ordering,
    )
    from jax import (
        config as _FLAGS,
        checking_leaks as checking_leaks,
        config as config,
    )
    from jax._src import (
        source_info_util as source_info_util,
        traceback_util as traceback_util,
    )
    from jax._src.core import (
        AvalMapHandlerPair as AvalMapHandlerPair,
        AxisName as AxisName,
        AxisSize as AxisSize,
        CustomPpEqnRule as CustomPpEqnRule,
        EvalTrace as EvalTrace,
        InputType as InputType,
        JaxprPpContext as JaxprPpContext,
        JaxprPpSettings as JaxprPpSettings,
        OpaqueTraceState as OpaqueTraceState,
        OutputType as OutputType,
        TRACER_LEAK_DEBUGGER_WARNING as TRACER_LEAK_DEBUGGER_WARNING,
        abstract_token as abstract_token,
        aval_mapping_handlers as aval_mapping_handlers,
        aval_method as aval_method,
        aval_property as aval_property,
        axis_frame as axis_frame,
        bint as bint,
        canonicalize_dim as canonicalize_dim,
        canonicalize_shape as canonicalize_shape,
        check_eqn as check_eqn,
        check_type as check_type,
        concretization_function_error as concretization_function_error,
        custom_typechecks as custom_typechecks,
        dedup_referents as dedup_referents,
        definitely_equal as definitely_equal,
        dilate_dim as dilate_dim,
        dimension_as_value as dimension_as_value,
        divide_shape_sizes as divide_shape_sizes,
        escaped_tracer_error as escaped_tracer_error,
        extend_axis_env_nd as extend_axis_env_nd,
        full_lower as full_lower,
        get_referent as get_referent,
        is_concrete as is_concrete,
        is_constant_dim as is_constant_dim,
        is_constant_shape as is_constant_shape,
        is_dim as is_dim,
        is_empty_shape as is_empty_shape,
        join_effects as join_effects,
        leaked_tracer_error as leaked_tracer_error,
        literalable_types as literalable_types,
        maybe_find_leaked_tracers as maybe_find_leaked_tracers,
        no_axis_name as no_axis_name,
        pp_aval as pp_aval,
        pp_eqn as pp_eqn,
        pp_eqn_rules as pp_eqn_rules,
        pp_eqns as pp_eqns,
        pp_jaxpr as pp_jaxpr,
        pp_jaxpr_eqn_range as pp_jaxpr_eqn_range,
        pp_jaxpr_skeleton as pp_jaxpr_skeleton,
        pp_jaxprs as pp_jaxprs,
        pp_kv_pair as pp_kv_pair,
        pp_kv_pairs as pp_kv_pairs,
        pp_var as pp_var,
        pp_vars as pp_vars,
        pytype_aval_mappings as pytype_aval_mappings,
        reset_trace_state as reset_trace_state,
        same_referent as same_referent,
        stride_dim as stride_dim,
        trace_ctx as trace_ctx,
        trace_state_clean as trace_state_clean,
        typecheck as typecheck,
        typecompat as typecompat,
        typematch as typematch,
        unsafe_get_current_trace as _unsafe_get_current_trace_DO_NOT_USE,
    )
    from jax._src.typing import (
        DimSize as DimSize,
        Shape as Shape,
    )
    from jax._src.util import (
        HashableFunction as HashableFunction,
        HashableWrapper as HashableWrapper,
        curry as curry,
        safe_map as _map,
        safe_map as safe_map,
        safe_zip as safe_zip,
        tuple_delete as tuple_delete,
        tuple_insert as tuple_insert,
        weakref_lru_cache as weakref_lru_cache,
        safe_zip as _zip,
    )
    from jax.errors import (
        ConcretizationTypeError as ConcretizationTypeError,
        TracerArrayConversionError as TracerArrayConversionError,
        TracerIntegerConversionError as TracerIntegerConversionError,
        UnexpectedTracerError as UnexpectedTracerError,
    )
    from jax.lax import convert_element_type_p as convert_element_type_p
    from jaxcompat import (
        typeof as _get_aval,
        typeof as _get_type,
    )
    from jaxcompat._legacy.primitives.aval_subclasses import (
        raise_to_shaped_mappings as raise_to_shaped_mappings,
    )
    from jaxcompat._legacy.removed.token import token as token
    from jaxcompat._legacy.removed.util import as_hashable_function as as_hashable_function
    from jaxcompat._legacy.tracing.avals import (
        ConcreteArray as ConcreteArray,
        UnshapedArray as UnshapedArray,
        check_valid_jaxtype as check_valid_jaxtype,
        has_opaque_dtype as _has_custom_eltype,
        has_opaque_dtype as has_opaque_dtype,
        is_opaque_dtype as _is_custom_eltype,
        is_opaque_dtype as is_opaque_dtype,
        lattice_join as lattice_join,
        raise_to_shaped as raise_to_shaped,
    )
    from jaxcompat._legacy.tracing.axes import (
        AxisEnvFrame as AxisEnvFrame,
        AxisPrimitive as AxisPrimitive,
        axis_substitution_rules as axis_substitution_rules,
        extend_axis_env as extend_axis_env,
        stash_axis_env as stash_axis_env,
        used_axis_names as used_axis_names,
        used_axis_names_jaxpr as used_axis_names_jaxpr,
    )
    from jaxcompat._legacy.tracing.call_primitives import (
        CallPrimitive as CallPrimitive,
        ClosedCallPrimitive as ClosedCallPrimitive,
        call as call,
        call_impl as call_impl,
        call_p as call_p,
        closed_call_p as closed_call_p,
    )
    from jaxcompat._legacy.tracing.calls import named_call_p as named_call_p
    from jaxcompat._legacy.tracing.dimensions import (
        diff_dim as diff_dim,
        diff_shape as diff_shape,
        dilate_shape as dilate_shape,
        greater_equal_dim as greater_equal_dim,
        greater_equal_shape as greater_equal_shape,
        is_special_dim_size as is_special_dim_size,
        non_negative_dim as non_negative_dim,
        same_shape_sizes as same_shape_sizes,
        stride_shape as stride_shape,
        sum_dim as sum_dim,
        sum_shapes as sum_shapes,
        symbolic_equal_dim as symbolic_equal_dim,
        symbolic_equal_one_of_dim as symbolic_equal_one_of_dim,
        symbolic_equal_shape as symbolic_equal_shape,
    )
    from jaxcompat._legacy.tracing.jaxprs import (
        JaxprDebugInfo as JaxprDebugInfo,
        eval_jaxpr_eqn as eval_jaxpr_eqn,
        extract_call_jaxpr as extract_call_jaxpr,
        jaxpr_uses_outfeed as jaxpr_uses_outfeed,
        outfeed_primitives as outfeed_primitives,
        primitive_uses_outfeed as primitive_uses_outfeed,
        str_eqn_compact as str_eqn_compact,
        traverse_jaxpr_params as traverse_jaxpr_params,
        typecheck_assert as typecheck_assert,
    )
    from jaxcompat._legacy.tracing.known_values import concrete_aval as concrete_aval
    from jaxcompat._legacy.tracing.levels import (
        MainTrace as MainTrace,
        Sublevel as Sublevel,
        ThreadLocalState as ThreadLocalState,
        TraceStack as TraceStack,
        TraceState as TraceState,
        cur_sublevel as cur_sublevel,
        new_sublevel as new_sublevel,
        thread_local_state as thread_local_state,
    )
    from jaxcompat._legacy.tracing.maps import MapPrimitive as MapPrimitive
    from jaxcompat._legacy.tracing.named_shapes import (
        NamedShape as NamedShape,
        as_named_shape as as_named_shape,
        join_named_shapes as join_named_shapes,
    )
    from jaxcompat._legacy.tracing.traces import (
        new_base_main as new_base_main,
        new_main as new_main,
        raise_as_much_as_possible as raise_as_much_as_possible,
    )
    from jaxcompat._legacy.tracing.units import (
        AbstractUnit as AbstractUnit,
        Bot as Bot,
        Unit as Unit,
        UnitVar as UnitVar,
        abstract_unit as abstract_unit,
        bot as bot,
        dropvar as dropvar,
        unit as unit,
        unitvar as unitvar,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat._src import (
        dtypes as dtypes,
        linear_util as _lu,
    )
    from jaxcompat.extend.core import (
        AbstractToken as AbstractToken,
        ClosedJaxpr as ClosedJaxpr,
        DebugInfo as DebugInfo,
        DropVar as DropVar,
        Effect as Effect,
        Effects as Effects,
        InconclusiveDimensionOperation as InconclusiveDimensionOperation,
        Jaxpr as Jaxpr,
        JaxprEqn as JaxprEqn,
        JaxprTypeError as JaxprTypeError,
        Literal as Literal,
        Primitive as Primitive,
        Token as Token,
        TraceTag as TraceTag,
        Var as Var,
        check_jaxpr as check_jaxpr,
        concrete_or_error as concrete_or_error,
        find_top_trace as find_top_trace,
        gensym as gensym,
        get_opaque_trace_state as get_opaque_trace_state,
        jaxpr_as_fun as jaxpr_as_fun,
        jaxprs_in_params as jaxprs_in_params,
        mapped_aval as mapped_aval,
        new_jaxpr_eqn as new_jaxpr_eqn,
        no_effects as no_effects,
        nonempty_axis_env_DO_NOT_USE as nonempty_axis_env_DO_NOT_USE,
        primal_dtype_to_tangent_dtype as primal_dtype_to_tangent_dtype,
        set_current_trace as set_current_trace,
        subjaxprs as subjaxprs,
        take_current_trace as take_current_trace,
        unmapped_aval as unmapped_aval,
        unsafe_am_i_under_a_jit_DO_NOT_USE as unsafe_am_i_under_a_jit_DO_NOT_USE,
        unsafe_am_i_under_a_vmap_DO_NOT_USE as unsafe_am_i_under_a_vmap_DO_NOT_USE,
        unsafe_get_axis_names_DO_NOT_USE as unsafe_get_axis_names_DO_NOT_USE,
        valid_jaxtype as valid_jaxtype,
    )
    from math import prod as prod
    from weakref import ref as ref

    AbstractBInt = _untyped
    AxisSubst = _untyped
    BInt = _untyped
    BIntDimensionHandler = _untyped
    DArray = _untyped
    DArrayDimHandler = _untyped
    DBIdx = _untyped
    DConcreteArray = _untyped
    DShapedArray = _untyped
    DebugState = _untyped
    DimensionHandler = _untyped
    DuplicateAxisNameError = _untyped
    FLAGS = _FLAGS.FLAGS
    InDBIdx = _untyped
    NameGatheringSubst = _untyped
    OpaqueDType = _untyped
    OutDBIdx = _untyped
    PaddedArray = _untyped
    apply_todos = _untyped
    aval_eltype = _untyped
    aval_has_custom_eltype = _untyped
    call_bind = _untyped
    call_bind_with_continuation = _untyped
    check_call = _untyped
    check_leaks = _untyped
    check_map = _untyped
    custom_eltypes = _untyped
    debug_state = _untyped
    do_subst_axis_names_jaxpr = _untyped
    eltype = _untyped
    get_aval = _get_aval
    get_type = _get_type
    has_custom_eltype = _has_custom_eltype
    initial_to_final_param_rules = _untyped
    is_custom_eltype = _is_custom_eltype
    lu = _lu
    map = _map
    map_bind = _untyped
    map_bind_with_continuation = _untyped
    max_dim = _untyped
    maybe_new_sublevel = _untyped
    min_dim = _untyped
    omnistaging_disabler = _untyped
    opaque_dtypes = _untyped
    ordered_effects = _untyped
    pp_eqn_compact = _untyped
    process_env_traces = _untyped
    process_env_traces_call = _untyped
    process_env_traces_map = _untyped
    skip_checks = _untyped
    skipping_checks = _untyped
    subst_axis_names = _untyped
    subst_axis_names_eqn = _untyped
    subst_axis_names_jaxpr = _untyped
    subst_axis_names_var = _untyped
    substitute_vars_in_output_ty = _untyped
    unsafe_get_current_trace_DO_NOT_USE = _unsafe_get_current_trace_DO_NOT_USE
    unsafe_map = _unsafe_map
    unsafe_zip = _unsafe_zip
    zip = _zip

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.core import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
