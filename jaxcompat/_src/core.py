"""The mirror of `jax._src.core`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.core import *
    from jaxcompat import (
        typeof as _get_aval,
        typeof as _get_type,
    )
    from jaxcompat._legacy.tracing.avals import (
        ConcreteArray as ConcreteArray,
        UnshapedArray as UnshapedArray,
        check_valid_jaxtype as check_valid_jaxtype,
        has_opaque_dtype as has_opaque_dtype,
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
    )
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
        jaxpr_uses_outfeed as jaxpr_uses_outfeed,
        outfeed_primitives as outfeed_primitives,
        primitive_uses_outfeed as primitive_uses_outfeed,
        str_eqn_compact as str_eqn_compact,
        traverse_jaxpr_params as traverse_jaxpr_params,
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
        Bot as Bot,
        bot as bot,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.core import (
        raise_to_shaped_mappings as raise_to_shaped_mappings,
        token as token,
    )
    from jaxcompat.extend.core import ClosedJaxpr as ClosedJaxpr

    AxisSubst = _untyped
    DArray = _untyped
    DArrayDimHandler = _untyped
    DBIdx = _untyped
    DConcreteArray = _untyped
    DShapedArray = _untyped
    DimensionHandler = _untyped
    DuplicateAxisNameError = _untyped
    InDBIdx = _untyped
    NameGatheringSubst = _untyped
    OutDBIdx = _untyped
    apply_todos = _untyped
    call_bind_with_continuation = _untyped
    do_subst_axis_names_jaxpr = _untyped
    get_aval = _get_aval
    get_type = _get_type
    map_bind = _untyped
    map_bind_with_continuation = _untyped
    ordered_effects = _untyped
    process_env_traces_call = _untyped
    process_env_traces_map = _untyped
    subst_axis_names = _untyped
    subst_axis_names_eqn = _untyped
    subst_axis_names_jaxpr = _untyped
    subst_axis_names_var = _untyped
    substitute_vars_in_output_ty = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.core import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
