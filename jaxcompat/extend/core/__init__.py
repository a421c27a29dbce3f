"""The mirror of `jax.extend.core`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import primitives as primitives
    from jax.extend.core import *
    from jaxcompat._legacy.tracing.call_primitives import (
        CallPrimitive as CallPrimitive,
        call_impl as call_impl,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.core import (
        AbstractToken as AbstractToken,
        ClosedJaxpr as ClosedJaxpr,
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
        Var as Var,
        check_jaxpr as check_jaxpr,
        concrete_or_error as concrete_or_error,
        find_top_trace as find_top_trace,
        gensym as gensym,
        jaxpr_as_fun as jaxpr_as_fun,
        jaxprs_in_params as jaxprs_in_params,
        mapped_aval as mapped_aval,
        new_jaxpr_eqn as new_jaxpr_eqn,
        no_effects as no_effects,
        primal_dtype_to_tangent_dtype as primal_dtype_to_tangent_dtype,
        subjaxprs as subjaxprs,
        unmapped_aval as unmapped_aval,
        valid_jaxtype as valid_jaxtype,
    )

    DebugInfo = _untyped
    TraceTag = _untyped
    create_call_primitive = _untyped
    eval_jaxpr_transpose = _untyped
    get_opaque_trace_state = _untyped
    nonempty_axis_env_DO_NOT_USE = _untyped
    register_call_primitive_rules = _untyped
    set_current_trace = _untyped
    take_current_trace = _untyped
    unsafe_am_i_under_a_jit_DO_NOT_USE = _untyped
    unsafe_am_i_under_a_vmap_DO_NOT_USE = _untyped
    unsafe_get_axis_names_DO_NOT_USE = _untyped
    from jaxcompat.core import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.extend.core import *
    from . import primitives as primitives
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
